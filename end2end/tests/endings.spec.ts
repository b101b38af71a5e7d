// The dialogs, milestones and sound. The Rust tests cover each sentence and each tone.

import { expect, test } from "../support/fixtures.ts";
import { AT } from "../support/game-page.ts";

test("the end gives the largest tile, the help, the challenge and a new best, and so does Share", async ({ game }) => {
  await game.open(`${AT.nearEnd}&beat=1000`);
  await game.press("h");
  await expect(game.hint).not.toBeEmpty();
  await game.play("LZL");
  const help = "With Undo, and hints or the coach.";
  await expect(game.dialog.getByRole("img", { name: "Largest tile: 1024" })).toHaveText("1024");
  await expect(game.dialog).toContainText(`1 move. ${help}`);
  await expect(game.dialog.locator(".figure")).toHaveText("1,024");
  await expect(game.dialog).toContainText("You beat the challenge of 1,000 points!");
  await expect(game.dialog).toContainText("Your best this visit.");
  const [words = ""] = (await game.copied("Copy result")).split("\n");
  expect(words).toContain(help);
  await game.more("Share", "Copy result");
  await expect(game.page.getByRole("dialog", { name: "Share" })).toContainText(words);
  await expect(game.page.locator(".note", { hasText: "Result copied." })).toBeInViewport({ ratio: 1 });

  const link = await game.copied("Copy link");
  await game.page.evaluate(() => sessionStorage.clear());
  const friend = await game.page.context().newPage();
  await friend.goto(link);
  await expect(friend.getByRole("dialog")).toContainText(help);
});

test("Tab leads from the dialog's Share into its menu, and Escape leaves the keys on", async ({ game }) => {
  await game.open(AT.nearWin);
  await game.play("L");
  await game.dialogButton("Share").press("Enter");
  await game.press("Tab", "Tab");
  await expect(game.button("Copy result")).toBeFocused();
  await game.press("Escape", "z");
  await game.expectState({ moves: 0 });
});

test("a first 256 is celebrated without holding up the next move, and the next goal is named", async ({
  game,
  page,
}) => {
  await game.open("#position=7700000000000000&seed=1");
  await expect(page.locator(".goal")).toHaveText("Next goal 256");
  await page.evaluate(() => addEventListener("animationstart", () => document.getAnimations()[0]?.pause()));
  await game.play("L");
  await page.waitForFunction(() => document.querySelector(".sparks i")?.getAnimations().length);
  const { x, y } = await game.centre(page.locator(".sparks"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 200);
  await page.mouse.up();
  await game.expectState({ moves: 2 });
  await expect(page.locator(".goal")).toHaveText("You made 256! Next goal 512");
});

test("the page says that today's game is being played, even after some moves", async ({ game, page }) => {
  await game.installClock({ time: Date.UTC(2027, 2, 5, 12) });
  await game.open();
  await game.openTodaysGame();
  await game.play("LDR");
  await expect(page.getByText("Today’s game, 5 March 2027.")).toBeInViewport();
  await expect(page.locator(".goal")).toBeInViewport();
  expect(await game.copied("Copy result")).toContain("Daily game of 5 March 2027.");
});

test("sound is off until it is chosen, and then a larger merge sounds higher", async ({ game, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.pitches = `${sessionStorage.pitches ?? ""} ${this.frequency.value}`;
      start.call(this, when);
    };
  });
  const pitches = async () => `${await page.evaluate(() => sessionStorage.pitches ?? "")}`.split(" ").slice(1);
  const merge = async () => {
    await game.open("#position=2230000000000000&seed=1");
    await game.play("LL");
  };
  await merge();
  expect(await pitches()).toEqual([]);
  await game.set("Sound");
  await expect.poll(pitches).toHaveLength(1);
  await merge();
  await expect.poll(pitches).toHaveLength(3);
  const heard = (await pitches()).map(Number);
  expect(heard).toEqual([...new Set(heard)].sort((a, b) => a - b));
});

test("tones that the browser has held back are dropped, and do not all play at once", async ({ game, page }) => {
  await page.addInitScript(`window.tones = 0;
    const allowed = new Promise((allow) => (window.allow = allow));
    AudioContext.prototype.resume = () => allowed;
    OscillatorNode.prototype.start = () => tones++;
    OscillatorNode.prototype.stop = () => {};`);
  await game.open("#position=2233000044550000&seed=1");
  await game.set("Sound");
  await game.play("L");
  await page.waitForTimeout(400);
  await page.evaluate("allow()");
  expect(await page.evaluate("tones")).toBe(0);
  await game.play("ZL");
  await expect.poll(() => page.evaluate("tones")).toBe(1);
});

test("a printed page keeps the tiles' colours and is light, without its buttons", async ({ game, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const address of [AT.everyTile, `replay/${AT.everyTile}`]) {
    await page.emulateMedia({ media: "screen" });
    await game.open(address);
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".tile").first()).toHaveCSS("print-color-adjust", "exact");
    await expect(page.locator("html")).toHaveCSS("color", "rgb(51, 36, 28)");
    await expect(page.getByRole("button", { name: /Undo|More/ })).toHaveCount(0);
  }
});
