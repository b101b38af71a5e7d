// No message moves anything or hides a tile or a button.

import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";

/** A long hint: a reason and a danger. */
const TIGHT = "#position=9a8b456756891340&seed=1";

const MESSAGES: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a hint": (game) =>
    game
      .button("Hint")
      .click()
      .then(() => game.hint.waitFor()),
  "a note": (game) => game.press("y"),
  "a receipt": (game) => game.copied("Copy challenge"),
  Autoplay: async (game) => {
    // Two moves would end this game and take the controls away, so the coach never hears the question.
    await game.page.evaluate("Worker.prototype.postMessage = () => {}");
    await game.more("Autoplay");
    await game.button("Slow").click();
  },
  "the question": async (game) => {
    await game.press("Escape");
    // The menu's entry leaves the history a moment after the menu has closed.
    await game.page.waitForFunction(() => !Array.isArray(history.state));
    await game.goTo("#seed=1");
    await game.expectState({ moves: 0 });
    await game.type("LDRU".repeat(9));
    await game.page.locator(".question").waitFor();
  },
  "an alert": async (game) => {
    await game.press("Escape", "r");
    await game.goTo("#run=2.whatever");
    await expect(game.alert).toContainText("newer release");
  },
};

const WAYS: Record<string, (game: GamePage) => Promise<unknown>> = {
  "plain text": async () => {},
  "200% text": async (game) => (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } }),
  "WCAG's text spacing": (game) =>
    game.page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`* { line-height: 1.5 !important; letter-spacing: 0.12em !important; word-spacing: 0.16em !important }
        p { margin-bottom: 2em !important }`);
      document.adoptedStyleSheets = [sheet];
    }),
};

function flaws(game: GamePage, wholeScreen: boolean): Promise<string[]> {
  return game.page.evaluate((wholeScreen) => {
    const shown = (selector: string) =>
      [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
    const controls = shown("#app :is(.tile, button, .button)");
    const messages = shown(".note, .alert, .autoplay, .question");
    if (messages.length === 0) found.push("no message is shown");
    for (const message of messages) {
      const [box, place] = [message.getBoundingClientRect(), message.closest(".messages") as Element];
      if (message.scrollWidth > message.clientWidth + 1) found.push(`${message.className} spills`);
      if (place.scrollHeight > place.clientHeight + 1) found.push(`${message.className} is cut off`);
      // In enlarged text the page scrolls.
      if (wholeScreen && (box.top < -1 || box.bottom > innerHeight + 1))
        found.push(`${message.className} is out of sight`);
      for (const control of controls.filter((control) => !control.closest(".messages"))) {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        if (left < box.right && right > box.left && top < box.bottom && bottom > box.top)
          found.push(`${message.className} lies over ${control.textContent}`);
      }
    }
    for (const control of controls.filter((control) => !control.closest(".tiles"))) {
      const { top, bottom, width, height } = control.getBoundingClientRect();
      if (wholeScreen && (top < 0 || bottom > innerHeight + 0.5)) found.push(`${control.textContent} is out of sight`);
      if (Math.min(width, height) < 43.99) found.push(`${control.textContent} is small`);
      if ((control.querySelector("span")?.scrollWidth ?? 0) > width + 1) found.push(`${control.textContent} spills`);
    }
    return found;
  }, wholeScreen);
}

/** Returns where these parts lie on the unscrolled page. */
function places(game: GamePage, parts: string): Promise<number[][]> {
  return game.page.locator(parts).evaluateAll((parts) =>
    parts.map((part) => {
      scrollTo(0, 0);
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    }),
  );
}

for (const [width, height] of [
  [390, 664],
  [360, 560],
  [320, 568],
  [667, 375],
  [844, 390],
  [768, 1024],
  [1024, 768],
] as const) {
  for (const [way, apply] of Object.entries(WAYS)) {
    test(`${width}×${height} with ${way}`, async ({ game, page }) => {
      await page.setViewportSize({ width, height });
      await game.open(TIGHT);
      await game.press("d", "r");
      await apply(game);
      // With large text on an upright phone, the tools come last and make way for a long message.
      const tools = way === "200% text" && width < 400 ? "" : ", .toolbar > *";
      // With wider spacing a message is never cut off, so it may push the pad down.
      const parts = `.board${way === "WCAG's text spacing" ? "" : ", .controls button"}${tools}`;
      const before = await places(game, parts);
      for (const [name, show] of Object.entries(MESSAGES)) {
        await show(game);
        expect.soft(await flaws(game, way === "plain text"), name).toEqual([]);
        expect.soft(await places(game, parts), name).toEqual(before);
      }
    });
  }
}

test("Retry is whole and in sight in German on a small phone", async ({ game, page, site, provoked }) => {
  provoked.push(/Failed to load/);
  await page.setViewportSize({ width: 375, height: 553 });
  await game.open(`de/${TIGHT}`);
  site.online = false;
  await game.press("h");
  await expect(page.locator(".alert button").last()).toBeInViewport({ ratio: 1 });
  await expect(game.alert).toBeInViewport({ ratio: 1 });
});
