// Your games, and backups.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";
import { pickACorner, startLesson } from "../support/learn.ts";
import { backup, chooseFile, recordLine } from "../support/library.ts";
import { lose, loseAndReview } from "../support/review.ts";

const rows = (game: GamePage) => game.page.getByTestId("game");

test("every game has a row that continues or reviews it, and a branch leaves its game alone", async ({
  game,
  page,
}) => {
  await game.open("#seed=1");
  await loseAndReview(game);
  const score = await page.getByTestId("best").textContent();
  await game.slider.fill("40");
  await game.more("Play from here");
  await game.button("Hint").waitFor();
  await game.ready();
  await lose(game);
  await expect(game.dialog).toContainText("With Undo, and hints or the coach.");
  await game.goTo(AT.nearWin);
  await game.play("L");
  await game.button("New Game").click();
  await game.follow("Your games");
  await expect(rows(game)).toHaveText([
    /^2,048 Today · 1 move Continue/,
    /with Undo, Coach Review/,
    new RegExp(`^${score} .*reviewed`),
  ]);
  await expect(page.locator(".overview")).toContainText("1 of 3");
  await expect(page.getByRole("heading", { name: "Your games" })).toBeFocused();
  await expectAccessible(game);

  await rows(game).last().getByRole("link", { name: "Review" }).click();
  await page.getByTestId("ending").waitFor();
  await expect(game.board).toBeFocused();
  await page.goBack();
  await rows(game).first().getByRole("link", { name: "Continue" }).click();
  await game.dialogButton("Continue").click();
  await game.play("D");
  await game.expectState({ moves: 2 });
  await expect(page).toHaveURL(game.url);
});

test("a game is shared, and a deletion can be taken back", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open(AT.nearEnd);
  await game.play("L");
  const link = await game.copied("Copy link");
  await game.follow("Your games");
  await game.button("Share").click();
  await expect(rows(game)).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await game.button("Delete").dblclick();
  await expect(rows(game)).toHaveCount(0);
  await game.button("Undo").press("Enter");
  await game.reload();
  await expect(rows(game)).toHaveCount(1);
  await game.button("Delete").press("Enter");
  await game.backToGame();
  expect([await game.figure("moves"), await game.figure("best")]).toEqual([0, 0]);
});

test("the CSV has the separator of the page's language and its own type, and is known when it comes back", async ({
  game,
  page,
}) => {
  await page.addInitScript(`const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.type = blob.type), create(blob))`);
  await game.open(AT.nearEnd);
  await game.play("L");
  let text = "";
  for (const [folder, row] of [
    ["de/", /-\d\d;1024;1024;;\S+\r\n$/],
    ["", /-\d\d,1024,1024,,None\r\n$/],
  ] as const) {
    await game.open(`${folder}replay/#games`);
    const download = page.waitForEvent("download");
    await page.locator(".games > .choices button").last().click();
    const file = readFileSync(await (await download).path(), "utf8");
    expect([file, await page.evaluate("type")]).toEqual([expect.stringMatching(row), "text/csv"]);
    text ||= file;
  }
  await chooseFile(game, text);
  await expect(game.alert).toContainText("list of scores");
});

test("a backup moves games and stars to another device, as a file or as text, and only once", async ({
  game,
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await startLesson(game, "pick-a-corner");
  await pickACorner(game);
  await game.open("#seed=3");
  await game.play("LDRULDRUZ");
  const played = await game.state();
  const download = page.waitForEvent("download");
  await game.more("Settings", "Back up", "Save a backup", "Copy a backup");
  await expect(game.menu).toContainText("Backup copied");
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(readFileSync(await (await download).path(), "utf8")).toBe(text);

  const other = new GamePage(await browser.newPage({ serviceWorkers: "block" }), game.url);
  await other.open();
  await other.more("Settings", "Back up", "Restore a backup");
  await other.page.waitForURL(/replay/);
  await other.ready();
  await other.page.getByRole("textbox").fill(text);
  await other.button("Open").click();
  await expect(other.page.locator(".games")).toContainText("1 game added");
  await chooseFile(other, text);
  await expect(other.page.locator(".games")).toContainText("no game that was not here");
  await rows(other).getByRole("link", { name: "Continue" }).click();
  await other.button("Undo").waitFor();
  await other.expectState(played);
  await other.press("y");
  await other.expectState({ moves: played.moves + 1 });
  await other.open("learn/");
  await expect(other.page.getByTestId("lesson").filter({ hasText: "Pick a corner" })).toHaveAccessibleName(/3 of 3/);
  await other.page.close();
});

test("a bad backup names its cause and changes nothing, and a long list comes by pages", async ({ game }) => {
  const lines = Array.from({ length: 45 }, (_, id) => recordLine({ id: id + 1, link: GOLDEN_LINK, ...GOLDEN_END }));
  const text = backup(lines);
  await game.open("replay/#games");
  for (const [file, cause] of [
    [text.slice(0, -40), "cut short"],
    [text.replace("20261225", "20261226"), "damaged"],
    [text.replace("backup,1", "backup,2"), "newer release"],
  ] as const) {
    await chooseFile(game, file);
    await expect(game.alert).toContainText(cause);
    await expect(rows(game)).toHaveCount(0);
  }
  await chooseFile(game, text);
  await expect(rows(game)).toHaveCount(30);
  await expect(game.alert).toBeHidden();
  await game.button("Show more games").click();
  await expect(rows(game)).toHaveCount(45);
});
