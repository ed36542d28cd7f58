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

  /** Each link's address before and after we changed it. @type {WeakMap<Element, [string, string]>} */
  const changed = new WeakMap();

  /** @param {HTMLAnchorElement} link */
  function pointLink(link) {
    const [before, after] = changed.get(link) ?? [];
    const address = before && link.href === after ? before : link.href;
    if (!address.startsWith(root.href) || link.matches("[href^='#']")) return;
    const target = new URL(address);
    // With no server, nothing turns a folder's name into its page.
    if (fromDisk && target.pathname.endsWith("/")) target.pathname += "index.html";
    // A link with a game or settings of its own keeps them. A mere heading gives way to the shared game.
    if (!link.hasAttribute("data-drop-shared") && !target.hash.includes("=")) {
      target.hash = sharedFragment() || target.hash;
    }
    link.href = target.href;
    changed.set(link, [address, link.href]);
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
