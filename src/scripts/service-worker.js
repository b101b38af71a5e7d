// Keeps the app's own files for offline use. `docs/hosting.md` says how an update goes.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// The scope in the name keeps us out of other apps' caches, and of another copy's of this game.
const PREFIX = `${CACHES.prefix}${ROOT} `;
const CACHE = PREFIX + BUILD.version;
/** The coach's worker puts the endgame table here. */
const TABLES = PREFIX + CACHES.tables;

const FOLDERS = Object.keys(BUILD.workers);
/** @param {string} folder */
const pagesOf = (folder) => BUILD.pages.map((page) => folder + page);
/** Returns a language's manifest and then its pages. */
const filesOf = (/** @type {string} */ folder) => [folder + BUILD.manifest, ...pagesOf(folder)];
const ALL_PAGES = FOLDERS.flatMap(pagesOf);
/** Returns the folder of the language that an address is in. */
const folderOf = (/** @type {string} */ url) => FOLDERS.find((folder) => folder && url.startsWith(ROOT + folder)) ?? "";

/** A download that has been silent for this long is aborted. The page gives up just before that. */
const SILENCE_MS = 16_000;
/** A visit waits this long for a language that is not kept. */
const PATIENCE_MS = 700;

/**
 * The downloads under way.
 * @type {Set<Request>}
 */
const downloading = new Set();

/**
 * Fetches a file, and aborts if it falls silent. No page can do that for us.
 * @param {Request} request
 * @param {RequestCache} cache
 */
async function fetchWatched(request, cache) {
  // The browser's cache would hold this request back behind an earlier one that hangs.
  const isSecond = [...downloading].some(({ url }) => url === request.url);
  const abort = new AbortController();
  let timer = 0;
  const end = () => {
    clearTimeout(timer);
    downloading.delete(request);
  };
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      abort.abort();
      end();
    }, SILENCE_MS);
  };
  downloading.add(request);
  expectMore();
  const response = await fetch(request, { cache: isSecond ? "no-store" : cache, signal: abort.signal });
  if (!response.body) return response;
  const watch = new TransformStream({
    transform(chunk, output) {
      expectMore();
      output.enqueue(chunk);
    },
    flush: end,
  });
  return new Response(response.body.pipeThrough(watch), response);
}

/** Returns the names of our caches, oldest first. */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * Returns whether a response holds all of a file and nothing else. Another release's file cannot be checked.
 * @param {string} path
 * @param {Response} response
 */
async function isWhole(path, response) {
  if (ALL_PAGES.includes(path)) {
    // A host may add to a page, so it has no sum. Midway through a deployment it may be another version's.
    const html = await response.clone().text();
    return html.includes(BUILD.version) && html.includes("</html>");
  }
  if (!BUILD.sums[path]) return true;
  const sum = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return btoa(String.fromCharCode(...sum)) === BUILD.sums[path];
}

/**
 * Returns a file from this version's cache, or from any of our caches if its name has a hash. A bad copy is dropped.
 * @param {string} path
 */
async function kept(path) {
  const names = /-[0-9a-f]{12}\b/.test(path) ? await ownCaches() : [CACHE];
  for (const cacheName of names) {
    const response = await caches.match(ROOT + path, { cacheName });
    if (!response) continue;
    if (await isWhole(path, response)) return response;
    await (await caches.open(cacheName)).delete(ROOT + path);
  }
}

/** @param {string} path */
async function download(path) {
  // The browser's own cache saves a download, unless it is what holds the bad copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetchWatched(new Request(ROOT + path), cache);
    if (response.ok && (await isWhole(path, response))) return response;
  }
  throw new Error(`${path} is missing, damaged or of another version`);
}

/**
 * Keeps `paths` in their order, once all of them have arrived.
 * @param {string[]} paths
 */
async function keep(paths) {
  const files = await Promise.all(
    paths.map(async (path) => ({ path, response: (await kept(path)) ?? (await download(path)) })),
  );
  const cache = await caches.open(CACHE);
  for (const { path, response } of files) await cache.put(ROOT + path, response);
}

/**
 * Returns the folder of the language whose pages a cache holds in full, if there is one.
 * @param {string} cacheName
 */
async function keptLanguage(cacheName) {
  const pages = await Promise.all(FOLDERS.map((folder) => caches.match(ROOT + pagesOf(folder).at(-1), { cacheName })));
  return FOLDERS.find((_, index) => pages[index]);
}

/**
 * Keeps a language in place of any other, and fetches again whatever is missing: something else may have
 * cleared the cache, or a copy was bad.
 * @param {string} folder
 */
async function refill(folder) {
  const cache = await caches.open(CACHE);
  const have = (await cache.keys()).map((request) => request.url.slice(ROOT.length));
  const script = BUILD.coach.some((path) => have.includes(path)) ? [BUILD.workers[folder]] : [];
  await keep([...BUILD.files, ...script, ...filesOf(folder)].filter((path) => !have.includes(path)));
  const others = FOLDERS.filter((other) => other !== folder).flatMap((other) => [
    ...filesOf(other),
    BUILD.workers[other],
  ]);
  await Promise.all(others.map((path) => cache.delete(ROOT + path)));
}

/**
 * Returns this version's files for the coach and its table, if the player has used them in any version.
 * @param {string} folder
 */
async function usedCoachFiles(folder) {
  const lists = await Promise.all((await ownCaches()).map(async (name) => (await caches.open(name)).keys()));
  const used = lists.flat().filter(({ url }) => url.startsWith(`${ROOT}coach-`));
  const table = used.some(({ url }) => /\/endgame[^/]*$/.test(url)) ? [BUILD.table] : [];
  return used.length ? [BUILD.workers[folder], ...BUILD.coach, ...table] : [];
}

/** Returns the folder of an open page's language, or else that of the language which was last kept. */
async function usedLanguage() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const open = pages.find(({ url }) => url.startsWith(ROOT));
  if (open) return folderOf(open.url);
  return (
    (await Promise.all((await ownCaches()).map(keptLanguage))).filter((folder) => folder !== undefined).at(-1) ?? ""
  );
}

async function install() {
  const folder = await usedLanguage();
  const isNew = !(await caches.has(CACHE));
  try {
    // The pages go last, so that a cache which holds them all is whole.
    await keep([...BUILD.files, ...(await usedCoachFiles(folder)), ...filesOf(folder)]);
  } catch (error) {
    // The disk may have filled up halfway.
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  // This is safe at once, because open pages ask only for files that are named by their content.
  await worker.skipWaiting();
}

async function activate() {
  const older = (await ownCaches()).filter((name) => name !== CACHE && name !== TABLES);
  // The last whole version stays, for the pages of it that are still open.
  const languages = await Promise.all(older.map(keptLanguage));
  const previous = older.filter((_, index) => languages[index] !== undefined).at(-1);
  await Promise.all(older.filter((name) => name !== previous).map((name) => caches.delete(name)));
  // An update has stored its own table in place of this one.
  if (older.length) await caches.delete(TABLES);
  await worker.clients.claim();
}

/** Looks for a new version, and waits until that is installed or has failed. */
async function update() {
  const { installing } = await worker.registration.update();
  if (installing) await new Promise((changed) => installing.addEventListener("statechange", changed));
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function answer(request, path) {
  const response = (await kept(path).catch(() => undefined)) ?? (await fetchWatched(request, "no-cache"));
  // A deployment has removed this file. The page hears so only when a reload will bring the new version.
  if (response.status === 404) await update().catch(() => {});
  return response;
}

/**
 * Answers for a page. If the network fails, it leads to the same page in the language that is kept. So it does
 * if the network is slow, unless one of our pages has asked, as for a change of language.
 * @param {Request} request
 * @param {string} path
 */
async function answerVisit(request, path) {
  const [asked, folder] = [folderOf(request.url), await keptLanguage(CACHE).catch(() => undefined)];
  if (folder === undefined || folder === asked) return answer(request, path);
  const whole = answer(request, path).then(async (response) => (await response.clone().arrayBuffer()) && response);
  const isOwn = request.referrer.startsWith(ROOT) || request.cache !== "default";
  const patience = new Promise((_, giveUp) => isOwn || setTimeout(giveUp, PATIENCE_MS));
  const inKeptLanguage = () => Response.redirect(ROOT + folder + request.url.slice(ROOT.length + asked.length));
  return /** @type {Promise<Response>} */ (Promise.race([whole, patience]).catch(inKeptLanguage));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// A page says when it has started, and when the coach has loaded or will soon be wanted.
worker.addEventListener("message", (event) => {
  const folder = folderOf(event.source instanceof Client ? event.source.url : "");
  if (event.data === "keep-coach") event.waitUntil(keep([BUILD.workers[folder], ...BUILD.coach]).catch(() => {}));
  if (event.data === "refill") event.waitUntil(refill(folder).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(ROOT)) return;
  const path = address.slice(ROOT.length).replace(/index\.html$/, "");
  if (ALL_PAGES.includes(`${path}/`)) {
    return event.respondWith(Response.redirect(`${address}/${new URL(request.url).search}`));
  }
  const hashedName = path.match(/^([a-z]+)-[0-9a-f]{12}\b/)?.[1] ?? "";
  const isOurs =
    [...FOLDERS.flatMap(filesOf), ...BUILD.files].includes(path) || [...BUILD.apps, "coach"].includes(hashedName);
  if (isOurs) event.respondWith(request.mode === "navigate" ? answerVisit(request, path) : answer(request, path));
});
