// How each wait grows with its input: files, backups, reviews, a change of language and a return to a game.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN_END, GOLDEN_LINK, savedData } from "../support/golden.ts";
import { backup, REMEMBER, recordLine } from "../support/library.ts";
import { linkMoves, runLink } from "../support/links.ts";
import { olderVerse, rpl1 } from "../support/replays.ts";
import { DIST, serve } from "../support/server.ts";
import { button, untilSaid } from "./coach.ts";
import { inFreshPage, quantile, rounded, shown } from "./harness.ts";

type Times = Record<string, number>;

const { seed, moves: MOVES } = linkMoves(readFileSync(savedData("long-game.link"), "utf8").trim());
const SIZES = [200, 2000, 20_000];

/** Returns the time from choosing a file until the page is laid out with `words` in `selector`. */
async function choose(game: GamePage, file: Buffer, selector: string, words: string): Promise<number> {
  await game.open("replay/#open");
  return game.page.evaluate(
    ({ base64, selector, words }) => {
      const [data, input] = [new DataTransfer(), document.querySelector("[type=file]") as HTMLInputElement];
      data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "chosen"));
      input.files = data.files;
      const began = performance.now();
      input.dispatchEvent(new Event("change", { bubbles: true }));
      return new Promise<number>((done, fail) => {
        const check = () => {
          const figure = document.querySelector(selector);
          if (figure?.textContent.includes(words) && figure.getBoundingClientRect()) done(performance.now() - began);
        };
        new MutationObserver(check).observe(document, { subtree: true, childList: true, characterData: true });
        setTimeout(fail, 60_000, new Error(`the page never showed ${words}`));
      });
    },
    { base64: file.toString("base64"), selector, words },
  );
}

async function files(game: GamePage, link: string, size: number): Promise<Times> {
  await game.open(`replay/${link}`);
  const download = game.page.waitForEvent("download");
  await game.more("Save as Verse file");
  const verse = readFileSync(await (await download).path(), "latin1");
  const times: Times = {};
  for (const [name, file] of Object.entries({
    "A file with a game link": Buffer.from(game.url + link),
    "A Verse file": Buffer.from(verse),
    "An older Verse file": olderVerse(verse),
    "An RPL1 file": rpl1(verse),
  })) {
    times[name] = await choose(game, file, "[data-testid=moves]", size.toLocaleString("en"));
  }
  return times;
}

async function review(game: GamePage, link: string): Promise<Times> {
  await game.open(`replay/${link}`);
  return { "A review, with loading the coach": await untilSaid(game.page, button("Review"), "Review finished") };
}

async function restore(game: GamePage, _: string, size: number): Promise<Times> {
  const count = size / 10;
  const lines = Array.from({ length: count }, (_, id) => recordLine({ id: id + 1, link: GOLDEN_LINK, ...GOLDEN_END }));
  await game.open();
  await game.set(REMEMBER);
  const words = `${count.toLocaleString("en")} games added`;
  return { "A backup of a tenth as many games": await choose(game, Buffer.from(backup(lines)), "main", words) };
}

/** Returns how long after the first paint the page first held tiles, which is 0 if they were in it. */
async function tilesAfterPaint(page: Page): Promise<number> {
  const when = async (name: string) =>
    Number(
      await (await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, name)).jsonValue(),
    );
  return Math.max(0, (await when("tiles")) - (await when("first-contentful-paint")));
}

async function comeBack(game: GamePage, link: string): Promise<Times> {
  const { page } = game;
  await page.addInitScript(() => {
    const mark = () => document.querySelector(".tile") && performance.mark("tiles");
    new MutationObserver(mark).observe(document, { subtree: true, childList: true });
  });
  await game.open(link);
  await game.play("LDRU");
  await game.reload();
  const times = { "A reload, from the first paint to the tiles": await tilesAfterPaint(page) };
  await game.more("Settings");
  const began = Date.now();
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  return { ...times, "A change of language": (await shown(page, "[lang=de] td")) - began };
}

export async function sizes(rounds = "3"): Promise<void> {
  const site = await serve(DIST);
  const samples: Record<string, number[][]> = {};
  for (let round = 0; round < Number(rounds); round++) {
    for (const [column, size] of SIZES.entries()) {
      const link = runLink({ seed, played: MOVES.slice(0, size) });
      for (const measure of [files, restore, review, comeBack]) {
        const times = await inFreshPage((page) => measure(new GamePage(page, site.url), link, size));
        for (const [name, time] of Object.entries(times)) {
          samples[name] ??= SIZES.map(() => []);
          samples[name][column]?.push(time);
        }
      }
    }
  }
  const row = (columns: number[][]) =>
    Object.fromEntries(columns.map((times, column) => [`${SIZES[column]} moves`, rounded(quantile(times))]));
  console.log(`Milliseconds, medians of ${rounds} rounds`);
  console.table(Object.fromEntries(Object.entries(samples).map(([name, columns]) => [name, row(columns)])));
  await site.close();
}
