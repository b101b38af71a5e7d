// Keeps the app's own files for offline use. `docs/hosting.md` says how an update goes.

/**
 * Written in by `crates/site`. Paths are from the game's root.
 * @type {{ version: string, pages: string[], files: string[], coach: string[] }}
 */
const BUILD = JSON.parse(`{{build}}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// The scope in the name keeps us out of other apps' caches, and of another copy's of this game.
const PREFIX = `2048 ${ROOT} `;
const CACHE = PREFIX + BUILD.version;

/** The names of our caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * A file from this version's cache, or one with a content hash from any of ours.
 * @param {string} path
 */
async function kept(path) {
  const names = /-[0-9a-f]{12}\b/.test(path) ? await ownCaches() : [CACHE];
  for (const cacheName of names) {
    const response = await caches.match(ROOT + path, { cacheName });
    if (response) return response;
  }
}

/** @param {string} path */
async function download(path) {
  const isPage = BUILD.pages.includes(path);
  const response = await fetch(ROOT + path, { cache: isPage ? "no-cache" : "default" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  // Midway through a deployment, a page may be of another version than this script.
  if (isPage && !(await response.clone().text()).includes(BUILD.version)) {
    throw new Error(`${path} is of another version`);
  }
  // A response that was redirected cannot answer a navigation, but a copy of it can.
  return new Response(await response.blob(), response);
}

/**
 * Keeps all of `paths` or, if one fails, none.
 * @param {string[]} paths
 */
async function keep(paths) {
  const files = await Promise.all(
    paths.map(async (path) => ({ path, response: (await kept(path)) ?? (await download(path)) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(ROOT + path, response)));
}

async function hasUsedCoach() {
  for (const name of await ownCaches()) {
    const requests = await (await caches.open(name)).keys();
    if (requests.some((request) => request.url.startsWith(`${ROOT}coach-`))) return true;
  }
  return false;
}

async function install() {
  await keep([...BUILD.pages, ...BUILD.files, ...((await hasUsedCoach()) ? BUILD.coach : [])]);
  // Safe at once: open pages run on, and ask only for files that are named by their content.
  await worker.skipWaiting();
}

async function activate() {
  // The version before this one stays, for the pages of it that are still open.
  const older = (await ownCaches()).filter((name) => name !== CACHE).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// The coach says when it has loaded. Only then are its files known to be whole.
worker.addEventListener("message", (event) => {
  if (event.data === "keep-coach") event.waitUntil(keep(BUILD.coach).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length).replace(/index\.html$/, "");
  const isOurs = [...BUILD.pages, ...BUILD.files].includes(path) || /^(game|replay|coach)-[0-9a-f]{12}\b/.test(path);
  if (!isOurs) return;
  event.respondWith(
    kept(path)
      .catch(() => undefined)
      .then((response) => response ?? fetch(request)),
  );
});
