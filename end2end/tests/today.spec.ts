import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { expectToFit } from "../support/languages.ts";
import { solve } from "../support/learn.ts";

test.use({ timezoneId: "America/Los_Angeles", serviceWorkers: "block" });

const today = (game: GamePage) => game.page.locator("[data-control=today]");

async function lose(game: GamePage): Promise<void> {
  await game.board.focus();
  while (!(await game.dialog.isVisible())) await game.type("LDRU".repeat(10));
}

test("days of a game or a puzzle add up in new tabs, and a missed day can still be played", async ({
  context,
  site,
}) => {
  const visit = async (day: number) => {
    await context.clock.setFixedTime(`2027-01-${day}T20:00:00-08:00`);
    const game = new GamePage(await context.newPage(), site.url);
    await game.page.setViewportSize({ width: 360, height: 640 });
    await game.open();
    await game.expectState({ moves: 0 });
    await today(game).click();
    return game;
  };
  let game = await visit(11);
  await expect(game.menu).toContainText("not kept on this device");
  await game.row("Remember on this device").press("Enter");
  await expect(game.menu).not.toContainText("not kept on this device");
  await game.row("Today's game").press("Enter");
  await lose(game);
  const first = await game.state();
  await expect(today(game)).not.toHaveClass(/due/);

  game = await visit(12);
  await expect(today(game)).toHaveClass(/due/);
  await game.row("Today's puzzle").press("Enter");
  await solve(game);
  await expect(game.dialog).toContainText("2 days in a row");
  await game.reload();
  await expect(game.dialog).toContainText("Solved");

  game = await visit(13);
  await expect(game.menu).toContainText("2 days in a row");
  await expect(game.menu.locator(".week .solved")).toHaveCount(1);
  await expectToFit(game, "Today");
  await expectAccessible(game);
  await game.menu.getByRole("button", { name: /^Mon 11 January 2027\. Game: / }).press("Enter");
  await game.row("That day's game").press("Enter");
  await game.expectState(first);

  game = await visit(14);
  await expect(game.menu).not.toContainText("in a row");
  await game.menu.getByRole("button", { name: /13 January 2027\. Not played yet/ }).press("Enter");
  await game.row("That day's game").press("Enter");
  await expect(game.page).toHaveURL(`${site.url}#seed=20270113`);
  await game.expectState({ moves: 0 });
});

test("an open tab notices midnight, and leaves the game alone", async ({ game, page }) => {
  await game.installClock({ time: Date.parse("2027-01-11T23:50:00-08:00") });
  await game.open();
  await game.openTodaysGame();
  await lose(game);
  const state = await game.state();
  await expect(today(game)).not.toHaveClass(/due/);
  await game.reload();
  await game.expectState(state);
  await page.clock.fastForward("11:00");
  await expect(today(game)).toHaveClass(/due/);
  await expect(game.dialog).toContainText("Daily game of 11 January 2027.");
  await game.expectState(state);
});

test("a finished day is copied with a link that deals its tiles", async ({ game, page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await context.clock.setFixedTime("2027-01-11T20:00:00-08:00");
  await game.open("#seed=20270111");
  await lose(game);
  const { score } = await game.state();
  await today(game).click();
  await game.row("Copy result").press("Enter");
  await expect(game.menu).toContainText("Result copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain("Daily game of 11 January 2027.");
  expect(copied).toContain(`${site.url}#seed=20270111&beat=${score}`);
});
