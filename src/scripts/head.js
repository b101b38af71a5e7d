// Runs in each page's head. It starts the wasm's download, and applies the preferences before any paint.
{
  const html = document.documentElement;
  /** @param {string} name */
  const setting = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
  const root = new URL(setting("game-root"), location.href).href;
  // A change of language changes the address of the open page, which must still find its files and its storage.
  document.querySelector("meta[name=game-root]")?.setAttribute("content", root);

  // With a preload link instead, Safari would fetch the file twice.
  window.appWasm = fetch(`${root}${setting("app")}.wasm`);
  // The loader reports a failure.
  window.appWasm.catch(() => {});

  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // Without a timing entry, a reload would pass for a new visit and deal a new game.
  const way = String(arrival?.type ?? window.navigation?.activation?.navigationType);
  html.dataset.arrival = { reload: "reload", back_forward: "return", traverse: "return" }[way] ?? "fresh";
  // Safari reports a tab that it has discarded and restored as a new visit. Such a tab was hidden, and never left.
  const noteHidden = (/** @type {boolean} */ isHidden) => {
    try {
      const wasHidden = sessionStorage.getItem(STORED.hidden + root) === location.href;
      sessionStorage[isHidden ? "setItem" : "removeItem"](STORED.hidden + root, location.href);
      return wasHidden;
    } catch {
      return false;
    }
  };
  if (noteHidden(false)) html.dataset.arrival = "reload";
  let hasLeft = false;
  for (const type of ["pagehide", "pageshow", "visibilitychange"]) {
    addEventListener(type, () => {
      if (type !== "visibilitychange") hasLeft = type === "pagehide";
      noteHidden(type === "visibilitychange" && document.hidden && !hasLeft);
    });
  }
  // Opening a page's address again is no reload, but the browser hands on the old history entry's state.
  if (html.dataset.arrival === "fresh" && typeof history.state === "string") history.replaceState(null, "");

  const page = location.pathname.slice(new URL(root + setting("language-folder")).pathname.length);
  window.pageIn = (code) => `${root}${code === "en" ? "" : `${code}/`}${page}${location.search}${location.hash}`;
  // A reload keeps the history entry, and so the game, the review or the lesson that is open in it.
  window.reopenIn = (code) => {
    if (history.state === null && html.dataset.arrival === "fresh") return location.replace(window.pageIn(code));
    // The icon's address is relative, and would be read again from the new folder.
    document.querySelector("link[rel=icon]")?.remove();
    history.replaceState(history.state, "", window.pageIn(code));
    scrollTo(0, 0);
    location.reload();
  };
  const openChosenLanguage = () => {
    try {
      const code = localStorage.getItem(STORED.language + root)?.match(/^1 ([a-z]+)$/)?.[1];
      const isKnown = code && document.querySelector(`link[hreflang|=${code}]`);
      // Offline, the service worker may have sent this very page back, as the only language that it has.
      const cameBack =
        arrival?.redirectCount && (arrival.type === "reload" || document.referrer === location.href.split("#")[0]);
      if (!isKnown || html.lang.split("-")[0] === code || cameBack) return;
      stop();
      window.reopenIn(code);
    } catch {
      // Storage is blocked, so no language has been chosen.
    }
  };
  // After that reload, Back can reach entries that have the old language's address but belong to this page.
  const folder = () => location.pathname.replace(/index\.html$/, "");
  const ownFolder = folder();
  addEventListener("popstate", (event) => {
    if (folder() === ownFolder) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  addEventListener("pageshow", (event) => event.persisted && openChosenLanguage());

  // The browser's own bars take the colour of a chosen theme too.
  new MutationObserver(() => {
    const chosen = STORED.themes.find((theme) => html.dataset.preferences?.split(" ").includes(theme));
    document.querySelectorAll("meta[name=theme-color]").forEach((meta, index) => {
      const theme = STORED.themes[index];
      const forced = chosen === theme ? "all" : "not all";
      meta.setAttribute("media", chosen ? forced : `(prefers-color-scheme: ${theme})`);
    });
  }).observe(html, { attributeFilter: ["data-preferences"] });
  try {
    html.dataset.preferences = localStorage.getItem(STORED.preferences + root) ?? "";
  } catch {
    // Storage is blocked, so the default preferences apply.
  }
  openChosenLanguage();
}
