// No hint, note, alert or panel hides a tile or a button, or is cut off.

import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";

/** A long hint: a reason and two dangers. */
const TIGHT = "#position=9a8b456756891340&seed=1";

const MESSAGES: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a hint": (game) =>
    game
      .button("Hint")
      .click()
      .then(() => game.hint.waitFor()),
  "a note": (game) => game.copied("Copy challenge"),
  More: (game) => game.under("More", "Redo"),
  "Earlier runs": (game) => game.more("Earlier runs"),
  "an alert": async (game) => {
    await game.press("Escape");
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
    const messages = shown(".note, .alert, .panel");
    if (messages.length === 0) found.push("no message is shown");
    for (const message of messages) {
      const box = message.getBoundingClientRect();
      if (message.scrollWidth > box.width + 1 || message.scrollHeight > box.height + 1)
        found.push(`${message.className} spills`);
      const fits = box.top > -1 && box.bottom < innerHeight + 1;
      if (!fits && (wholeScreen || !message.matches(".panel"))) found.push(`${message.className} is out of sight`);
      for (const control of controls.filter((control) => !message.contains(control))) {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        if (left < box.right && right > box.left && top < box.bottom && bottom > box.top)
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

for (const [width, height] of [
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
      for (const [name, show] of Object.entries(MESSAGES)) {
        await show(game);
        await game.settled();
        // Enlarged text may need a scroll to reach the rest, but a message always comes into view.
        expect.soft(await flaws(game, way === "plain text"), name).toEqual([]);
      }
    });
  }
}
