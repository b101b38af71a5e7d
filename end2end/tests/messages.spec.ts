// No message moves anything or hides a tile or a button. A panel lies over the board, and over nothing else.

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
  More: (game) => game.under("More", "Redo"),
  "Earlier runs": (game) => game.more("Earlier runs"),
  Share: (game) => game.under("Share", "Copy link"),
  Autoplay: async (game) => {
    // Two moves would end this run and take the controls away, so the coach never hears the question.
    await game.page.evaluate("Worker.prototype.postMessage = () => {}");
    await game.more("Autoplay");
    await game.button("Slow").click();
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
    const messages = shown(".note, .alert, .panel, .autoplay");
    if (messages.length === 0) found.push("no message is shown");
    for (const message of messages) {
      const isPanel = message.closest(".panel");
      // In enlarged text the place scrolls, and shows a part of the message at a time.
      const place = message.closest(".messages, .panel") as Element;
      const box = place.getBoundingClientRect();
      if (message.scrollWidth > message.clientWidth + 1) found.push(`${message.className} spills`);
      if (wholeScreen && place.scrollHeight > place.clientHeight + 1) found.push(`${message.className} is cut off`);
      if (box.top < -1 || box.bottom > innerHeight + 1) found.push(`${message.className} is out of sight`);
      if (box.height < 40) found.push(`${message.className} has no room`);
      for (const control of controls.filter((control) => !control.closest(".messages, .panel"))) {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const overlaps = left < box.right && right > box.left && top < box.bottom && bottom > box.top;
        if (overlaps && !(isPanel && (control.matches(".tile") || !wholeScreen)))
          found.push(`${message.className} lies over ${control.textContent}`);
      }
    }
    for (const control of controls.filter((control) => !control.closest(".runs, .tiles"))) {
      const { top, bottom, width, height } = control.getBoundingClientRect();
      if (wholeScreen && (top < 0 || bottom > innerHeight + 0.5)) found.push(`${control.textContent} is out of sight`);
      if (Math.min(width, height) < 43.99) found.push(`${control.textContent} is small`);
      if ((control.querySelector("span")?.scrollWidth ?? 0) > width + 1) found.push(`${control.textContent} spills`);
    }
    return found;
  }, wholeScreen);
}

/** Returns where the board, the pad and the tools lie on the unscrolled page. */
function places(game: GamePage): Promise<number[][]> {
  return game.page.locator(".board, .controls button, .toolbar > *").evaluateAll((parts) =>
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
      const before = await places(game);
      for (const [name, show] of Object.entries(MESSAGES)) {
        await show(game);
        expect.soft(await flaws(game, way === "plain text"), name).toEqual([]);
        expect.soft(await places(game), name).toEqual(before);
      }
    });
  }
}
