import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage, hintedOdds } from "../support/game-page.ts";
import { GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";
import { writeNextRelease } from "../support/next-release.ts";
import { REVIEW_STATES } from "../support/review.ts";
import { DIST } from "../support/server.ts";

test.use({ serviceWorkers: "allow" });

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page: Page) => page.locator("meta[name=release]").getAttribute("content");

/** Every cached address, by cache. */
function cached(page: Page): Promise<Record<string, string[]>> {
  return page.evaluate(async () => {
    const list = async (name: string) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)];
    return Object.fromEntries(await Promise.all((await caches.keys()).map(list)));
  });
}

async function useCoach(game: GamePage): Promise<void> {
  await game.press("h");
  await expect(game.hint).toBeVisible();
  await expect.poll(async () => JSON.stringify(await cached(game.page))).toContain("weights.bin");
}

async function keptTables(page: Page): Promise<string[]> {
  return JSON.stringify(await cached(page)).match(/endgame\.bin/g) ?? [];
}

test("after one visit the game and the review board open with no network", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  site.online = false;
  await game.open(`?from=home${AT.middle}`);
  await game.play("L");
  await game.expectState({ moves: 1 });
  await game.open(`replay/index.html${GOLDEN_LINK}`);
  await game.expectState(GOLDEN_END);
  const kept = Object.values(await cached(page))
    .flat()
    .map((url) => url.replace(site.url, "").replace(/-\w{12}/, ""));
  expect(kept.sort()).toEqual([
    "",
    "game.js",
    "game.wasm",
    "icon.svg",
    "learn.js",
    "learn.wasm",
    "learn/",
    "manifest.webmanifest",
    "replay.js",
    "replay.wasm",
    "replay/",
  ]);
});

test("offline, the review board opens without its slash", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  site.online = false;
  await game.open(`replay${GOLDEN_LINK}`);
  await game.expectState(GOLDEN_END);
});

for (const [name, into] of Object.entries({
  "half its bytes": (bytes: Buffer) => bytes.subarray(0, bytes.length >> 1),
  "an HTML page": () => Buffer.from("<!doctype html><title>Not found</title>"),
})) {
  test(`a file that answers with ${name} is not kept`, async ({ game, page, site }) => {
    site.damage = { path: /^replay-.*wasm$/, into };
    await game.open();
    // The second request is the retry, after which the worker gives up.
    await expect.poll(() => site.served.filter(({ path }) => site.damage?.path.test(path)).length).toBe(2);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing?.state))
      .toBeUndefined();
    expect(Object.values(await cached(page)).flat()).toEqual([]);
    site.damage = undefined;
    await game.reload();
    await controlled(page);
    site.online = false;
    await game.open(`replay/${GOLDEN_LINK}`);
    await game.expectState(GOLDEN_END);
  });
}

const MISHAPS = {
  "is cleared": "await caches.delete(name)",
  "holds a bad copy": `const cache = await caches.open(name);
    for (const request of await cache.keys()) if (/game-/.test(request.url)) await cache.put(request, new Response("bad"))`,
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test(`a cache that ${name} is mended by the next visit`, async ({ game, page, site }) => {
    await game.open();
    await controlled(page);
    const files = async () =>
      Object.values(await cached(page))
        .flat()
        .sort();
    const whole = await files();
    await page.evaluate(`(async () => { for (const name of await caches.keys()) { ${mishap} } })()`);
    await game.reload();
    await expect.poll(files).toEqual(whole);
    site.online = false;
    await game.open(AT.middle);
    await game.play("L");
    await game.expectState({ moves: 1 });
  });
}

test("the coach works offline once it has been used", async ({ game, site }) => {
  await game.open(AT.middle);
  await useCoach(game);
  await controlled(game.page);
  site.online = false;
  await game.open(AT.middle);
  await game.press("h");
  await expect(game.hint).toBeVisible();
  await REVIEW_STATES.practice?.(game);
});

for (const when of ["before", "after"]) {
  test(`the endgame table, fetched ${when} the service worker starts, is kept`, async ({
    game,
    page,
    site,
    provoked,
  }) => {
    provoked.push(/when fetching the script/);
    if (when === "before") site.stalls = /^sw\.js$/;
    await game.open(AT.sixLarge);
    if (when === "after") await controlled(page);
    const odds = await hintedOdds(game);
    await expect.poll(() => keptTables(page)).toEqual(["endgame.bin"]);
    site.stalls = undefined;
    site.hangUp();
    await game.open(AT.middle);
    await useCoach(game);
    await controlled(page);
    site.online = false;
    await game.open(AT.sixLarge);
    expect(await hintedOdds(game)).toBe(odds);
  });
}

test("the manifest makes it installable", async ({ game, page, site }) => {
  await game.open();
  const { errors, data } = await (await game.devtools()).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display, start_url } = JSON.parse(data ?? "");
  expect([display, start_url]).toEqual(["standalone", "./"]);
  for (const { src } of icons) expect((await page.request.get(site.url + src)).ok()).toBe(true);
});

test("an update reloads no game, mixes no versions, and leaves other caches alone", async ({
  game,
  page,
  site,
  context,
}) => {
  const next = test.info().outputPath("next-release");
  writeNextRelease(next);
  const wasm = (folder: string) => readdirSync(folder).find((name) => /^game-.*wasm$/.test(name));
  expect(wasm(next)).not.toBe(wasm(DIST));
  await game.open(AT.middle);
  await page.evaluate(async () => (await caches.open("another app")).put("/theirs", new Response("theirs")));
  await controlled(page);
  await useCoach(game);
  const expert = new GamePage(await context.newPage(), game.url);
  await expert.open(AT.fiveLarge);
  const odds = await hintedOdds(expert);
  await expect.poll(() => keptTables(page)).toEqual(["endgame.bin"]);
  await game.play("LD");
  const [run, first] = [await game.state(), await release(page)];

  site.folder = next;
  await page.evaluate(async () => {
    const changed = new Promise((done) =>
      navigator.serviceWorker.addEventListener("controllerchange", () => done(null)),
    );
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  expect([await game.state(), await release(page)]).toEqual([run, first]);

  site.online = false;
  const other = new GamePage(await context.newPage(), game.url);
  const requested: string[] = [];
  other.page.on("request", (request) => requested.push(request.url().replace(site.url, "")));
  for (const address of ["replay/", AT.middle]) {
    await other.open(address);
    expect(await release(other.page)).not.toBe(first);
  }
  await useCoach(other);
  await expert.open(AT.fiveLarge);
  expect([await hintedOdds(expert), await keptTables(page)]).toEqual([odds, ["endgame.bin"]]);
  const apps = requested.filter((path) => /^(game|learn|replay)-/.test(path));
  expect(apps).toContain(wasm(next));
  expect(readdirSync(next)).toEqual(expect.arrayContaining(apps));
  await game.play("R");
  await game.expectState({ moves: 3 });
  expect((await cached(page))["another app"]).toHaveLength(1);
});

test("the service worker does not fetch the weights while the coach's worker does", async ({ game, page, site }) => {
  await game.open("#seed=1");
  await controlled(page);
  site.stalls = /weights/;
  await game.press("h");
  await expect(game.hint).toBeVisible();
  await game.type("LDRU".repeat(10));
  await game.press("h");
  await expect(game.hint).toBeVisible();
  await expect.poll(() => site.served.filter(({ path }) => path.endsWith("weights.bin"))).toHaveLength(1);
  expect(await game.figure("moves")).toBeGreaterThan(30);
});

for (const mishap of ["hangs", "stalls"] as const) {
  test(`after a request that ${mishap} under the service worker, Retry works at once`, async ({ game, page, site }) => {
    await game.installClock();
    await game.open(AT.middle);
    await controlled(page);
    site[mishap] = /opening/;
    await game.press("h");
    await expect.poll(() => page.clock.runFor(16_000).then(() => game.alert.isVisible())).toBe(true);
    site[mishap] = undefined;
    await game.button("Retry").click();
    // The browser would hold the request back for 20 s, which is longer than this waits.
    await expect(game.hint).toBeVisible();
  });
}

test("after a deployment, one reload brings the coach back, and the game with it", async ({
  game,
  page,
  site,
  provoked,
}) => {
  provoked.push(/Failed to load/);
  await game.open(AT.middle);
  await controlled(page);
  await game.play("LD");
  site.folder = test.info().outputPath("next-release");
  writeNextRelease(site.folder);
  await game.press("h");
  await expect(game.alert).toContainText("coach could not be loaded");
  await game.reload();
  await game.press("h");
  await expect(game.hint).toBeVisible();
  await game.expectState({ moves: 2 });
});

test("a version that was only partly stored does not displace the last whole one", async ({ game, page, site }) => {
  await game.open();
  await controlled(page);
  const [whole = ""] = Object.keys(await cached(page));
  await page.evaluate(async (name) => (await caches.open(name)).put("icon.svg", new Response("")), `${whole}-partial`);
  site.folder = test.info().outputPath("next-release");
  writeNextRelease(site.folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(async () => Object.keys(await cached(page))).toEqual([whole, expect.not.stringContaining(whole)]);
});

test("an update that does not fit leaves nothing behind, and the game still works offline", async ({
  game,
  page,
  site,
}) => {
  await game.open();
  await controlled(page);
  const before = await cached(page);
  const { usage = 0 } = await page.evaluate(() => navigator.storage.estimate());
  const quota = { origin: new URL(site.url).origin, quotaSize: Math.round(1.6 * usage) };
  await (await game.devtools()).send("Storage.overrideQuotaForOrigin", quota);
  site.folder = test.info().outputPath("next-release");
  writeNextRelease(site.folder);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((changed) => installing?.addEventListener("statechange", changed));
    return installing?.state;
  });
  expect([outcome, await cached(page)]).toEqual(["redundant", before]);
  site.online = false;
  await game.open(`replay/${GOLDEN_LINK}`);
  await game.expectState(GOLDEN_END);
});

for (const saveData of [false, true]) {
  test(`a game of 30 moves ${saveData ? "fetches no coach if the browser saves data" : "stores the coach"}`, async ({
    game,
    page,
    site,
  }) => {
    await page.addInitScript(
      (saveData) => Object.defineProperty(navigator, "connection", { value: { saveData } }),
      saveData,
    );
    const coachFiles = () => site.served.filter(({ path }) => path.startsWith("coach-")).length;
    await game.open("#seed=1");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.play("LDRU".repeat(6));
    expect(coachFiles()).toBe(0);
    await game.play("LDRU".repeat(3));
    await expect.poll(() => game.figure("moves")).toBeGreaterThanOrEqual(30);
    if (saveData) {
      await game.reload();
      return expect(coachFiles()).toBe(0);
    }
    await expect.poll(coachFiles).toBe(4);
    const weights = site.url + site.served.find(({ path }) => path.endsWith("weights.bin"))?.path;
    await expect.poll(() => page.evaluate(async (url) => Boolean(await caches.match(url)), weights)).toBe(true);
    site.online = false;
    await game.press("h");
    await expect(game.hint).toContainText("Move");
  });
}
