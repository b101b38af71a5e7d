// The coach's worker. It loads `crates/coach-worker`, and carries bytes between that and the page.
// An error here reaches the page as the worker's `error` event, and the page watches for a stall.

import init, { CoachWorker, loading, ready } from "./coach.js";

/**
 * Each data file's length. `crates/site` writes it in, because a compressing server hides it.
 * @type {Record<string, number>}
 */
const LENGTHS = JSON.parse(`{{lengths}}`);
/** How long the coach works before it looks for new requests. */
const SLICE_MS = 30;
/** Questions wait for an endgame's table until its download has been silent for this long. */
const PATIENCE_MS = 3000;
const GIVE_UP_MS = 120_000;

/**
 * @param {string} name
 * @param {Response} response
 * @param {(percent: number) => void} report
 */
async function read(name, response, report) {
  if (!response.ok || !response.body) throw new Error(`${name} answered ${response.status}`);
  const bytes = new Uint8Array(LENGTHS[name] ?? 0);
  const reader = response.body.getReader();
  for (let filled = 0; ; ) {
    report((100 * filled) / bytes.length);
    const { value } = await reader.read();
    if (!value) return bytes;
    bytes.set(value, filled);
    filled += value.length;
  }
}

async function load() {
  const [response] = await Promise.all([fetch("weights.bin"), init({ module_or_path: "coach.wasm" })]);
  const coach = new CoachWorker(await read("weights.bin", response, (percent) => postMessage(loading(percent))));
  postMessage(ready());
  return coach;
}

/** @type {Uint8Array[]} */
const requests = [];
/** @type {CoachWorker | undefined} */
let coach;
let nextSlice = 0;
/** @type {Set<string>} */
const askedTables = new Set();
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
  await (await caches.open(`2048 ${new URL("..", location.href)} tables`)).put(name, new Response(table));
}

/**
 * @param {CoachWorker} coach
 * @param {string} name
 */
async function fetchTable(coach, name) {
  let patience = 0;
  const stopWaiting = () => {
    clearTimeout(patience);
    if (awaitedTable !== name) return;
    awaitedTable = undefined;
    postMessage(ready());
    work();
  };
  /** @param {number} percent */
  const report = (percent) => {
    if (awaitedTable !== name) return;
    postMessage(loading(percent));
    clearTimeout(patience);
    patience = setTimeout(stopWaiting, PATIENCE_MS);
  };
  askedTables.add(name);
  awaitedTable = name;
  report(0);
  try {
    const table = await read(name, await fetch(name, { signal: AbortSignal.timeout(GIVE_UP_MS) }), report);
    coach.learn(table);
    // A browser may refuse, as in a private window.
    keep(name, table).catch(() => {});
  } catch {
    // The coach answers without it.
    setTimeout(() => askedTables.delete(name), retryMs);
    retryMs *= 2;
  }
  stopWaiting();
}

function work() {
  clearTimeout(nextSlice);
  if (!coach || awaitedTable) return;
  for (const request of requests.splice(0)) coach.receive(request);
  const table = coach.missing_tables().find((name) => !askedTables.has(name));
  if (table) return void fetchTable(coach, table);
  for (const until = performance.now() + SLICE_MS; coach.is_busy() && performance.now() < until; ) {
    const reply = coach.step();
    if (reply) postMessage(reply);
  }
  if (coach.is_busy()) nextSlice = setTimeout(work);
}

addEventListener("message", (event) => {
  requests.push(event.data);
  work();
});

load()
  .then((loaded) => {
    coach = loaded;
    work();
  })
  .catch((error) => reportError(error));
