import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { GOLDEN_LINK } from "../support/golden.ts";

test("each action gets one short announcement", async ({ game }) => {
  await game.open("#position=1122000000000000&seed=1");
  await expect(game.status).toHaveCount(1);
  for (const [key, words] of [
    ["ArrowUp", "Blocked up. Open: down, left, right."],
    ["z", "Nothing to undo."],
    ["ArrowLeft", /^Merged 4, 8\. New [24] at row \d, column \d\.$/],
    ["z", "Undone. Score 0."],
    ["y", /^Redone\. Merged 4, 8\./],
    ["y", "Nothing to redo."],
    ["r", "Restarted. Score 0."],
  ] as const) {
    await game.press(key);
    await expect(game.status).toHaveText(words);
  }
  await game.open(AT.winAndJam);
  await game.play("L");
  await expect(game.status).toHaveText(/^Merged 2048\. New [24] at row 1, column 4\. You win with 2048!/);
  await game.play("C");
  await expect(game.status).toContainText("Game over. 2,048 points in 1 move.");
});

test("the same announcement twice is a change both times", async ({ game }) => {
  await game.open(AT.corner);
  await game.play("L");
  const first = await game.status.textContent();
  await game.play("L");
  expect(await game.status.textContent()).not.toBe(first);
  await expect(game.status).toHaveText(first ?? "");
});

test("keys read a row, a column or the board, gaps included, and move nothing", async ({ game, page }) => {
  await game.open("#position=10020b0000000003");
  for (const [key, words] of [
    ["1", "Row 1: 2, empty, empty, 4."],
    ["6", "Column 2: empty, 2048, empty, empty."],
    ["b", /^Row 1: 2, empty, empty, 4\. Row 2: .* Row 4: empty, empty, empty, 8\.$/],
    ["i", "0 points in 0 moves. Open: up, down, left, right."],
  ] as const) {
    await game.press(key);
    await expect(game.status).toHaveText(words);
  }
  await game.expectState({ moves: 0 });
  await expect(page.locator("#controls")).toContainText("Read the whole board");
});

test("a press made by a screen reader counts once, and keeps its focus", async ({ game }) => {
  await game.open(AT.middle);
  const button = game.button("Move left");
  await button.focus();
  // Chromium sends these events for the default action of an accessibility tree's node.
  await button.evaluate((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const init = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2, pointerType: "mouse", pointerId: 1 };
    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
      button.dispatchEvent(new PointerEvent(type, { ...init, detail: 1, buttons: type.endsWith("up") ? 0 : 1 }));
  });
  await game.expectState({ moves: 1 });
  await expect(button).toBeFocused();
  await expect(game.status).toHaveText(/^New/);
});

test("with reduced motion nothing moves, and the new tile is marked", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open(AT.nearWin);
  await game.play("L");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  const marks = await page
    .locator(".tile")
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile, "::after").borderStyle));
  expect(marks).toEqual(["none", "dashed"]);
});

test("in forced colours the board and its tiles keep their outlines", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open(AT.middle);
  for (const part of [game.board, page.locator(".tile")]) await expect(part).toHaveCSS("border-top-style", "solid");
});

// The states of a review are checked in review.spec.ts, along with their layout.
const STATES: Record<string, (game: GamePage) => Promise<unknown>> = {
  "every tile, at game over": (game) => game.open(AT.everyTile),
  "a refusal": (game) => game.open("#seed=x"),
  "the pause": (game) => game.open(AT.nearWin).then(() => game.play("L")),
  "an offer and a hint": async (game) => {
    await game.open(AT.middle);
    await game.press("a", "r", "h");
    await game.hint.waitFor();
  },
  "a challenge, with the keys lost": (game) => game.open("#seed=1&beat=500").then(() => game.board.blur()),
  "Share, after copying": (game) => game.open().then(() => game.more("Share", "Copy link")),
  More: (game) => game.open().then(() => game.more()),
  "Settings, with its question": async (game) => {
    await game.open();
    await game.more("Settings", "Remember", "Remember");
  },
  "Back up": (game) => game.open().then(() => game.more("Settings", "Back up")),
  Install: (game) => game.open().then(() => game.more("Settings", "Install")),
  "the classic colours, at game over with the question": async (game) => {
    await game.open(AT.nearEnd);
    await game.set("Tile colours", "Classic");
    await game.play("L");
  },
  Autoplay: async (game) => {
    await game.hold("**/opening.bin");
    await game.open();
    await game.more("Autoplay");
  },
  "the empty replay page": (game) => game.open("replay/"),
  "a replay": (game) => game.open(`replay/${GOLDEN_LINK}`),
};

for (const [name, reach] of Object.entries(STATES)) {
  test(`axe-core finds no violation in ${name}`, async ({ game }) => {
    await reach(game);
    await expectAccessible(game);
  });
}
