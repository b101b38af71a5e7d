// The waits that a player meets after the first screen, on a slow phone and a slow connection.

import type { Page } from "@playwright/test";
import { DIST, type Site, serve } from "../support/server.ts";
import { inFreshPage, quantile, shown } from "./harness.ts";

type Figures = Record<string, number>;

const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"];

const sent = (site: Site): number => Math.round(site.served.reduce((sum, { bytes }) => sum + bytes, 0) / 1000);

/** Returns how long it takes from a visit's first request until the page has `selector`. */
async function visit(page: Page, url: string, selector: string, meanwhile?: () => Promise<void>): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  await meanwhile?.();
  return Math.round((await shown(page, selector)) - (await page.evaluate(() => performance.timeOrigin)));
}

async function firstHint(page: Page, site: Site): Promise<Figures> {
  const ask = async () => {
    await shown(page, ".tile");
    await page.keyboard.press("h");
  };
  const wait = await visit(page, site.url, "[data-testid=hint]:not(:empty)", ask);
  // The worker asks for the rest of the weights as it answers.
  site.served = site.served.filter(({ path }) => !path.endsWith("weights.bin"));
  return { "A first hint, asked for at once (ms)": wait, "Sent by then (kB)": sent(site) };
}

async function sharedPuzzle(page: Page, site: Site): Promise<Figures> {
  const wait = await visit(page, `${site.url}learn/#puzzle=412`, "[data-testid=task]");
  return { "A shared puzzle can be played (ms)": wait, "Sent for it (kB)": sent(site) };
}

/** Loses a game at that pace, and returns the wait from a press on Review to the summary. */
async function review(page: Page, site: Site, seed: number, keyMs: number): Promise<number> {
  await page.goto("about:blank");
  await visit(page, `${site.url}#seed=${seed}`, "td");
  for (let key = 0; !(await page.locator(".result").count()); key++) {
    await page.keyboard.press(KEYS[key % KEYS.length] as string);
    await page.waitForTimeout(keyMs);
  }
  const pressed = Date.now();
  await page.locator(".result a.primary").dispatchEvent("click");
  return (await shown(page, "[data-testid=ending]")) - pressed;
}

async function reviews(page: Page, site: Site, round: number): Promise<Figures> {
  return {
    "Game over to the summary, in a first game (ms)": await review(page, site, 1000 + round, 200),
    "The same with everything stored (ms)": await review(page, site, 1000 + round, 0),
  };
}

async function droppedFrames(page: Page, site: Site): Promise<Figures> {
  await visit(page, `${site.url}#seed=7`, ".settled");
  const frames = await page.evaluateHandle(() => {
    const times: number[] = [];
    const note = (time: number) => times.push(time) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return times;
  });
  const began = performance.now();
  for (let key = 0; key < 64; key++) {
    await page.keyboard.press(KEYS[key % KEYS.length] as string);
    await page.waitForTimeout(Math.max(0, began + 125 * (key + 1) - performance.now()));
  }
  const times = await frames.jsonValue();
  const due = Math.round((((times.at(-1) ?? 0) - (times[0] ?? 0)) * 60) / 1000) + 1;
  return { "Frames dropped at eight keys a second (%)": Math.round(100 * (1 - times.length / due)) };
}

async function stalledReturn(page: Page, site: Site): Promise<Figures> {
  await visit(page, `${site.url}de/`, "td");
  await page.evaluate((root) => localStorage.setItem(`2048 language ${root}`, "1 de"), site.url);
  while (!(await page.evaluate(async (url) => Boolean(await caches.match(url)), `${site.url}de/replay/`)))
    await page.waitForTimeout(200);
  site.hangs = /./;
  const wait = async (address: string) => {
    await page.goto("about:blank");
    return visit(page, site.url + address, "td");
  };
  return {
    "On a stalled connection, a stored page starts (ms)": await wait("de/"),
    "The same by the plain address (ms)": await wait(""),
  };
}

export async function waits(rounds = "3"): Promise<void> {
  const runs: Figures[] = [];
  for (let round = 0; round < Number(rounds); round++) {
    const figures: Figures = {};
    for (const measure of [firstHint, sharedPuzzle, reviews, droppedFrames, stalledReturn]) {
      const site = await serve(DIST);
      site.link = { bytesPerSecond: 200_000, latencyMs: 150 };
      const measured = await inFreshPage(async (page, devtools) => {
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        return measure(page, site, round);
      }, "allow");
      Object.assign(figures, measured);
      await site.close();
    }
    runs.push(figures);
  }
  const row = (name: string) => {
    const all = runs.map((run) => run[name] ?? Number.NaN);
    return [name, { median: quantile(all), range: `${Math.min(...all)} to ${Math.max(...all)}` }];
  };
  console.table(Object.fromEntries(Object.keys(runs[0] ?? {}).map(row)));
}
