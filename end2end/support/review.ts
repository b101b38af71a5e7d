// The review board, and a short, badly played game to show on it.

import type { Locator } from "@playwright/test";
import type { GamePage } from "./game-page.ts";

/** A whole game of the four arrows in turn. */
export const POOR_GAME = "#run=1.12.0.0.0.0.141.141.cyJncyJncyJLLncyJncyJncyJncyJncyJncyJncyJncyJnE.ba0816c5";
export const DIRECTIONS = ["up", "down", "left", "right"] as const;

export const comment = (game: GamePage): Locator => game.page.getByTestId("comment");
export const moveButton = (game: GamePage, direction: string): Locator =>
  game.page.getByRole("button", { name: `Move ${direction}` });

/** What each of the four directions shows. */
export function odds(game: GamePage): Promise<(string | null)[]> {
  return Promise.all(DIRECTIONS.map((direction) => game.page.getByTestId(`odds-${direction}`).textContent()));
}

/** The direction of the arrow that is drawn on the board. */
export async function drawnMove(game: GamePage, which: "best" | "played"): Promise<string> {
  const marker = game.page.locator(which === "best" ? ".marker.advised" : ".marker.played");
  await marker.waitFor();
  const [from, to] = [await game.centre(), await game.centre(marker)];
  const [across, down] = [to.x - from.x, to.y - from.y];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Opens the poor game's review at its first mistake. */
export async function atFirstMistake(game: GamePage): Promise<void> {
  await game.open(`replay/${POOR_GAME}&review`);
  await game.page.getByTestId("ending").waitFor();
  await game.press("Home", "n");
  await comment(game)
    .getByText(/^(Mistake|Blunder)/)
    .waitFor();
}

const after = (button: string | RegExp, words: RegExp) => async (game: GamePage) => {
  await atFirstMistake(game);
  await game.page.getByRole("button", { name: button }).click();
  await comment(game).getByText(words).waitFor();
};

/** A way to reach each state of the review board. */
export const REVIEW_STATES: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a review": atFirstMistake,
  "a what-if line": after(/^Move .* best/, /Your last move/),
  practice: after("Practise mistakes", /You moved/),
  "the editor": async (game) => {
    await atFirstMistake(game);
    await game.more("Set up");
    await comment(game).getByText("The best move here").waitFor();
  },
  "a drill": async (game) => {
    await atFirstMistake(game);
    await game.more("Drill");
    await comment(game)
      .getByText(/^Make \d/)
      .waitFor();
  },
};

/** Loses a game by pressing the four arrows in turn. */
export async function lose(game: GamePage): Promise<void> {
  while (!(await game.dialog.isVisible())) await game.type("LDRU".repeat(10));
}

export async function loseAndReview(game: GamePage): Promise<void> {
  await lose(game);
  await game.dialog.getByRole("link", { name: "Review" }).click();
  await game.page.getByTestId("ending").waitFor();
}
