// What a very long game costs: to play, to open and to seek in.

import { readFileSync } from "node:fs";
import type { CDPSession, Page } from "@playwright/test";
import { AT, GamePage } from "../support/game-page.ts";
import { savedData } from "../support/golden.ts";
import { linkMoves, runLink } from "../support/links.ts";
import { DIST, serve } from "../support/server.ts";
import { inFreshPage, metric, quantile, rounded } from "./harness.ts";

const LINK = readFileSync(savedData("long-game.link"), "utf8").trim();
const { seed, moves: MOVES } = linkMoves(LINK);
const STRETCH = 10_000;

/** Opens the game so that `memory` can see its wasm. */
async function openWatched(page: Page, url: string): Promise<void> {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      Object.assign(window, {
        wasmMemory: Object.values(made.instance.exports).find((own) => own instanceof WebAssembly.Memory),
      });
      return made;
    };
  });
  await page.goto(url);
  await page.locator("td").first().waitFor({ state: "attached" });
}

/** Collects twice, since a listener's closure is freed only after its element has been. */
async function memory(page: Page, devtools: CDPSession): Promise<Record<string, number>> {
  for (const _ of [1, 2]) {
    await devtools.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(200);
  }
  return {
    "JS heap (kB)": Math.round((await metric(devtools, "JSHeapUsedSize")) / 1000),
    "wasm memory (kB)": Math.round((await page.evaluate<number>("wasmMemory.buffer.byteLength")) / 1000),
    nodes: await metric(devtools, "Nodes"),
    listeners: await metric(devtools, "JSEventListeners"),
  };
}

/** Opens and closes the game-over dialog, by a losing move and Undo. */
export async function dialogs(): Promise<void> {
  const site = await serve(DIST);
  await inFreshPage(async (page, devtools) => {
    await openWatched(page, site.url + AT.nearEnd);
    const rows = [];
    for (let openings = 1000; openings <= 5000; openings += 1000) {
      await page.evaluate(async () => {
        for (const [index, key] of [..."az".repeat(1000)].entries()) {
          document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
          await new Promise((next) =>
            index % 20 ? scheduler.postTask(() => next(null)) : requestAnimationFrame(next),
          );
          if ((key === "a") !== Boolean(document.querySelector("[role=dialog]"))) throw new Error("a key was lost");
        }
      });
      rows.push({ openings, ...(await memory(page, devtools)) });
    }
    console.table(rows);
  });
  await site.close();
}

/** Plays the whole game by keys, with a frame after every hundred. */
function endure(url: string): Promise<void> {
  return inFreshPage(async (page, devtools) => {
    await openWatched(page, `${url}#seed=${seed}`);
    const rows = [];
    for (let from = 0; from < MOVES.length; from += STRETCH) {
      const before = await metric(devtools, "TaskDuration");
      await page.evaluate(
        async (moves) => {
          for (const [index, move] of moves.entries()) {
            document.querySelector<HTMLElement>(".result.won button")?.click();
            document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "wsad"[move], bubbles: true }));
            await new Promise((next) =>
              index % 100 ? scheduler.postTask(() => next(null)) : requestAnimationFrame(next),
            );
          }
        },
        MOVES.slice(from, from + STRETCH),
      );
      const spent = (await metric(devtools, "TaskDuration")) - before;
      rows.push({
        moves: await page.getByTestId("moves").textContent(),
        "ms a move": rounded((1000 * spent) / STRETCH),
        ...(await memory(page, devtools)),
      });
    }
    console.table(rows);
  });
}

/** Times from the input to the page showing the end of the game, and then seeks. */
function open(url: string, length: number): Promise<Record<string, number>> {
  return inFreshPage(async (page) => {
    const timed = (act: string) =>
      page.evaluate<number>(`new Promise((done) => {
        const began = performance.now();
        const changed = () => { document.body.offsetHeight; done(performance.now() - began); };
        new MutationObserver(changed).observe(document.querySelector("[data-testid=moves]"), { characterData: true, subtree: true });
        ${act};
      })`);
    const link = runLink({ seed, played: MOVES.slice(0, length) });
    const times: Record<string, number> = {};
    for (const [name, path] of [
      ["link, game", ""],
      ["link, replay", "replay/"],
    ] as const) {
      // The seed keeps the review board from opening the game that the game has just saved.
      await page.goto(`${url}${path}#seed=1`);
      await page.locator("td").first().waitFor({ state: "attached" });
      times[name] = await timed(`location.hash = "${link}"`);
    }
    const download = page.waitForEvent("download");
    await new GamePage(page, url).more("Save as Verse file");
    const verse = readFileSync(await (await download).path()).toString("base64");
    const seeks = [];
    for (let seek = 1; seek <= 100; seek++) {
      const slide = `slider.value = ${(seek * 7919) % length}; slider.dispatchEvent(new Event("input", { bubbles: true }))`;
      seeks.push(await timed(`const slider = document.querySelector("[type=range]"); ${slide}`));
    }
    await page.evaluate(`{
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob("${verse}"), (byte) => byte.charCodeAt(0))], "game.vrs"));
      document.querySelector("[type=file]").files = data.files;
    }`);
    times["Verse file"] = await timed(
      `document.querySelector("[type=file]").dispatchEvent(new Event("change", { bubbles: true }))`,
    );
    return { ...times, "seek, slowest of 100": Math.max(...seeks) };
  });
}

export async function long(): Promise<void> {
  const site = await serve(DIST);
  await endure(site.url);
  const rows: Record<string, unknown> = {};
  for (const length of [12_500, 25_000, 50_000]) {
    const runs: Record<string, number>[] = [];
    for (let run = 0; run < 5; run++) runs.push(await open(site.url, length));
    const median = (name: string) => [name, rounded(quantile(runs.map((run) => run[name] ?? Number.NaN)))];
    rows[`${length} moves`] = Object.fromEntries(Object.keys(runs[0] ?? {}).map(median));
  }
  console.log("Milliseconds, medians of 5 fresh pages");
  console.table(rows);
  await site.close();
}
