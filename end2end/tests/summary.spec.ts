// From a lost game, through its summary and its key moments, to a better next game.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { comment, drawnMove, moveButton, POOR_GAME } from "../support/review.ts";

/** Loses a game by pressing the four arrows in turn, and opens its review. */
async function loseAndReview(game: GamePage): Promise<void> {
  while (!(await game.dialog.isVisible())) await game.type("LDRU".repeat(10));
  await game.dialog.getByRole("link", { name: "Review" }).click();
  await game.page.getByTestId("ending").waitFor();
}

test("one press from game over gives the summary, on the move that ended the game", async ({ game, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await game.open(POOR_GAME);
  await game.dialog.getByRole("link", { name: "Review" }).click();
  const [, move] = (await page.getByTestId("ending").textContent())?.match(/move (\d+)/) ?? [];
  await game.expectState({ moves: Number(move) });
  await expect(page.getByTestId("habit")).toContainText(/moves? in 10|times? in \d+/);
  await expect(page.getByTestId("level")).toHaveText(/^Play like this usually makes \d+\.$/);
  await expect(page.getByTestId("accuracy")).toHaveText(/^\d+$/);
  for (const part of [game.button("Practise mistakes"), comment(game), page.getByRole("img", { name: /^Danger/ })])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expect(game.button("All moves")).toBeHidden();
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
    await game.open(`replay/${POOR_GAME}&review`);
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

test("the next review says how the habit went, and Your games lists and saves both", async ({ game, page }) => {
  await game.open("#seed=1");
  await loseAndReview(game);
  await game.open("#seed=2");
  await loseAndReview(game);
  await expect(page.getByTestId("habit")).toContainText(/Last game it was|Your last focus/);
  await game.button("Your games").click();
  const rows = page.getByRole("table", { name: "Your games" }).getByRole("row");
  await expect(rows).toHaveCount(3);
  await expect(page.getByRole("img", { name: /^First .*, latest / })).toHaveCount(2);
  await expectAccessible(game);
  const download = page.waitForEvent("download");
  await game.button("Save as CSV").click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(
    /^Date,.*\r\n(\d{4}-\d\d-\d\d,\d+,\d+,\d+,None\r\n){2}$/,
  );
});

test("results outlast the tab only while the device remembers, and two tabs keep each other's", async ({
  game,
  page,
}) => {
  const listed = async () => {
    const tab = await page.context().newPage();
    await tab.goto(`${game.url}replay/#games`);
    await tab.getByRole("heading", { name: "Your games" }).waitFor();
    return tab.getByRole("table", { name: "Your games" }).locator("tbody tr").count();
  };
  const other = new GamePage(await page.context().newPage(), game.url);
  await game.open(AT.nearEnd);
  await other.open(AT.nearEnd.replace("seed=1", "seed=2"));
  for (const tab of [game, other]) await tab.play("L");
  expect(await listed()).toBe(0);
  await game.more("Remember on this device");
  await expect.poll(listed).toBe(2);
  await game.more("Remember on this device");
  await game.button("Turn off and delete").click();
  await expect.poll(listed).toBe(0);
});

test("Back to the drill works on a page that was opened with no game, and the Goal menu follows", async ({
  game,
  page,
}) => {
  await game.open("replay/");
  await game.button("Set up").click();
  await game.press("2", "ArrowDown", "4");
  await game.button("Drill").click();
  await game.play("RD");
  await game.button("Review this try").click();
  await game.button("Back to the drill").click();
  const goal = page.getByRole("combobox", { name: "Goal" });
  await goal.selectOption("512");
  await game.goTo("#position=7654000000000011&drill=256");
  await expect(goal).toHaveValue("256");
});
