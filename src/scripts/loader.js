// Starts a page's wasm, and says in plain words when that or the app fails. Inlined in each page.

/** @param {string} name */
const setting = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** @param {string} path A path from the game's root. */
const url = (path) => new URL(setting("game-root") + path, location.href).href;

/** @param {string} words */
function showFault(words) {
  if (document.querySelector(".fault")) return;
  const app = document.getElementById("app");
  const fault = document.createElement("p");
  fault.className = "fault";
  fault.setAttribute("role", "alert");
  fault.textContent = words;
  app?.setAttribute("inert", "");
  app?.after(fault);
}

function keepOffline() {
  // A browser may refuse, as in a private window. The game then simply needs the network.
  navigator.serviceWorker?.register(url("sw.js")).catch(() => {});
}

async function start() {
  const crash = () =>
    showFault("Sorry, the game has crashed. Reload the page. If a run was under way, press Bring back.");
  addEventListener("game-panic", crash);
  // An exception that flies through the wasm leaves it as broken as a panic does.
  /** @param {Error | undefined} error */
  const inspect = (error) => String(error?.stack).includes(setting("app")) && crash();
  addEventListener("error", (event) => inspect(event.error));
  addEventListener("unhandledrejection", (event) => inspect(event.reason));
  addEventListener("coach-loaded", async () => {
    (await navigator.serviceWorker?.ready)?.active?.postMessage("keep-coach");
  });
  try {
    const app = await import(url(`${setting("app")}.js`));
    await app.default({ module_or_path: url(`${setting("app")}.wasm`) });
    // The offline copy waits until the game is up, so that it takes no bandwidth from it.
    if (setting("release")) setTimeout(keepOffline, 1000);
  } catch (error) {
    console.error(error);
    showFault(
      typeof WebAssembly === "object"
        ? "The game could not be loaded. Check your connection, then reload the page."
        : "The game could not be loaded: it needs WebAssembly, which this browser lacks or has turned off.",
    );
  }
}

/** Lets in what `style/guide.css` holds back from the first paint. */
function showRest() {
  const show = () => document.documentElement.classList.add("painted");
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  // After a reload or Back, the browser needs the whole page now to find the reader's place.
  if (arrival?.type !== "navigate") return show();
  requestAnimationFrame(() =>
    setTimeout(() => {
      show();
      // The browser could not scroll to an anchor while the guide was held back.
      document.querySelector(":target")?.scrollIntoView();
    }),
  );
}

showRest();
start();
