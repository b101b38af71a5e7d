// Learn, played by what is on the screen.

import { expect, type Locator } from "@playwright/test";
import type { GamePage } from "./game-page.ts";

export const task = (game: GamePage): Locator => game.page.getByTestId("task");
export const feedback = (game: GamePage): Locator => game.page.locator(".feedback");

/** The sixteen cells, as the table for screen readers has them. */
export const tiles = async (game: GamePage): Promise<string> =>
  (await game.page.getByRole("table", { name: "Tiles" }).locator("td").allTextContents()).join(" ");

export const move = (game: GamePage, direction: string): Promise<void> =>
  game.press(`Arrow${direction.charAt(0).toUpperCase()}${direction.slice(1)}`);

/** Opens a lesson, and goes past its demonstration. */
export async function startLesson(game: GamePage, id: string): Promise<void> {
  await game.open(`learn/#lesson=${id}`);
  await game.button("Start the exercises").click();
  await game.button("Hint").waitFor();
}

/** Asks for both hints, and returns the move. */
export async function hinted(game: GamePage): Promise<string> {
  await game.press("h", "h");
  await expect(game.hint).toHaveText(/^Move/);
  return (await game.hint.textContent())?.match(/up|down|left|right/)?.[0] ?? "";
}

/** Follows the hints to the end of the open exercise or puzzle, and returns the moves. */
export async function solve(game: GamePage): Promise<string[]> {
  const moves: string[] = [];
  await game.button("Hint").waitFor();
  const length = Number((await game.page.locator(".count").textContent())?.match(/of (\d)/)?.[1] ?? 1);
  while (moves.length < length) {
    moves.push(await hinted(game));
    await move(game, moves.at(-1) ?? "");
  }
  return moves;
}

/** Plays the three exercises of "Pick a corner" without a slip. */
export async function pickACorner(game: GamePage, go = (direction: string) => move(game, direction)): Promise<void> {
  for (const [sentence, ...moves] of [
    ["nothing is in the way", "left"],
    ["order of your moves", "left", "down"],
    ["has taken the corner", "right", "down"],
  ]) {
    await expect(task(game)).toContainText(sentence ?? "");
    for (const direction of moves) await go(direction);
  }
  await expect(game.dialog).toContainText("Three stars");
}

/** Presses every direction in turn until the streak has ended. */
export async function loseStreak(game: GamePage): Promise<void> {
  await expect(async () => {
    await game.play("UDLR");
    await expect(game.dialog).toBeVisible({ timeout: 300 });
  }).toPass();
}
