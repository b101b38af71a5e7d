// Runs in each page's head. It starts the wasm's download, and applies the preferences before any paint.
{
  const html = document.documentElement;
  /** @param {string} name */
  const setting = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";
  const root = new URL(setting("game-root"), location.href).href;

  // With a preload link instead, Safari would fetch the file twice.
  window.appWasm = fetch(`${root}${setting("app")}.wasm`);
  // The loader reports a failure.
  window.appWasm.catch(() => {});

  // Opening a page's address again is no reload, but the browser hands on the old history entry's state.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "navigate" && typeof history.state === "string") history.replaceState(null, "");

  // The browser's own bars take the colour of a chosen theme too.
  new MutationObserver(() => {
    const chosen = html.dataset.preferences?.match(/light|dark/)?.[0];
    document.querySelectorAll("meta[name=theme-color]").forEach((meta, index) => {
      const theme = index ? "dark" : "light";
      const forced = chosen === theme ? "all" : "not all";
      meta.setAttribute("media", chosen ? forced : `(prefers-color-scheme: ${theme})`);
    });
  }).observe(html, { attributeFilter: ["data-preferences"] });
  try {
    html.dataset.preferences = localStorage.getItem(`2048 preferences ${root}`) ?? "";
  } catch {
    // Storage is blocked, so the default preferences apply.
  }
}
