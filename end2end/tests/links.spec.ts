import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK, savedData } from "../support/golden.ts";

test("the golden link opens its game, and is copied unchanged", async ({ game }) => {
  await game.open(GOLDEN_LINK);
  await game.expectState(GOLDEN_END);
  expect(await game.copied("Copy link")).toBe(game.url + GOLDEN_LINK);
});

test("a link gives the same board, pause, undo history and future tiles", async ({ game, context }) => {
  await game.open(AT.nearWin);
  await game.play("DLCUR");
  const other = new GamePage(await context.newPage(), await game.copied("Copy link"));
  await other.open();
  for (const key of ["d", "s", "z", "z", "z", "z", "z", "z", "d"]) {
    for (const tab of [game, other]) await tab.press(key);
    expect(await other.state()).toEqual(await game.state());
    expect(await other.dialog.count()).toBe(await game.dialog.count());
  }
});

test("a challenge carries the score to beat, and a position is the board", async ({ game, page }) => {
  const { actions = "", state } = GOLDEN[1] ?? {};
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open("#seed=42");
  await game.play(actions);
  expect(await game.copied("Copy position")).toBe(`${game.url}#position=${state?.board}`);
  await expect(page.locator(".note", { hasText: "copied" })).toBeInViewport({ ratio: 1 });
  const challenge = await game.copied("Copy challenge");
  expect(challenge).toBe(`${game.url}#seed=42&beat=${state?.score}`);

  await game.open(challenge.replace(game.url, ""));
  const line = page.locator(".challenge");
  await expect(line).toHaveText(`Challenge: beat ${state?.score} points.`);
  await expect(line).toBeInViewport({ ratio: 1 });
  await game.play(actions + GOLDEN[2]?.actions);
  await expect(line).toHaveText(/^You beat the challenge/);
});

test("Copy link puts the game in the address bar, so that a bookmark saves it", async ({ game, page }) => {
  await game.open();
  await game.play("LDRULD");
  const run = await game.state();
  await expect(page).toHaveURL(await game.copied("Copy link"));
  await game.reload();
  await game.expectState(run);
});

test("a long link comes with a warning, and with a file that opens whole", async ({ game, page }) => {
  await game.open(readFileSync(savedData("long-game.link"), "utf8").trim());
  const run = await game.state();
  await game.copied("Copy link");
  await expect(page.locator(".note", { hasText: "chats may cut it" })).toBeVisible();
  const download = page.waitForEvent("download");
  await game.button("Save as a file").click();
  const file = await (await download).path();
  await game.open("replay/#seed=1");
  await page.locator("input[type=file]").setInputFiles(file);
  await game.expectState(run);
});

test("both dialogs offer the share sheet, with the result and the board", async ({ game, page }) => {
  await page.addInitScript("navigator.share = async (data) => { window.shared = data }");
  await game.open(AT.winAndJam);
  for (const key of ["a", "Enter"]) {
    await game.press(key);
    await page.evaluate("window.shared = null");
    await game.dialogButton("Share").dispatchEvent("click");
    await game.button("Share result").press("Enter");
    await game.closeMenu();
    await expect
      .poll(() => page.evaluate("shared"))
      .toEqual({
        text: expect.stringMatching(/^2048: 2,048 points in 1 move\..*(\n\p{Emoji}{4}){4}$/u),
        url: `${game.url}${AT.winAndJam}&beat=2048`,
      });
  }
});

test("without a share sheet, the result is copied", async ({ game }) => {
  await game.open(AT.middle);
  expect(await game.copied("Copy result")).toMatch(/^2048: 0 points.*⬛⬜⬛⬛.*seed=1$/su);
});

test("Today's game is that of the player's own date", async ({ browser, site }) => {
  for (const [timezoneId, date] of [
    ["Pacific/Auckland", 20270310],
    ["America/Los_Angeles", 20270309],
  ] as const) {
    const game = new GamePage(await browser.newPage({ timezoneId }), site.url);
    await game.page.clock.setFixedTime("2027-03-10T02:00:00Z");
    await game.open();
    await game.openTodaysGame();
    await expect(game.page).toHaveURL(`${site.url}#seed=${date}`);
    const today = await game.state();
    await game.reload();
    await game.expectState(today);
    await game.page.close();
  }
});

for (const [name, clipboard] of [
  ["refused", "{ writeText: () => Promise.reject(new Error('refused')) }"],
  ["missing", "undefined"],
]) {
  test(`if the clipboard is ${name}, the link is shown`, async ({ game, page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, "clipboard", { value: ${clipboard} })`);
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open(GOLDEN_LINK);
    await game.more("Share", "Copy link");
    const field = page.getByRole("textbox", { name: "Link to copy" });
    await expect(field).toHaveValue(game.url + GOLDEN_LINK);
    await expect(field).toBeInViewport();
  });
}

test("a bad link names its cause, and the current game is untouched", async ({ game }) => {
  await game.open("#seed=42");
  await game.play("LU");
  const before = await game.state();
  for (const [link, cause] of [
    [GOLDEN_LINK.slice(0, 200), "cut short"],
    [GOLDEN_LINK.replace("1.42.", "1.43."), "checksum"],
    ["#run=2.whatever", "newer"],
    ["#run=1.7.1200000000000000.0.0.0.1.1.C.234967a4", "Move 1 is illegal"],
    [`#run=1.7.0.0.0.0.0.300000.${"A".repeat(100_000)}.00000000`, "200,000 moves"],
  ] as const) {
    await game.goTo(link);
    await expect(game.alert).toContainText(cause);
    await game.expectState(before);
  }
});
