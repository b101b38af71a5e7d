// The way through Learn, and its endgames.

import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { expectToFit } from "../support/languages.ts";
import { pickACorner, startLesson } from "../support/learn.ts";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test("a stranger is asked once for their best tile, and the groups below it are folded", async ({ game, page }) => {
  await game.open("learn/");
  await expectAccessible(game);
  await game.button("2048 or 4096").tap();
  const start = page.getByRole("link", { name: "Start here: Avoid the forced move" });
  await expect(start).toBeFocused();
  await game.open("learn/");
  await expect(start).toBeInViewport();
  await expect(game.button("Skip")).toBeHidden();
  await expect(page.getByTestId("lesson").filter({ visible: true })).toHaveCount(8);
  await page.getByText("To 512").tap();
  await expect(page.getByTestId("lesson").filter({ visible: true })).toHaveCount(14);
});

test("a lesson leads to a game with its focus", async ({ game, page }) => {
  await startLesson(game, "pick-a-corner");
  await pickACorner(game);
  await game.dialog.getByRole("link", { name: "Try it in a game" }).press("Enter");
  await expect(page.getByTestId("focus")).toContainText("Give your largest tile a corner");
});

test("an endgame grades each swipe, ends with its costliest moves, and keeps its tally", async ({ game, page }) => {
  const comment = page.getByTestId("comment");
  await game.open("learn/");
  await game.follow("Endgames");
  await expect(page.getByTestId("endgame")).toHaveCount(8);
  await expectAccessible(game);
  await page.getByRole("link", { name: /Snake to 16384/ }).press("Enter");
  await expect(comment).toContainText("Make 16384");
  await game.swipe(0, -120);
  await expect(comment).toContainText(": you moved up");
  await expect(page.getByTestId("match")).toHaveText(/^\d+% match$/);
  await expect(page.locator(".marker.advised")).toBeHidden();

  await game.board.focus();
  while (!(await page.locator(".try.ended").isVisible())) await game.type("LDRU".repeat(5));
  await game.button("Practise these").waitFor();
  await expect(page.getByTestId("outcome")).toHaveText("Missed");
  await expect(game.button("Another start")).toBeInViewport({ ratio: 1 });
  await expectToFit(game, "the end of a try");
  await expectAccessible(game);
  const match = (await page.getByTestId("match").textContent()) ?? "";
  await game.button("Practise these").press("Enter");
  await expect(page.getByRole("heading", { name: /Find the better move, 1 of/ })).toBeVisible();
  await game.button("Finish").press("Enter");
  await game.button("Back to the drill").press("Enter");
  await expect(page.getByTestId("match")).toHaveText(match);

  await game.open("learn/#endgames");
  await expect(page.getByRole("link", { name: /Snake to 16384/ })).toContainText(
    `Made 0 of 1. Best match: ${Number.parseInt(match, 10)}%.`,
  );
});

test("a stage of a reviewed game leads to its endgame, and Back returns to the review", async ({ game, page }) => {
  await game.open("#position=aa00000000000000&seed=1");
  await game.play("LCDRDLDRDL");
  await game.more("Review");
  await page.getByTestId("accuracy").waitFor();
  await page.getByText("Stage by stage").press("Enter");
  await page.getByRole("link", { name: "Train: Snake to 4096" }).press("Enter");
  await expect(page.getByRole("heading", { name: "Snake to 4096" })).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("accuracy")).toBeVisible();
});
