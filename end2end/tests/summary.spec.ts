// From a lost game, through its summary and its key moments, to a better next game.

import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { comment, drawnMove, loseAndReview, moveButton, POOR_GAME } from "../support/review.ts";

test("one press from game over gives the summary, on the move that ended the game", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open(POOR_GAME);
  await game.dialog.getByRole("link", { name: "Review" }).click();
  const [, move] = (await page.getByTestId("ending").textContent())?.match(/move (\d+)/) ?? [];
  await game.expectState({ moves: Number(move) - 1 });
  await expect(page.getByTestId("habit")).toContainText(/moves? in 10|times? in \d+/);
  await expect(page.getByTestId("level")).toHaveText(/^Play like this usually makes \d+\.$/);
  await expect(page.getByTestId("accuracy")).toHaveText(/^\d+$/);
  for (const part of [game.button("Practise mistakes"), comment(game), page.getByRole("img", { name: /^Danger/ })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(game.button("All moves")).toBeHidden();
  expect(await page.locator(".review :is(a, button, input, select):visible").count()).toBeLessThanOrEqual(16);
  await expect(page.locator("input[type=file]")).toBeHidden();
  await expect(game.status).toContainText(/^Review finished\. .* Accuracy \d+%/);
});

test.describe("on a small phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 560 } });

  test("the summary comes first, and the moves are one step away", async ({ game, page }) => {
    await game.open(`replay/${POOR_GAME}&review`);
    await page.getByTestId("ending").waitFor();
    for (const part of [game.board, game.button("Practise mistakes")]) await expect(part).toBeInViewport({ ratio: 1 });
    await expect(comment(game)).toBeHidden();
    await expectAccessible(game);
    await game.reload();
    await game.button("All moves").tap();
    await expect(comment(game)).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId("ending")).toBeHidden();
    await game.button("Summary").tap();
    await expect(page.getByTestId("ending")).toBeInViewport();
  });

  test("a wrong try slides and comes back, and practice ends in a game that knows the lesson", async ({
    game,
    page,
  }) => {
    await game.open("#seed=12");
    await game.set("Remember on this device");
    await loseAndReview(game);
    await page.reload();
    const title = await page.getByTestId("habit").getByRole("heading").innerText();
    await game.button("Practise mistakes").tap();
    const [before, played] = [await game.drawn(), await drawnMove(game, "played")];
    await moveButton(game, played).tap();
    expect((await game.state()).board).not.toBe(before);
    await expect(comment(game)).toContainText("Try again");
    await expect.poll(() => game.drawn()).toBe(before);
    await game.press("h");
    await game.button("Finish").tap();
    await game.button("Coach me as I play").tap();
    await game.button("Play again").tap();
    await expect(page.getByTestId("focus")).toHaveText(`This game: ${title}`);
    await game.expectState({ moves: 0 });
    await expect(page.locator("html")).toHaveAttribute("data-preferences", /coached/);
    await game.button("Dismiss").tap();
    await game.reload();
    await expect(page.getByTestId("focus")).toBeHidden();
    await expect(page.getByRole("link", { name: "Back to the review" })).toBeHidden();
  });
});

test("the next review says how the habit went, and someone else's game changes nothing", async ({ game, page }) => {
  for (const seed of [1, 2]) {
    await game.open(`#seed=${seed}`);
    await loseAndReview(game);
  }
  await expect(page.getByTestId("habit")).toContainText(/Last game it was|Your last focus/);
  await game.more("Your games");
  const before = await page.locator(".games").innerText();
  expect(before).toMatch(/: \d+%, then \d+%\./);
  await game.open(`replay/${POOR_GAME}&review`);
  await expect(page.getByTestId("habit")).toContainText(/\d/);
  await expect(page.getByTestId("habit")).not.toContainText(/Last game|last focus|progress/);
  await game.more("Your games");
  await expect(page.locator(".games")).toHaveText(before, { useInnerText: true });
});

test("Back to the drill works on a page that was opened with no game, and the Goal menu follows", async ({
  game,
  page,
}) => {
  await game.open("replay/");
  await game.more("Set up");
  await game.press("2", "ArrowDown", "4");
  await game.button("Drill").click();
  await game.play("RD");
  await game.button("Review this try").click();
  await game.button("Back to the drill").waitFor();
  await game.reload();
  await game.button("Back to the drill").click();
  const goal = page.getByRole("combobox", { name: "Goal" });
  await goal.selectOption("512");
  await game.goTo("#position=7654000000000011&drill=256");
  await expect(goal).toHaveValue("256");
});
