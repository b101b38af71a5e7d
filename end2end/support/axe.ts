import { expect } from "@playwright/test";
import axe from "axe-core";
import type { GamePage } from "./game-page.ts";

/** Runs axe-core on the page as it stands: light on a laptop, and dark on a small phone. */
export async function expectAccessible(game: GamePage): Promise<void> {
  const { page } = game;
  await page.evaluate(axe.source);
  // Text that is fading has no fixed contrast.
  await expect(page.locator(".gain")).toBeHidden();
  for (const [colorScheme, width, height] of [
    ["light", 1280, 800],
    ["dark", 320, 568],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await game.settled();
    const { violations } = await page.evaluate<axe.AxeResults>(
      "axe.run({ preload: false, rules: { 'target-size': { enabled: true } } })",
    );
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`)).toEqual([]);
  }
}
