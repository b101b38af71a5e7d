// The review board: a review's time and memory, and how soon a step shows.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN_LINK, savedData } from "../support/golden.ts";
import { linkMoves, runLink } from "../support/links.ts";
import { DIST, serve } from "../support/server.ts";
import { button, untilSaid } from "./coach.ts";
import { inFreshPage, quantile, rounded } from "./harness.ts";

const HAS_NUMBERS = `[...document.querySelectorAll("[data-testid^=odds-]")].every((odds) => odds.textContent)`;

function firstMoves(link: string, count: number): string {
  const { seed, moves } = linkMoves(link);
  return runLink({ seed, played: moves.slice(0, count) });
}

/** Milliseconds from `act` until the page is laid out with each of the conditions true. */
function untilShown(page: Page, act: string, ...conditions: string[]): Promise<number[]> {
  return page.evaluate(`{
    const began = performance.now();
    const when = (holds) => new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!holds()) return;
        observer.disconnect();
        document.body.offsetHeight;
        done(performance.now() - began);
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    const times = [${conditions.map((condition) => `when(() => ${condition})`)}];
    ${act};
    Promise.all(times);
  }`);
}

/** Steps on from a move, and then seeks to moves that the coach has not looked ahead to. */
async function steps(page: Page, moves: number): Promise<void> {
  const seek = (to: number) =>
    `{ const slider = document.querySelector("[type=range]"); slider.value = ${to}; slider.dispatchEvent(new Event("input", { bubbles: true })) }`;
  for (const [name, act] of [
    ["steps", () => button("Step forward")],
    ["seeks", (turn: number) => seek((turn * 7919) % moves)],
  ] as const) {
    await page.evaluate(seek(Math.floor(0.8 * moves)));
    const times: number[][] = [];
    for (let turn = 1; turn <= 100; turn++) {
      await page.waitForTimeout(100);
      times.push(await untilShown(page, act(turn), "true", HAS_NUMBERS));
    }
    const [board, numbers] = [0, 1].map((column) => {
      const [median, most] = [0.5, 0.95].map((share) =>
        rounded(
          quantile(
            times.map((row) => row[column] ?? 0),
            share,
          ),
        ),
      );
      return `median ${median} ms, 95% within ${most} ms`;
    });
    console.log(`  100 ${name}: the board ${board}; its numbers ${numbers}`);
  }
}

/** The worker's and the page's together. Wasm memory never shrinks, so this is its peak. */
async function megabytes(page: Page): Promise<number> {
  const size = (script: string) =>
    `import(${script}).then((glue) => glue.default()).then((wasm) =>
      Object.values(wasm).find((own) => own instanceof WebAssembly.Memory).buffer.byteLength)`;
  const worker = await page.workers()[0]?.evaluate<number>(size(`new URL("coach.js", location)`));
  const own = await page.evaluate<number>(size(`document.querySelector("[rel=modulepreload]").href`));
  return rounded(((worker ?? Number.NaN) + own) / 1e6);
}

export async function review(): Promise<void> {
  const site = await serve(DIST);
  await inFreshPage(async (page) => {
    const [game, link] = [new GamePage(page, site.url), firstMoves(GOLDEN_LINK, 1000)];
    await game.open(`replay/${link}`);
    const cold = await untilSaid(page, button("Review"), "Review finished");
    await game.goTo("#seed=1");
    await game.goTo(link);
    const warm = await untilSaid(page, button("Review"), "Review finished");
    console.log(`1,000 moves: reviewed in ${rounded(warm)} ms, or ${rounded(cold)} ms with loading`);
    await steps(page, 1000);
  });
  await inFreshPage(async (page) => {
    const link = firstMoves(readFileSync(savedData("long-game.link"), "utf8"), 40_000);
    await new GamePage(page, site.url).open(`replay/${link}`);
    const began = performance.now();
    const [first = 0] = await untilShown(page, button("Review"), `document.querySelector("[data-testid=accuracy]")`);
    console.log(`40,000 moves: first results in ${rounded(first)} ms, loading included. While it goes on:`);
    await steps(page, 40_000);
    await page.getByRole("progressbar").waitFor({ state: "detached", timeout: 0 });
    console.log(`  Done in ${rounded((performance.now() - began) / 1000)} s, in ${await megabytes(page)} MB`);
  });
  await site.close();
}
