// Runs in the head of every page. Not a module, since a double-clicked page may not load those.
(() => {
  const html = document.documentElement;
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const fromDisk = location.protocol === "file:";
  html.toggleAttribute("data-from-disk", fromDisk);

  const darkScreen = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => html.classList.toggle("dark", darkScreen.matches);
  darkScreen.addEventListener("change", followSystem);
  followSystem();

  /** The part of the fragment that holds for every lesson, or "" if there is none. */
  function sharedFragment() {
    const all = new URLSearchParams(location.hash.slice(1));
    const kept = new URLSearchParams([...all].filter(([key]) => ["v", "game", "seed", "class"].includes(key)));
    return [...kept.keys()].some((key) => key !== "v") ? kept.toString() : "";
  }

  /** The addresses as the page gave them. @type {WeakMap<HTMLAnchorElement, string>} */
  const written = new WeakMap();

  /** @param {HTMLAnchorElement} link */
  function pointLink(link) {
    const address = written.get(link) ?? link.href;
    if (!address.startsWith(root.href) || address.includes("#")) return;
    written.set(link, address);
    const target = new URL(address);
    // With no server, nothing turns a folder's name into its page.
    if (fromDisk && target.pathname.endsWith("/")) target.pathname += "index.html";
    if (!link.hasAttribute("data-drop-shared")) target.hash = sharedFragment();
    link.href = target.href;
  }

  function pointLinks() {
    for (const link of document.querySelectorAll("a")) pointLink(link);
    const shared = new URLSearchParams(sharedFragment());
    html.dataset.shared = [...shared.keys()].join(" ");
  }

  addEventListener("DOMContentLoaded", pointLinks);
  addEventListener("hashchange", pointLinks);
  // A lesson may rewrite its fragment, which fires no event, so look again just before a link is used.
  for (const use of ["click", "auxclick", "contextmenu"]) addEventListener(use, pointLinks, true);

  // Following a link within the page would replace the fragment, and the shared game with it.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a[href^='#']") : null;
    const place = link && document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    if (!place || !sharedFragment()) return;
    event.preventDefault();
    if (!place.hasAttribute("tabindex")) place.tabIndex = -1;
    place.scrollIntoView();
    place.focus({ preventScroll: true });
  });
})();
