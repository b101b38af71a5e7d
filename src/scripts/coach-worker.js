// The coach's worker. A question is `<ticket> advise <board>`, `<ticket> review <game>` or
// `<ticket> cancel`, and each replaces the one before. `src/coach/worker.rs` is the other end.

import init, { Desk } from "./coach.js";

/** Written in by `crates/site`, since a compressing server hides the length. */
const WEIGHTS_BYTES = Number("{{weights-bytes}}");
/** How long a review works before it looks for a newer question. */
const SLICE_MS = 40;
/** A download that has been silent for this long has failed. */
const STALL_MS = 30_000;

let latest = { ticket: 0 };

/**
 * @param {"loading" | "loaded" | "working" | "answer" | "failed"} kind
 * @param {string | number} text
 */
function reply(kind, text = "") {
  postMessage({ ticket: latest.ticket, kind, text: String(text) });
}

async function fetchWeights() {
  const giveUp = () => setTimeout(() => reply("failed"), STALL_MS);
  let timer = giveUp();
  const response = await fetch("weights.bin");
  if (!response.ok || !response.body) throw new Error(`the weights answered ${response.status}`);
  const weights = new Uint8Array(WEIGHTS_BYTES);
  const reader = response.body.getReader();
  for (let filled = 0; ; ) {
    reply("loading", Math.floor((100 * filled) / WEIGHTS_BYTES));
    const { value } = await reader.read();
    clearTimeout(timer);
    if (!value) return weights;
    timer = giveUp();
    weights.set(value, filled);
    filled += value.length;
  }
}

async function load() {
  const [weights] = await Promise.all([fetchWeights(), init({ module_or_path: "coach.wasm" })]);
  const desk = new Desk(weights);
  reply("loaded");
  return desk;
}

/**
 * @param {Desk} desk
 * @param {string} game
 */
async function review(desk, game) {
  const mine = latest;
  desk.begin_review(game);
  while (mine === latest) {
    const until = performance.now() + SLICE_MS;
    let report;
    while (report === undefined && performance.now() < until) report = desk.review_on();
    if (report !== undefined) return reply("answer", report);
    reply("working", desk.review_percent());
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** @type {Promise<Desk> | undefined} */
let loading;

addEventListener("message", async (event) => {
  const [, ticket, verb, rest = ""] = /^(\d+) (\w+) ?(.*)$/.exec(event.data) ?? [];
  const mine = { ticket: Number(ticket) };
  latest = mine;
  try {
    loading ??= load();
    const desk = await loading;
    if (mine !== latest) return;
    if (verb === "advise") reply("answer", desk.advise(rest));
    if (verb === "review") await review(desk, rest);
  } catch (error) {
    console.error(error);
    reply("failed");
  }
});
