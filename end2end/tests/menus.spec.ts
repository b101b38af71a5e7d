// The menus and the header, which every page shares.

import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { POOR_GAME } from "../support/review.ts";

const PAGES = [AT.middle, "learn/#lesson=snake", `replay/${POOR_GAME}`, "replay/#games"];

const WAYS_OUT: Record<string, (game: GamePage) => Promise<unknown>> = {
  "its own button": (game) => game.button("Close").click(),
  Escape: (game) => game.press("Escape"),
  Back: (game) => game.page.goBack(),
  "a press outside": (game) => game.page.mouse.click(640, 400),
};

for (const [name, close] of Object.entries(WAYS_OUT)) {
  test(`a menu closes by ${name} on every page, changes nothing, and leaves no history entry`, async ({
    game,
    page,
  }) => {
    for (const address of PAGES) {
      await game.open(address);
      const title = await page.title();
      await game.more("Settings");
      await close(game);
      await expect(game.menu).toBeHidden();
      await game.closeMenu();
      expect([page.url(), await page.title()]).toEqual([game.url + address, title]);
      if (!address.endsWith("games")) await expect(game.board).toBeFocused();
      await page.goBack();
      await expect(page).toHaveURL("about:blank");
    }
  });
}

test("keys and swipes do not play under a menu, and a link in it takes its history entry", async ({ game, page }) => {
  await game.open(AT.middle);
  await game.more();
  await game.play("L");
  const { x, y } = await game.centre();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 100, y);
  await page.mouse.up();
  await game.expectState({ moves: 0 });
  await game.more("Review");
  await page.locator(".review").waitFor();
  await page.goBack();
  await game.ready();
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("More has the rows of the sketch, and a menu opened by keyboard gives the focus back", async ({ game }) => {
  await game.open();
  await game.button("More").press("Enter");
  await expect(game.menu.getByRole("heading")).toBeFocused();
  await expect(game.menu.locator(".row")).toHaveText([
    /^Review/,
    "Share",
    /^Coach/,
    "Autoplay",
    "Redo",
    /^Open/,
    "How to play",
    "Settings",
  ]);
  await game.press("Escape");
  await expect(game.button("More")).toBeFocused();
});

test("in landscape a menu stands beside the board", async ({ game, page }) => {
  for (const address of [...PAGES.slice(0, 3), `replay/${POOR_GAME}&review`]) {
    await game.open(address);
    if (address.endsWith("review")) await page.getByTestId("ending").waitFor();
    await game.more("Settings");
    for (const [width, height] of [
      [667, 375],
      [844, 390],
      [1024, 768],
      [1440, 800],
      [2560, 1300],
    ] as const) {
      await page.setViewportSize({ width, height });
      const [menu, board] = [await game.box(game.menu), await game.box(page.locator(".board"))];
      expect(
        Math.max(menu.x - board.x - board.width, board.x - menu.x - menu.width),
        `${address} ${width}`,
      ).toBeGreaterThan(0);
      await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
    }
  }
});

test("with 200% text on a phone a menu scrolls, and its way out stays in view", async ({ game, page }) => {
  await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open();
  await game.more("Settings");
  await game.row("Install").scrollIntoViewIfNeeded();
  await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
});

test("a choice that reveals the board keeps it in view, and does not undo a later scroll", async ({ game, page }) => {
  await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize({ width: 320, height: 568 });
  await page.clock.install({ time: 0 });
  await game.open();
  await page.locator("[data-control=today]").click();
  await game.menu.waitFor();
  expect(await game.scrolled()).toBeGreaterThan(200);
  await page.clock.pauseAt(3_600_000);
  await game.menu.locator("button.primary").press("Enter");
  // The clock stands still until the browser has put the old scroll back.
  await expect.poll(() => page.evaluate(() => !Array.isArray(history.state) && scrollY > 200)).toBe(true);
  await page.waitForTimeout(300);
  await page.clock.runFor(50);
  expect(await game.scrolled()).toBe(0);
  await page.evaluate(() => scrollTo(0, 100));
  await page.clock.runFor(1000);
  expect(await game.scrolled()).toBe(100);
});

test("the way back and More are in the same place on every other page, at every size", async ({ game, page }) => {
  for (const [width, height] of [
    [360, 560],
    [844, 390],
    [820, 1100],
    [1440, 800],
  ] as const) {
    await page.setViewportSize({ width, height });
    const places = new Set<string>();
    for (const address of ["learn/", ...PAGES.slice(1)]) {
      await game.open(address);
      const [back, more] = [await game.box(page.locator(".header > a:visible")), await game.box(game.button("More"))];
      places.add([back.x, back.y, more.x, more.y].map(Math.round).join());
    }
    expect([...places]).toHaveLength(1);
  }
});

test("Install gives the steps for an iPhone, and takes the browser's own offer", async ({ game, page }) => {
  await game.open();
  await page.evaluate(
    `dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: () => (window.asked = true) }))`,
  );
  await game.more("Settings", "Install", "Install now");
  await expect(game.menu).toContainText("Add to Home Screen");
  expect(await page.evaluate("asked")).toBe(true);
});

test("Back from the guide returns to the board, and a menu opens at its top", async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await game.open();
  await game.more("Settings");
  await expect(game.row("Remember")).toBeInViewport({ ratio: 1 });
  await game.more("How to play");
  await expect(game.board).not.toBeInViewport();
  await page.goBack();
  await expect(game.board).toBeInViewport({ ratio: 0.99 });
});
