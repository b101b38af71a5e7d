// A reload, Back and Forward return to the run that was being played there, as it now stands.

import { expect, test } from "../support/fixtures.ts";
import { AT } from "../support/game-page.ts";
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

test("opening the plain address again deals a fresh run", async ({ game, page }) => {
  await game.open();
  await game.play("LDRU");
  await page.goto(game.url);
  await game.ready();
  await game.expectState({ moves: 0 });
  await expect(game.button("Bring back")).toBeVisible();
});

test("Back and Forward move between runs", async ({ game, page }) => {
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
  await game.button("Play from here").click();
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
