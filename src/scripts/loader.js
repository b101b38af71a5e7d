// Starts a page's wasm, and says in plain words when that or the app fails. Inlined in each page.

/** @param {string} name */
const setting = (name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content") ?? "";

/** @param {string} path A path from the game's root. */
const url = (path) => new URL(setting("game-root") + path, location.href).href;

/** After the first of these waits the page says that it is loading. After the second it gives advice. */
const SLOW_MS = 2000;
const STALLED_MS = 15_000;

/** @param {string} words */
function showFault(words) {
  if (document.querySelector("[data-fault]")) return;
  const app = document.getElementById("app");
  const fault = Object.assign(document.createElement("p"), { className: "fault", textContent: words });
  fault.setAttribute("role", "alert");
  fault.toggleAttribute("data-fault");
  app?.setAttribute("inert", "");
  app?.after(fault);
  dispatchEvent(new Event("game-failed"));
}

/** Says so while the app is slow to arrive, until the returned function is called. */
function noteWait() {
  const note = Object.assign(document.createElement("p"), { className: "note loading" });
  const messages = document.querySelector("[data-messages]");
  const slow = messages?.getAttribute("data-messages") || WORDS.slow;
  const say = (/** @type {string} */ words) => () => {
    messages?.replaceChildren(note);
    for (const place of [note, document.querySelector("[role=status]")]) place?.replaceChildren(words);
  };
  const timers = [setTimeout(say(slow), SLOW_MS), setTimeout(say(WORDS.stalled), STALLED_MS)];
  return () => {
    timers.forEach(clearTimeout);
    note.remove();
  };
}

/** @param {unknown} error */
function cause(error) {
  if (location.protocol === "file:") return WORDS.fromFile;
  if (!/(\/|\.html)$/.test(location.pathname)) return WORDS.noSlash.split("$path").join(location.pathname);
  if (typeof WebAssembly !== "object") return WORDS.noWasm;
  if (!CSS.supports("(translate: 0) and (overscroll-behavior: none)")) return WORDS.tooOld;
  if (/Compile|Link|Syntax/.test(`${error}`)) return WORDS.tooOldOrDamaged;
  return WORDS.offline;
}

/** It settles once the coach has loaded, or has had its time. */
let coachLoad = Promise.resolve();

async function keepOffline() {
  // The offline copy would take half of the bandwidth from a hint that the player is waiting for.
  await coachLoad;
  // A browser may refuse, as in a private window. The game then simply needs the network.
  navigator.serviceWorker?.register(url("sw.js")).catch(() => {});
  navigator.serviceWorker?.controller?.postMessage("refill");
}

async function keepCoach() {
  // The coach's worker may be downloading the same files.
  await coachLoad;
  (await navigator.serviceWorker?.ready)?.active?.postMessage("keep-coach");
}

async function start() {
  const crash = () => showFault(WORDS.crashed);
  addEventListener("game-panic", crash);
  // An exception that is thrown through the wasm leaves the app as broken as a panic does.
  /** @param {Error | undefined} error */
  const inspect = (error) => String(error?.stack).includes(setting("app")) && crash();
  addEventListener("error", (event) => inspect(event.error));
  addEventListener("unhandledrejection", (event) => inspect(event.reason));
  addEventListener("coach-loaded", keepCoach);
  addEventListener("coach-started", () => {
    coachLoad = new Promise((settle) => {
      addEventListener("coach-loaded", () => settle());
      setTimeout(settle, STALLED_MS);
    });
  });
  const { connection } = /** @type {{ connection?: { saveData?: boolean } }} */ (navigator);
  if (!connection?.saveData) addEventListener("coach-wanted", keepCoach, { once: true });
  const endWait = noteWait();
  try {
    const app = await import(url(`${setting("app")}.js`));
    // The app reads the player's games before it takes over the page.
    const mounted = new Promise((done) => addEventListener("game-mounted", done));
    await app.default({ module_or_path: window.appWasm });
    await mounted;
    dispatchEvent(new Event("game-started"));
    // These wait until the game is up, so that they take no time or bandwidth from it.
    setTimeout(() => document.documentElement.classList.add("settled"), 300);
    if (setting("release")) setTimeout(keepOffline, 1000);
  } catch (error) {
    console.error(error);
    showFault(`${WORDS.failed} ${cause(error)}`);
    // The browser's own cache may hold a broken file, and a reload alone would use it again.
    for (const kind of ["js", "wasm"]) fetch(url(`${setting("app")}.${kind}`), { cache: "reload" }).catch(() => {});
  }
  endWait();
}

/** Shows the parts of the page that `style/game.css` hides during the first paint. */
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

// The browser's offer to install is kept for Settings, and is good for one use.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  document.documentElement.toggleAttribute("data-installable", true);
  const install = () => {
    document.documentElement.toggleAttribute("data-installable", false);
    /** @type {Event & { prompt(): void }} */ (offer).prompt();
  };
  addEventListener("install-app", install, { once: true });
});

showRest();
start();
