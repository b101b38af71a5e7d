// The coach's worker. It loads `crates/coach-worker`, and carries bytes between that and the page.
// An error here reaches the page as the worker's `error` event, and the page watches for a stall.

import init, { CoachWorker, loading, ready } from "./coach.js";

/** Written in by `crates/site`, since a compressing server hides the length. */
const WEIGHTS_BYTES = Number("{{weights-bytes}}");
/** How long the coach works before it looks for new requests. */
const SLICE_MS = 30;
/** How long questions wait for an endgame's table. After that they are answered without it until it comes. */
const PATIENCE_MS = 3000;
/** A table's download is given up after this long, and one that has failed is tried again after that. */
const GIVE_UP_MS = 120_000;
const RETRY_MS = 10_000;

async function load() {
  const [response] = await Promise.all([fetch("weights.bin"), init({ module_or_path: "coach.wasm" })]);
  if (!response.ok || !response.body) throw new Error(`the weights answered ${response.status}`);
  const weights = new Uint8Array(WEIGHTS_BYTES);
  const reader = response.body.getReader();
  for (let filled = 0; ; ) {
    postMessage(loading((100 * filled) / WEIGHTS_BYTES));
    const { value } = await reader.read();
    if (!value) break;
    weights.set(value, filled);
    filled += value.length;
  }
  const coach = new CoachWorker(weights);
  postMessage(ready());
  return coach;
}

/** @type {Uint8Array[]} */
const requests = [];
/** @type {CoachWorker | undefined} */
let coach;
let nextSlice = 0;
/**
 * The tables that have been asked for, and those that the questions are waiting for.
 * @type {Set<string>}
 */
const asked = new Set();
/** @type {Set<string>} */
const awaited = new Set();

/**
 * Leaves a table where the service worker looks for it. On a first visit that may not have started yet.
 * @param {string} name
 * @param {ArrayBuffer} table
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
  const stopWaiting = () => awaited.delete(name) && work();
  asked.add(name);
  awaited.add(name);
  setTimeout(stopWaiting, PATIENCE_MS);
  try {
    const table = await (await fetch(name, { signal: AbortSignal.timeout(GIVE_UP_MS) })).arrayBuffer();
    coach.learn(new Uint8Array(table));
    // A browser may refuse, as in a private window.
    keep(name, table).catch(() => {});
  } catch {
    // The coach answers without it. An error page fails here too, by its checksum.
    setTimeout(() => asked.delete(name), RETRY_MS);
  }
  stopWaiting();
}

function work() {
  clearTimeout(nextSlice);
  if (!coach) return;
  for (const request of requests.splice(0)) coach.receive(request);
  for (const name of coach.missing_tables()) if (!asked.has(name)) fetchTable(coach, name);
  if (awaited.size) return;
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
