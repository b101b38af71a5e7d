// The coach's worker. It loads `crates/coach-worker`, and carries bytes between that and the page.
// An error here reaches the page as the worker's `error` event, and the page watches for a stall.

import init, { CoachWorker, loading, ready } from "./coach.js";

/** Written in by `crates/site`, since a compressing server hides the length. */
const WEIGHTS_BYTES = Number("{{weights-bytes}}");
/** How long the coach works before it looks for new requests. */
const SLICE_MS = 30;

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

function work() {
  clearTimeout(nextSlice);
  if (!coach) return;
  for (const request of requests.splice(0)) coach.receive(request);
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
