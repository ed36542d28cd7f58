// The build puts FILES and scripts/saved-site.js in front of this, and writes the whole as sw.js.
// Pages come from the host while it answers, so a new deployment shows at once, and else from the saved copy.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new SavedSite(new URL(worker.registration.scope), FILES);

/** Wi-Fi that is joined but passes nothing never fails by itself. */
const PATIENCE_MS = 3000;

/** Whether the last page came from the saved copy. Its styles and scripts then do too, to match it. */
let hostIsGone = false;

// A failed save fails the install, which leaves the previous worker and its whole copy in charge.
worker.addEventListener("install", (event) => event.waitUntil(site.save().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(() => site.dropOthers())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || request.headers.has(SavedSite.SAVING)) return;
  if (!request.url.startsWith(site.root.href)) return;
  const path = decodeURIComponent(new URL(request.url).pathname.slice(site.root.pathname.length));
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (file === "offline.json") {
    event.respondWith(hostOrElse(request, new Response(JSON.stringify(FILES))));
  } else if (site.files.has(file)) {
    event.respondWith(answer(request, file));
  } else if (site.files.has(`${path}/index.html`)) {
    event.respondWith(Response.redirect(site.address(`${path}/`)));
  }
});

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const saved = await site.read(file).catch(() => undefined);
  if (!saved) return fetch(request);
  // A path under runtime/ changes with its content, so the host has nothing newer.
  return file.startsWith("runtime/") ? saved : hostOrElse(request, saved);
}

/**
 * @param {Request} request
 * @param {Response} saved
 */
async function hostOrElse(request, saved) {
  const isPage = request.mode === "navigate";
  if (hostIsGone && !isPage) return saved;
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(request.url, { cache: "no-cache", redirect: request.redirect, signal: giveUp.signal })
    .then((reply) => (reply.status < 400 ? reply : saved))
    .catch(() => saved);
  clearTimeout(timer);
  if (isPage) hostIsGone = response === saved;
  return response;
}
