// The coach's worker. It loads `crates/coach-worker`, and carries bytes between that and the page.
// Progress goes to the page as a plain number, because it begins before the wasm has arrived.
// An error here reaches the page as the worker's `error` event, and the page watches for a stall.

import init, { CoachWorker, ready } from "./coach.js";

/** How long the coach works before it looks for new requests. */
const SLICE_MS = 30;
/** Questions wait for an endgame's table until its download has been silent for this long. */
const PATIENCE_MS = 3000;
/** After this much silence that download has failed. */
const GIVE_UP_MS = 15_000;

/**
 * Downloads files side by side. It reports their progress together, and 100 only once all have ended.
 * @param {string[]} names
 * @param {(percent: number) => void} report
 * @param {AbortSignal} [signal]
 */
async function download(names, report, signal) {
  const total = names.reduce((sum, name) => sum + COACH.lengths[name], 0);
  let arrived = 0;
  const read = async (/** @type {string} */ name) => {
    const response = await fetch(name, { signal });
    if (!response.ok || !response.body) throw new Error(`${name} answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (;;) {
      report(Math.min(99, (100 * arrived) / total));
      const { value } = await reader.read();
      if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
      chunks.push(value);
      arrived += value.length;
    }
  };
  report(0);
  const files = await Promise.all(names.map(read));
  report(100);
  return files;
}

async function load() {
  const [wasm, weights] = await download(["coach.wasm", "weights.bin"], (percent) => postMessage(percent));
  await init({ module_or_path: wasm });
  const coach = new CoachWorker(weights);
  coach.speak(COACH.language, COACH.messages);
  postMessage(ready());
  return coach;
}

/** @type {Uint8Array[]} */
const requests = [];
/** @type {CoachWorker | undefined} */
let coach;
let nextSlice = 0;
/**
 * The latest attempt at each table that the coach still lacks.
 * @type {Map<string, AbortController>}
 */
const attempts = new Map();
/** @type {string | undefined} */
let awaitedTable;
/** The wait before a table that has failed is tried again. It doubles each time. */
let retryMs = 10_000;

/**
 * Leaves a table where the service worker looks for it. On a first visit that may not have started yet.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} table
 */
async function keep(name, table) {
  if (await caches.match(name)) return;
  const cache = await caches.open(`${CACHES.prefix}${new URL("..", location.href)} ${CACHES.tables}`);
  await cache.put(name, new Response(table));
}

/**
 * Downloads a table, in place of any earlier attempt, and tells the page whether the coach has it.
 * @param {CoachWorker} coach
 * @param {string} name
 */
async function fetchTable(coach, name) {
  const attempt = new AbortController();
  attempts.get(name)?.abort();
  attempts.set(name, attempt);
  const isLatest = () => attempts.get(name) === attempt;
  /** @type {number[]} */
  let timers = [];
  const goOn = () => {
    postMessage(coach.table_news(name));
    if (awaitedTable === name) {
      awaitedTable = undefined;
      postMessage(ready());
    }
    work();
  };
  const report = (/** @type {number} */ percent) => {
    if (awaitedTable === name) postMessage(percent);
    timers.forEach(clearTimeout);
    timers = [setTimeout(goOn, PATIENCE_MS), setTimeout(() => attempt.abort(), GIVE_UP_MS)];
  };
  try {
    const [table] = await download([name], report, attempt.signal);
    coach.learn(table);
    attempts.delete(name);
    // A browser may refuse, as in a private window.
    keep(name, table).catch(() => {});
  } catch {
    if (!isLatest()) return;
    setTimeout(() => isLatest() && fetchTable(coach, name), retryMs);
    retryMs *= 2;
  } finally {
    timers.forEach(clearTimeout);
  }
  goOn();
}

/**
 * @param {CoachWorker} coach
 * @param {string} name
 */
function waitForTable(coach, name) {
  awaitedTable = name;
  fetchTable(coach, name);
}

function work() {
  clearTimeout(nextSlice);
  if (!coach || awaitedTable) return;
  for (const request of requests.splice(0)) coach.receive(request);
  const table = coach.missing_tables().find((name) => !attempts.has(name));
  if (table) return waitForTable(coach, table);
  for (const until = performance.now() + SLICE_MS; coach.is_busy() && performance.now() < until; ) {
    const reply = coach.step();
    if (reply) postMessage(reply);
  }
  if (coach.is_busy()) nextSlice = setTimeout(work);
}

addEventListener("message", ({ data }) => {
  if (data !== "retry-tables") requests.push(data);
  else if (coach) for (const name of [...attempts.keys()]) waitForTable(coach, name);
  work();
});

load()
  .then((loaded) => {
    coach = loaded;
    work();
  })
  .catch((error) => reportError(error));
