// The coach in the browser: its download, and a hint's wait.

import type { Page } from "@playwright/test";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN } from "../support/golden.ts";
import { DIST, serve } from "../support/server.ts";
import { inFreshPage, quantile, rounded } from "./harness.ts";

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

export async function coach(): Promise<void> {
  const site = await serve(DIST);
  await inFreshPage(async (page) => {
    const game = new GamePage(page, site.url);
    await game.open("#seed=42");
    const first = await untilSaid(page, button("Hint"), "Move ");
    const bytes = site.served
      .filter(({ path }) => path.startsWith("coach-"))
      .reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`Download: ${bytes} B, gzipped. First hint, loading included: ${rounded(first)} ms`);
    const waits: number[] = [];
    for (const [index, action] of [
      ...GOLDEN.map(({ actions }) => actions)
        .join("")
        .slice(0, -1),
    ].entries()) {
      await game.play(action);
      if (index % 4 === 0 && !(await game.dialog.count())) waits.push(await untilSaid(page, button("Hint"), "Move "));
    }
    const [median, most, all] = [0.5, 0.95, 1].map((share) => rounded(quantile(waits, share)));
    console.log(`${waits.length} hints: median ${median} ms, 95% within ${most} ms, slowest ${all} ms`);
  });

  await site.close();
}
