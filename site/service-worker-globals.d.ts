/** Every file of this deployment. buzzlite/publish/offline.py writes it at the top of sw.js. */
declare const FILES: SiteFiles;
