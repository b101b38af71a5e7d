// Every kind of screen, reached without reading a word, and what must hold of each in any language.

import { expect } from "@playwright/test";
import { AT, type GamePage } from "./game-page.ts";
import { loseStreak } from "./learn.ts";
import { POOR_GAME } from "./review.ts";

type Reach = (game: GamePage, folder: string) => Promise<unknown>;

/** Goes on from the screen before: presses each key, or clicks the first of each selector, and waits for an element. */
const next =
  (steps: string[], awaited: string): Reach =>
  async (game) => {
    for (const step of steps)
      await (/^\w+$/.test(step) ? game.press(step) : game.page.locator(step).first().dispatchEvent("click"));
    await game.page.locator(awaited).first().waitFor();
  };

/** Does the same from an address. */
const at =
  (address: string, steps: string[], awaited: string): Reach =>
  async (game, folder) => {
    await game.open(folder + address);
    await next(steps, awaited)(game, folder);
  };

const MORE = "[data-control=more]:visible";
const ONWARD = ".sheet .row:has(.onward)";
const LAST_ONWARD = `${ONWARD}:last-of-type`;

export const SCREENS: Record<string, Record<string, Reach>> = {
  game: {
    "a new game": at("#seed=20261225&beat=9412", [], ".challenge"),
    "a hint": at(AT.nearEnd, ["h"], ".hint:not(:empty)"),
    Today: next(["[data-control=today]"], ".sheet .primary"),
    Share: next(["Escape", MORE, ".sheet button.row"], ".preview"),
    More: next(["Escape", MORE], ".switch"),
    Settings: next([LAST_ONWARD], ".sheet select"),
    "Back up": next([ONWARD, ".sheet button.row:last-of-type"], ".sheet .question"),
    Install: next(["Escape", MORE, LAST_ONWARD, LAST_ONWARD], ".sheet ol"),
    "the question": at("#seed=1", Array(12).fill(["a", "s", "d"]).flat(), ".question"),
    "the win": at(AT.nearWin, ["ArrowLeft"], ".result"),
    "the end": at(AT.nearEnd, ["ArrowLeft"], ".result"),
    "Bring back": next(["[data-control=new-game]"], ".bring-back"),
    "a refusal": at("#seed=é", [], ".alert"),
  },
  review: {
    "a summary": at(`replay/${POOR_GAME}&review`, [], "[data-testid=ending]"),
    "a mistake": next(["Home", "n"], "[data-testid=odds-up]:not(:empty)"),
    practice: at(`replay/${POOR_GAME}&review`, [".next .primary"], "[data-mode=practice]"),
    "Set up": next([MORE, ".sheet button.row:nth-of-type(3)"], ".palette"),
    "no game": at("replay/#open", [], ".opener"),
    "a drill": at("replay/#position=0000010000000000&drill=128", [], "[data-mode=drill]"),
    "an endgame": at("replay/#endgame=snake-4096", ["ArrowUp", "ArrowRight"], "[data-testid=match]:not(:empty)"),
    "the end of a try": next([".other button"], ".try.ended"),
    "Your games": async (game, folder) => {
      await at(AT.nearEnd, ["ArrowLeft"], ".result")(game, folder);
      await at("replay/#games", [], ".games li")(game, folder);
    },
  },
  Learn: {
    "the list": at("learn/", [], ".lessons"),
    "the endgames": at("learn/#endgames", [], ".endgames"),
    "a day's puzzle": at("learn/#day=20260929", [], ".task"),
    "a demonstration": at("learn/#lesson=keep-a-spare", [], ".start"),
    "a wrong move": next(["Enter", "ArrowUp"], "[data-tone=wrong]"),
    "a streak": at("learn/#streak", [], ".streak"),
    "the end of a streak": loseStreak,
  },
};

/** Returns the words of plain letters that the page shows or speaks, apart from the languages' own names. */
export function plainWords(game: GamePage): Promise<string[]> {
  return game.page.evaluate(() => {
    const page = document.documentElement.cloneNode(true) as HTMLElement;
    for (const element of page.querySelectorAll("script, style, noscript, [data-language], [data-languages]"))
      element.remove();
    const texts = [...page.querySelectorAll("*")].flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.textContent),
      ...["aria-label", "aria-description", "aria-valuetext", "title", "placeholder"].map((name) =>
        element.getAttribute(name),
      ),
      element.matches("meta[name=description]") ? element.getAttribute("content") : "",
    ]);
    return texts.join(" ").match(/[A-Za-z]{2,}/g) ?? [];
  });
}

/** Returns the words that are split over lines, although two thirds of the screen's width would hold them. */
export function brokenWords(game: GamePage): Promise<string[]> {
  return game.page.evaluate(() => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(document.querySelector("#app") as Element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (text.parentElement?.closest(".unseen, .odds, .wordless, .pad")) continue;
      for (const { 0: word, index } of text.textContent?.matchAll(/\p{L}+/gu) ?? []) {
        const range = document.createRange();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
        const width = parts.reduce((sum, part) => sum + part.width, 0);
        if (parts.length > 1 && width < (2 * innerWidth) / 3) broken.push(word);
      }
    }
    return broken;
  });
}

/** Fails if the page scrolls sideways, words leave their box, a thing lies on the board, or the pad is out of sight. */
export async function expectToFit(game: GamePage, screen: string): Promise<void> {
  await game.settled();
  const faults = await game.page.evaluate(() => {
    const width = document.documentElement.clientWidth;
    const faults = document.documentElement.scrollWidth > width ? ["the page scrolls sideways"] : [];
    const shown = (selector: string) =>
      [...document.querySelectorAll<HTMLElement>(selector)].filter(
        (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .odds"),
      );
    for (const element of shown("button, .button, h1, h2, h3, p, dt, dd, th, td")) {
      const box = element.getBoundingClientRect();
      const isControl = element.matches("button, .button");
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      let fits = box.left > -1 && box.right < width + 1;
      while (texts.nextNode()) {
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const words = range.getBoundingClientRect();
        if (!words.width || texts.currentNode.parentElement?.closest(".unseen, .wordless, .pad")) continue;
        fits &&= words.left > box.left - 2 && words.right < box.right + 2;
        fits &&= !isControl || (words.top > box.top - 3 && words.bottom < box.bottom + 3);
      }
      if (!fits) faults.push(`“${element.textContent}” does not fit`);
    }
    const board = document.querySelector(".board")?.getBoundingClientRect();
    for (const element of board?.width ? shown(".toolbar > *, .controls button, .scoreboard, .task") : []) {
      const box = element.getBoundingClientRect();
      const overlap = (from: "left" | "top", to: "right" | "bottom") =>
        Math.min(box[to], board?.[to] ?? 0) - Math.max(box[from], board?.[from] ?? 0) > 1;
      if (overlap("left", "right") && overlap("top", "bottom")) faults.push(`“${element.textContent}” is on the board`);
    }
    for (const element of shown(".pad, [role=dialog] > .choices .primary")) {
      if (element.getBoundingClientRect().bottom + scrollY > innerHeight + 1)
        faults.push(`${element.className} is off the screen`);
    }
    return faults;
  });
  expect.soft(faults, screen).toEqual([]);
}
