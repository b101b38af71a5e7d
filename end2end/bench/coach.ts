// The coach in the browser: its download, a hint's wait and its memory.

import type { Page } from "@playwright/test";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN } from "../support/golden.ts";
import { DIST, serve } from "../support/server.ts";
import { inFreshPage, quantile, rounded } from "./harness.ts";

/** An endgame takes a little longer than this. */
const ENDGAME_HINTS = 200;

/** Milliseconds from `act` until the status starts with `words`. */
export function untilSaid(page: Page, act: string, words: string): Promise<number> {
  return page.evaluate(`new Promise((done) => {
    const [status, began] = [document.querySelector("[role=status]"), performance.now()];
    const heard = () => status.textContent.startsWith("${words}") && done(performance.now() - began);
    new MutationObserver(heard).observe(status, { childList: true });
    ${act};
  })`);
}

export const button = (name: string) =>
  `[...document.querySelectorAll("button")].find((b) => b.textContent === "${name}").click()`;

function printWaits(name: string, waits: number[]): void {
  const [median, most, all] = [0.5, 0.95, 1].map((share) => rounded(quantile(waits, share)));
  console.log(`${waits.length} ${name}: median ${median} ms, 95% within ${most} ms, slowest ${all} ms`);
}

export async function coach(): Promise<void> {
  const site = await serve(DIST);
  const bytesOf = (files: RegExp) =>
    site.served.filter(({ path }) => files.test(path)).reduce((sum, { bytes }) => sum + bytes, 0);
  await inFreshPage(async (page) => {
    const game = new GamePage(page, site.url);
    const hint = () => untilSaid(page, button("Hint"), "Move ");
    await game.open("#seed=42");
    await page.evaluate(`{ window.loaded = new Promise((done) => addEventListener("coach-loaded", () => done())); 0 }`);
    const first = await hint();
    console.log(`First hint: ${rounded(first)} ms, with loading ${bytesOf(/^coach-(?!.*weights)/)} B, gzipped`);
    const began = performance.now();
    await page.evaluate("loaded");
    const rest = rounded(performance.now() - began);
    console.log(`The whole weights: ${bytesOf(/weights/)} B, fetched and unpacked ${rest} ms later`);
    const waits: number[] = [];
    for (const [index, action] of [
      ...GOLDEN.map(({ actions }) => actions)
        .join("")
        .slice(0, -1),
    ].entries()) {
      await game.play(action);
      if (index % 4 === 0 && !(await game.dialog.count())) waits.push(await hint());
    }
    printWaits("hints", waits);

    for (const [tiles, address] of Object.entries({ 5: AT.fiveLarge, 6: AT.sixLarge })) {
      await game.open(address);
      await hint();
      const waits: number[] = [];
      while (waits.length < ENDGAME_HINTS) {
        await game.play((await game.hint.innerText()).charAt("Move ".length).toUpperCase());
        if (await game.dialog.count()) break;
        waits.push(await hint());
      }
      printWaits(`hints followed with ${tiles} large tiles`, waits);
    }
    console.log(`The endgame table: ${site.served.find(({ path }) => path.includes("endgame"))?.bytes} B, gzipped`);
    // Once the wasm has started, its loader returns the running instance.
    const memory = await page.workers()[0]?.evaluate(`import("./coach.js")
      .then((loader) => loader.default())
      .then((wasm) => wasm.memory.buffer.byteLength)`);
    console.log(`The worker's wasm memory: ${memory} B`);
  });

  await site.close();
}
