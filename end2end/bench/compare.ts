// Our build beside any other 2048, in alternation. The other must draw its tiles with class `tile`.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { DIST, type Site, serve } from "../support/server.ts";
import { inFreshPage, metric, quantile, rounded } from "./harness.ts";

const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
const PRESSES = 60;

/**
 * From the first tiles on, it presses three keys of which one must move, and marks the frame that shows
 * a third tile. A game that keeps early keys answers those; one that drops them gets more.
 */
function pressUntilAnswered(): void {
  const tiles = () => document.querySelectorAll(".tile").length;
  const press = () => {
    for (const [key, which] of [
      ["ArrowLeft", 37],
      ["ArrowDown", 40],
      ["ArrowRight", 39],
    ] as const) {
      const init = { key, which, keyCode: which, bubbles: true };
      if (tiles()) document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", init));
    }
  };
  let pressing = 0;
  new MutationObserver((_, observer) => {
    if (tiles() && !pressing) {
      pressing = window.setInterval(press, 250);
      press();
    }
    if (tiles() <= 2) return;
    observer.disconnect();
    clearInterval(pressing);
    requestAnimationFrame(() => performance.mark("answer"));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

/** A first visit at 1.6 Mbit/s and 150 ms, with the CPU slowed 4×. */
function visit(site: Site): Promise<Record<string, number>> {
  return inFreshPage(async (page, devtools) => {
    await devtools.send("Network.enable");
    const speed = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
    await devtools.send("Network.emulateNetworkConditions", { offline: false, ...speed });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(".tile")) return;
        observer.disconnect();
        requestAnimationFrame(() => performance.mark("tile"));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await page.addInitScript(pressUntilAnswered);
    site.served.length = 0;
    await page.goto(site.url, { waitUntil: "networkidle" });
    const when = async (name: string) =>
      (await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, name)).jsonValue();
    const paint = (await when("first-contentful-paint")) ?? Number.NaN;
    return {
      "First visit, gzipped (B)": site.served.reduce((sum, { bytes }) => sum + bytes, 0),
      "First paint (ms)": paint,
      // A tile that is in the page before anything is painted is not seen until then.
      "First tiles painted (ms)": Math.max(paint, (await when("tile")) ?? Number.NaN),
      "First key answered (ms)": Math.max(paint, (await when("answer")) ?? Number.NaN),
    };
  });
}

/** The main thread's CPU time for a key, with keys 100 ms apart. */
function play(site: Site): Promise<Record<string, number>> {
  return inFreshPage(async (page, devtools) => {
    await page.goto(site.url);
    await page.locator(".tile").first().waitFor({ state: "attached" });
    await page.waitForTimeout(1000);
    const before = await metric(devtools, "TaskDuration");
    const began = performance.now();
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(KEYS[press % KEYS.length] as string);
      await new Promise((next) => setTimeout(next, began + 100 * (press + 1) - performance.now()));
    }
    return { "Main thread for a move (ms)": (1000 * ((await metric(devtools, "TaskDuration")) - before)) / PRESSES };
  });
}

export async function compare(folder = "", rounds = "9"): Promise<void> {
  const other = resolve(process.env.CALLED_FROM ?? "", folder);
  if (!folder || !existsSync(join(other, "index.html")))
    throw new Error("Give the folder of another 2048, with an index.html in it.");
  const sites = [await serve(DIST), await serve(other)];
  const runs: Record<string, number>[][] = [[], []];
  for (let round = 0; round < Number(rounds); round++) {
    for (const side of round % 2 ? [1, 0] : [0, 1]) {
      runs[side]?.push({ ...(await visit(sites[side] as Site)), ...(await play(sites[side] as Site)) });
    }
  }
  const row = (name: string) => {
    const [ours = [], theirs = []] = runs.map((side) => side.map((run) => run[name] ?? Number.NaN));
    const ratios = ours.map((value, round) => value / (theirs[round] ?? Number.NaN));
    const [low, ratio, high] = [Math.min(...ratios), quantile(ratios), Math.max(...ratios)].map(rounded);
    return [
      name,
      { ours: +quantile(ours).toFixed(2), other: +quantile(theirs).toFixed(2), ratio, range: `${low} to ${high}` },
    ];
  };
  console.log(`Medians of ${rounds} rounds`);
  console.table(Object.fromEntries(Object.keys(runs[0]?.[0] ?? {}).map(row)));
  await Promise.all(sites.map((site) => site.close()));
}
