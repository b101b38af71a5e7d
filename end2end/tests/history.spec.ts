// A reload, Back and Forward return to the game that was being played there, as it now stands.

import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";
import { atFirstMistake } from "../support/review.ts";

const BLOCKED = "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('blocked') } })";

for (const storage of ["works", "is blocked"]) {
  test(`a reload goes on from the latest move when storage ${storage}`, async ({ game, page }) => {
    if (storage !== "works") await page.addInitScript(BLOCKED);
    await game.open();
    await game.play("LDRU".repeat(3));
    await game.copied("Copy link");
    await game.play("LDRU".repeat(3));
    const run = await game.state();
    await game.reload();
    expect([await game.state(), await game.figure("best")]).toEqual([run, run.score]);
    await expect(game.button("Bring back")).toBeHidden();
  });
}

test("opening the plain address again deals a fresh game", async ({ game, page }) => {
  await game.open();
  await game.play("LDRU");
  await page.goto(game.url);
  await game.ready();
  await game.expectState({ moves: 0 });
  await expect(game.button("Bring back")).toBeVisible();
});

test("Back and Forward move between games", async ({ game, page }) => {
  await game.open();
  await game.play("LDRU".repeat(3));
  const run = await game.state();
  await game.goTo(GOLDEN_LINK);
  await page.goBack();
  await game.expectState(run);
  await page.goForward();
  await game.expectState(GOLDEN_END);
});

test("moves after Play from here outlast a trip back to the review", async ({ game, page }) => {
  await atFirstMistake(game);
  await game.more("Play from here");
  await game.button("New Game").waitFor();
  await game.ready();
  await game.play("LDRU");
  const run = await game.state();
  await page.getByRole("link", { name: "Back to the review" }).click();
  await game.slider.waitFor();
  await page.goBack();
  await game.button("New Game").waitFor();
  await game.ready();
  await game.expectState(run);
  expect(await game.figure("best")).toBe(0);
});

test("a drill's try outlasts a reload, and comes back after R", async ({ game }) => {
  await game.open(`replay/${AT.middle}&drill=256`);
  await game.play("LDRU".repeat(3));
  const run = await game.state();
  await game.reload();
  await game.expectState(run);
  await game.press("r");
  await game.expectState({ moves: 0 });
  await game.button("Bring back").click();
  await game.expectState(run);
});

test("a tab that Safari has discarded and restored goes on with its game", async ({ game, page }) => {
  await game.open("#seed=3");
  await game.play("LDRU");
  const played = await game.state();
  // A discarded page is hidden, and hears nothing more.
  const stored = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return { ...sessionStorage };
  });
  const restored = new GamePage(await page.context().newPage(), game.url);
  await restored.page.addInitScript((stored) => Object.assign(sessionStorage, stored), stored);
  await restored.open("#seed=3");
  await restored.expectState(played);
});

test("Back to the game finds the moves made since, and a challenge that has none", async ({ game, page }) => {
  await game.open("#seed=3&beat=900");
  await game.follow("Learn");
  await game.backToGame();
  await expect(page.locator(".challenge")).toContainText("900");
  await game.openReplayPage();
  await game.backToGame();
  await game.play("LDR");
  const played = await game.state();
  await page.goBack();
  await game.backToGame();
  await game.expectState(played);
});
