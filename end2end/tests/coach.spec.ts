import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { GOLDEN_LINK, savedData } from "../support/golden.ts";

const CROWDED = "#position=2345345645672880&seed=1";

/** Holds the weights back until the returned function is called. */
async function holdWeights(game: GamePage): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await game.page.context().route("**/weights.bin", (route) => released.then(() => route.continue()));
  return release;
}

async function expectStopped(game: GamePage): Promise<void> {
  await expect(game.button("Autoplay")).toHaveAttribute("aria-pressed", "false");
  const stopped = await game.state();
  await game.page.waitForTimeout(500);
  expect(await game.state()).toEqual(stopped);
}

test("a hint marks and says a move with a reason, moves nothing, and goes with its board", async ({ game, page }) => {
  await game.open("#position=aa00000000000000");
  await game.button("Hint").click();
  await expect(game.hint).toHaveText(/^Move (left|right|down)\. It .*\.$/);
  const words = (await game.hint.textContent()) ?? "";
  await expect(game.status).toHaveText(words);
  await expect(page.locator(`.stage.advise.${words.split(/\W/)[1]}`)).toBeVisible();
  await game.expectState({ moves: 0 });
  await game.play("D");
  await expect(game.hint).toBeHidden();
  await expect(page.locator(".advise")).toHaveCount(0);
});

test("a hint warns of a losing move with its exact odds", async ({ game }) => {
  await game.open("#position=3456456756782340");
  await game.press("h");
  await expect(game.hint).toContainText("Moving right has a 90% chance of ending the game.");
});

test("the coach sees the board and never the seed", async ({ game }) => {
  const hints = new Set();
  for (const seed of [1, 2, 3]) {
    await game.open(CROWDED.replace("seed=1", `seed=${seed}`));
    await game.press("h");
    await expect(game.hint).toBeVisible();
    hints.add(await game.hint.textContent());
  }
  expect(hints.size).toBe(1);
});

test("loading shows progress, play goes on, and a stale answer is dropped", async ({ game, page }) => {
  const release = await holdWeights(game);
  await game.open(AT.middle);
  await game.press("h");
  await expect(page.getByText(/Loading the coach: \d+%/)).toBeVisible();
  await game.play("L");
  await game.expectState({ moves: 1 });
  const loaded = page.evaluate(() => new Promise((done) => addEventListener("coach-loaded", () => done(null))));
  release();
  await loaded;
  await page.waitForTimeout(300);
  await expect(game.hint).toBeHidden();
  await game.press("h");
  await expect(game.hint).toBeVisible();
});

for (const [file, answer] of [
  ["worker.js", { status: 404 }],
  ["coach.wasm", { status: 404 }],
  ["weights.bin", { status: 500 }],
  ["weights.bin", { body: "cut short" }],
] as const) {
  test(`if ${file} gives ${JSON.stringify(answer)}, it says so and Retry works`, async ({
    game,
    context,
    provoked,
  }) => {
    provoked.push(/Failed to load|weights|WebAssembly|failed to fetch/i);
    await context.route(`**/${file}`, (route) => route.fulfill(answer), { times: 1 });
    await game.open(AT.middle);
    await game.press("h");
    await expect(game.alert).toContainText("coach could not be loaded");
    await game.play("L");
    await game.expectState({ moves: 1 });
    await game.button("Retry").click();
    await expect(game.hint).toBeVisible();
  });
}

test("autoplay stops at the pause, can be undone, and does not count for Best", async ({ game }) => {
  await game.open("#position=a988000000000000&seed=1");
  await game.button("Autoplay").click();
  await game.button("Fast").click();
  await expect(game.dialog).toContainText("You made 2048");
  await expectStopped(game);
  const { moves } = await game.state();
  await game.press("z");
  await game.expectState({ moves: moves - 1 });
  await game.play("LRUD");
  expect(await game.figure("best")).toBe(0);
});

const INPUTS: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a move": (game) => game.play("L"),
  "any key": (game) => game.press("x"),
  "a press on the board": (game) => game.board.click(),
  "its own button": (game) => game.button("Autoplay").press("Enter"),
  "a new address": (game) => game.goTo("#seed=5"),
};

for (const [name, input] of Object.entries(INPUTS)) {
  test(`${name} stops autoplay`, async ({ game }) => {
    await game.open("#seed=42");
    await game.button("Autoplay").click();
    await expect.poll(() => game.figure("moves")).toBeGreaterThan(2);
    await input(game);
    await expectStopped(game);
  });
}

test("game over offers a review, whose moments can be played from", async ({ game, page }) => {
  await game.open(GOLDEN_LINK);
  await game.dialog.getByRole("link", { name: "Review" }).click();
  const mistake = page.getByRole("listitem").filter({ hasText: "Mistake" }).first();
  await expect(mistake).toContainText(/You played \w+\. Better was \w+\. Moving /);
  await expect(page.getByRole("img", { name: /prospects/ })).toBeInViewport();
  await expect(mistake.getByRole("img")).toHaveAccessibleName(/^Row 1: /);
  const number = Number((await mistake.getByRole("heading").textContent())?.replace(/\D/g, ""));
  await mistake.getByRole("button", { name: "Play from here" }).click();
  await game.button("Undo").waitFor();
  await game.expectState({ moves: number - 1 });
});

test("a review of an imported game shows progress, and can be cancelled and begun again", async ({ game, page }) => {
  const release = await holdWeights(game);
  await game.open("replay/");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.vrs", mimeType: "text/plain", buffer: readFileSync(savedData("golden-game.vrs")) });
  await expect(game.status).toContainText("Opened");
  await game.button("Review").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.button("Cancel").click();
  release();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await game.button("Review").press("Enter");
  await expect(game.status).toContainText("Review finished");
  await game.goTo("#seed=1");
  await expect(page.getByRole("listitem")).toHaveCount(0);
});
