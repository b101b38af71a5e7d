import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";

const LIGHT = "rgb(248, 241, 230)";
const DARK = "rgb(25, 20, 18)";

test("a chosen theme overrules the system's, on both pages and from the first paint", async ({ game, page }) => {
  const html = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await game.set("Theme", "Light");
  await expect(html).toHaveCSS("background-color", LIGHT);
  await game.set("Theme", "System");
  await expect(html).toHaveCSS("background-color", DARK);

  await page.emulateMedia({ colorScheme: "light" });
  await game.set("Theme", "Dark");
  // Notes the colour as the body begins, which is before anything can be painted.
  await page.addInitScript(`new MutationObserver(() => {
    if (document.body) window.first ??= getComputedStyle(document.documentElement).backgroundColor;
  }).observe(document, { childList: true, subtree: true })`);
  for (const address of ["", "replay/"]) {
    await game.open(address);
    expect(await page.evaluate("first")).toBe(DARK);
    await expect(html).toHaveCSS("background-color", DARK);
    await expect(page.locator("meta[name=theme-color][media=all]")).toHaveAttribute("content", "#191412");
  }
});

test("the animation speed is used and remembered", async ({ game, page }) => {
  for (const [name, rates] of [
    ["Fast", [2]],
    ["Slow", [0.5]],
    ["Off", []],
  ] as const) {
    await game.open(AT.middle);
    await game.set("Animation", name);
    await game.reload();
    const played = await page.evaluate(async () => {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
      await new Promise((next) => setTimeout(next));
      return [...new Set(document.getAnimations().map((animation) => animation.playbackRate))];
    });
    expect(played).toEqual(rates);
    await game.expectState({ moves: 1 });
  }
});

test("preferences are stored only once one is changed", async ({ game, page }) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await game.open();
  await game.more("Redo");
  expect(await stored()).toEqual({});
  await game.set("Direction buttons", "Left");
  expect(await stored()).toEqual({ [`2048 preferences ${game.url}`]: "1 system normal left" });
});

test("the classic colours and no direction buttons hold on every page", async ({ game, page }) => {
  await game.open("learn/");
  await game.set("Tile colours", "Classic");
  await game.set("Direction buttons", "Off");
  for (const address of ["learn/#lesson=make-room", "replay/#seed=42", AT.middle]) {
    await game.open(address);
    await expect(page.locator(".tile.v2").first()).toHaveCSS("background-color", "rgb(238, 228, 218)");
  }
  await expect(game.button("Move left")).toBeHidden();
  await expect(game.button("Undo")).toBeInViewport();
});

test("two tabs keep and follow each other's preferences", async ({ game, context, page }) => {
  await game.open();
  const other = new GamePage(await context.newPage(), game.url);
  await other.open();
  await game.set("Theme", "Dark");
  await other.set("Animation", "Off");
  for (const html of [page, other.page].map((tab) => tab.locator("html")))
    await expect(html).toHaveAttribute("data-preferences", "1 dark off right");
});

for (const address of ["learn/", "replay/"]) {
  test(`${address} follows a theme that is chosen in another tab`, async ({ game, context }) => {
    const other = await context.newPage();
    await other.goto(game.url + address);
    await other.locator("html.settled").waitFor();
    await game.open();
    await game.set("Theme", "Dark");
    await expect(other.locator("html")).toHaveCSS("background-color", DARK);
  });
}

for (const [name, script] of Object.entries({
  blocked: "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })",
  full: "Storage.prototype.setItem = () => { throw new Error('full') }",
  corrupt: "Storage.prototype.getItem = () => '{\"theme\": \\ud800<b>'",
})) {
  test(`with ${name} storage, play goes on and a preference holds for the page`, async ({ game, page }) => {
    await page.addInitScript(script);
    await game.open(AT.middle);
    await game.set("Theme", "Dark");
    await game.play("L");
    await game.expectState({ moves: 1 });
    await expect(page.locator("html")).toHaveCSS("background-color", DARK);
  });
}
