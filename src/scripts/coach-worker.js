// The coach's worker. It loads `crates/coach-worker`, and carries bytes between that and the page.
// Progress goes to the page as a plain number, because it begins before the wasm has arrived.
// An error here reaches the page as the worker's `error` event, and the page watches for a stall.

import init, { CoachWorker } from "./coach.js";

const WEIGHTS = "weights.bin";
const TABLE = "endgame.bin";
/** How long the coach works before it looks for new requests. */
const SLICE_MS = 30;
/** Questions wait for the endgame table until its download has been silent for this long. */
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

const showProgress = (/** @type {number} */ percent) => postMessage(percent);

async function load() {
  // The page names the worker "opening" if the small file of weights can answer its first question.
  const isOpening = self.name === "opening" && !(await self.caches?.match(WEIGHTS).catch(() => {}));
  const [wasm, weights] = await download(["coach.wasm", isOpening ? "opening.bin" : WEIGHTS], showProgress);
  await init({ module_or_path: wasm });
  const coach = new CoachWorker(weights, isOpening);
  coach.speak(COACH.language, COACH.messages);
  postMessage(coach.ready());
  if (isOpening) fetchWeights(coach);
  return coach;
}

/** @type {Uint8Array[]} */
const requests = [];
/** @type {CoachWorker | undefined} */
let coach;
/** A message starts the next slice at once, where a repeated timer would wait 4 ms. */
const slices = new MessageChannel();
let isSliceDue = false;
/**
 * The latest attempt to download the endgame table.
 * @type {AbortController | undefined}
 */
let latest;
let isTableAwaited = false;
let areWeightsAwaited = false;
/**
 * How much of the whole weights has come, unless that download has failed.
 * @type {number | undefined}
 */
let weightsPercent;
/** The wait before a download that has failed is tried again. It doubles each time. */
let retryMs = 10_000;

/**
 * Leaves the table where the service worker looks for it. On a first visit that may not have started yet.
 * @param {Uint8Array<ArrayBuffer>} table
 */
async function keep(table) {
  if (await caches.match(TABLE)) return;
  const cache = await caches.open(`${CACHES.prefix}${new URL("..", location.href)} ${CACHES.tables}`);
  await cache.put(TABLE, new Response(table));
}

/**
 * Downloads the table, in place of any earlier attempt, and tells the page whether the coach has it.
 * @param {CoachWorker} coach
 */
async function fetchTable(coach) {
  const attempt = new AbortController();
  latest?.abort();
  latest = attempt;
  /** @type {number[]} */
  let timers = [];
  const goOn = () => {
    postMessage(coach.table_news());
    if (isTableAwaited) postMessage(coach.ready());
    isTableAwaited = false;
    work();
  };
  const report = (/** @type {number} */ percent) => {
    if (isTableAwaited) showProgress(percent);
    timers.forEach(clearTimeout);
    timers = [setTimeout(goOn, PATIENCE_MS), setTimeout(() => attempt.abort(), GIVE_UP_MS)];
  };
  try {
    const [table] = await download([TABLE], report, attempt.signal);
    coach.learn_table(table);
    latest = undefined;
    // A browser may refuse, as in a private window.
    keep(table).catch(() => {});
  } catch {
    if (latest !== attempt) return;
    setTimeout(() => latest === attempt && fetchTable(coach), retryMs);
    retryMs *= 2;
  } finally {
    timers.forEach(clearTimeout);
  }
  goOn();
}

/** @param {CoachWorker} coach */
function waitForTable(coach) {
  isTableAwaited = true;
  fetchTable(coach);
}

/**
 * Downloads the whole weights, while the coach answers from the opening's.
 * @param {CoachWorker} coach
 */
async function fetchWeights(coach) {
  try {
    const [weights] = await download([WEIGHTS], (percent) => {
      weightsPercent = percent;
      if (areWeightsAwaited) showProgress(percent);
    });
    coach.learn_weights(weights);
  } catch (error) {
    // If nothing waits for them yet, the first question that does will try again.
    weightsPercent = undefined;
    if (areWeightsAwaited) reportError(error);
    return;
  }
  areWeightsAwaited = false;
  postMessage(coach.ready());
  work();
}

function work() {
  if (!coach || isTableAwaited) return;
  for (const request of requests.splice(0)) coach.receive(request);
  if (areWeightsAwaited !== coach.needs_weights()) {
    areWeightsAwaited = !areWeightsAwaited;
    if (!areWeightsAwaited) postMessage(coach.ready());
    else if (weightsPercent === undefined) fetchWeights(coach);
    else showProgress(weightsPercent);
  }
  if (areWeightsAwaited) return;
  if (!latest && coach.needs_table()) return waitForTable(coach);
  for (const until = performance.now() + SLICE_MS; coach.is_busy() && performance.now() < until; ) {
    const reply = coach.step();
    if (reply) postMessage(reply);
  }
  if (isSliceDue || !coach.is_busy()) return;
  isSliceDue = true;
  slices.port1.postMessage(null);
}

slices.port2.onmessage = () => {
  isSliceDue = false;
  work();
};

addEventListener("message", ({ data }) => {
  if (data !== "retry-table") requests.push(data);
  else if (coach && latest) waitForTable(coach);
  work();
});

load()
  .then((loaded) => {
    coach = loaded;
    work();
  })
  .catch((error) => reportError(error));
