// What a large library costs, beside an empty one in the same run.

import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK, savedData } from "../support/golden.ts";
import { backup, chooseFile, REMEMBER, recordLine } from "../support/library.ts";
import { linkMoves, runLink } from "../support/links.ts";
import { DIST, serve } from "../support/server.ts";
import { inFreshPage, metric, quantile, rounded } from "./harness.ts";

const [GAMES, LONG_GAMES, LONG_MOVES] = [5000, 12, 25_000];
/** Three years of daily games, each played on its day. */
const DAYS = 1095;
const KEYS = [...GOLDEN.map(({ actions }) => actions).join("")].slice(0, 40);

type Times = Record<string, number>;

/** The long games are the latest, since the game's page reads those. */
async function fill(game: GamePage): Promise<void> {
  const { seed, moves } = linkMoves(readFileSync(savedData("long-game.link"), "utf8").trim());
  const link = runLink({ seed, played: moves.slice(0, LONG_MOVES) });
  await game.open(link);
  const long = { link, ...(await game.state()) };
  const daily = (back: number) => {
    const date = Number(new Date(Date.now() - back * 86_400_000).toLocaleDateString("sv").replaceAll("-", ""));
    return { ...GOLDEN_END, date, link: runLink({ seed: `${date}`, played: linkMoves(GOLDEN_LINK).moves }) };
  };
  const usual = { link: GOLDEN_LINK, ...GOLDEN_END };
  const lines = Array.from({ length: GAMES }, (_, index) =>
    recordLine({ id: index + 1, ...(index < DAYS ? daily(index + 1) : index < GAMES - LONG_GAMES ? usual : long) }),
  );
  await game.open("replay/#open");
  const [text, began] = [backup(lines), performance.now()];
  await chooseFile(game, text);
  await game.page.getByText("5,000 games added").first().waitFor();
  console.log(`Restoring ${text.length} B took ${rounded(performance.now() - began)} ms`);
}

/** Opens an address in a new tab, and returns the time from its first request until `selector` is laid out. */
async function untilShown(tab: Page, url: string, selector: string): Promise<number> {
  await tab.addInitScript((selector) => {
    const shown = new Promise((done) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)?.getBoundingClientRect()) return;
        observer.disconnect();
        done(performance.now());
      });
      observer.observe(document, { subtree: true, childList: true });
    });
    Object.assign(window, { shown });
  }, selector);
  await tab.goto(url);
  return tab.evaluate<number>("shown");
}

/** Returns the main thread's time for a move, and the time from its key until the device has it. */
async function play(tab: Page, devtools: CDPSession): Promise<Times> {
  const before = await metric(devtools, "TaskDuration");
  const saves = await tab.evaluate(async (keys) => {
    const begin = IDBDatabase.prototype.transaction;
    const times: number[] = [];
    for (const key of keys) {
      const began = performance.now();
      await new Promise((saved) => {
        IDBDatabase.prototype.transaction = function (...given) {
          const transaction = begin.apply(this, given);
          if (transaction.mode === "readwrite") transaction.addEventListener("complete", saved);
          return transaction;
        };
        const event = new KeyboardEvent("keydown", { key: "wsad"["UDLR".indexOf(key)], bubbles: true });
        document.activeElement?.dispatchEvent(event);
      });
      times.push(performance.now() - began);
      await new Promise((next) => setTimeout(next, 30));
    }
    return times;
  }, KEYS);
  const spent = (await metric(devtools, "TaskDuration")) - before;
  return { "A move": (1000 * spent) / KEYS.length, "A save": quantile(saves) };
}

async function visit(page: Page, url: string): Promise<Times> {
  const context = page.context();
  const tab = await context.newPage();
  const devtools = await context.newCDPSession(tab);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const start = await untilShown(tab, `${url}#seed=42`, "td");
  const played = await play(tab, devtools);
  const today = await tab.evaluate(async () => {
    const began = performance.now();
    document.querySelector<HTMLElement>("[data-control=today]")?.click();
    while (!document.querySelector(".week")?.getBoundingClientRect()) await new Promise((next) => setTimeout(next));
    return performance.now() - began;
  });
  await tab.close();
  const list = await context.newPage();
  const games = await untilShown(list, `${url}replay/#games`, "[data-testid=game]");
  await list.close();
  return { "The start": start, ...played, Today: today, "Your games": games };
}

export async function library(count = "15"): Promise<void> {
  const site = await serve(DIST);
  await inFreshPage((empty) =>
    inFreshPage(async (full) => {
      for (const page of [empty, full]) {
        const game = new GamePage(page, site.url);
        await game.open();
        await game.set(REMEMBER);
        if (page === full) await fill(game);
        // An open page would read the library again after each change.
        await page.goto("about:blank");
      }
      const rounds: Times[][] = [];
      while (rounds.length < Number(count)) rounds.push([await visit(empty, site.url), await visit(full, site.url)]);
      const row = (name: string) => {
        const median = (of: (few: number, many: number) => number) =>
          rounded(quantile(rounds.map(([few, many]) => of(Number(few?.[name]), Number(many?.[name])))));
        const [few, many] = [median((few) => few), median((_, many) => many)];
        return [name, { "empty (ms)": few, "5,000 games (ms)": many, ratio: median((few, many) => many / few) }];
      };
      console.table(Object.fromEntries(Object.keys(rounds[0]?.[0] ?? {}).map(row)));
    }),
  );
  await site.close();
}
