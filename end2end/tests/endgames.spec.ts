import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage, hintedOdds } from "../support/game-page.ts";
import { atFirstMistake, comment, odds } from "../support/review.ts";
import type { Site } from "../support/server.ts";

const tables = (site: Site) => site.served.flatMap(({ path }) => path.match(/endgame/) ?? []);

test("the table is fetched once, and only when the coach is asked about an endgame", async ({ game, site }) => {
  await atFirstMistake(game);
  await game.open("#position=dcb8123702100000&seed=1");
  await hintedOdds(game);
  await game.open(AT.sixLarge);
  await game.play("L");
  expect(tables(site)).toEqual([]);
  await hintedOdds(game);
  await game.play("U");
  await hintedOdds(game);
  expect(tables(site)).toEqual(["endgame"]);
  await game.goTo(AT.fiveLarge);
  await hintedOdds(game);
  expect(tables(site)).toEqual(["endgame"]);
});

test("Autoplay fetches the table from 4096 on", async ({ game, site }) => {
  await game.open("#position=c100000000000001&seed=1");
  await hintedOdds(game);
  expect(tables(site)).toEqual([]);
  await game.more("Autoplay");
  await expect.poll(async () => (await game.state()).moves).toBeGreaterThan(1);
  expect(tables(site)).toEqual(["endgame"]);
});

test("the table is within 6 MB, gzipped, and the rest of the coach within 1.5 MB", async ({ game, site }) => {
  await game.open(AT.sixLarge);
  await hintedOdds(game);
  const bytes = (files: RegExp) =>
    site.served.filter(({ path }) => files.test(path)).reduce((sum, { bytes }) => sum + bytes, 0);
  expect(tables(site)).toHaveLength(1);
  expect(bytes(/endgame/)).toBeLessThanOrEqual(6_000_000);
  expect(bytes(/^coach-(?!.*endgame)/)).toBeLessThanOrEqual(1_500_000);
});

test("a review fetches the table for its game's boards", async ({ game, page, site }) => {
  await game.open(AT.sixLarge);
  await game.play("LULU");
  await game.openReplayPage();
  await game.button("Review").click();
  await page.getByTestId("accuracy").waitFor();
  await expect(comment(game)).toBeVisible();
  expect(tables(site)).toEqual(["endgame"]);
});

/** Starts the coach, and holds its worker's long timers. The returned function runs them at once. */
async function holdWorkerTimers(game: GamePage): Promise<() => Promise<unknown>> {
  await game.open(AT.middle);
  await hintedOdds(game);
  const worker = game.page.workers().at(-1);
  await worker?.evaluate(`{
    const [set, clear] = [setTimeout, clearTimeout];
    let last = 0;
    self.held = new Map();
    self.setTimeout = (run, wait = 0) => (wait < 1000 ? set(run, wait) : (held.set(--last, run), last));
    self.clearTimeout = (timer) => held.delete(timer) || clear(timer);
  }`);
  return async () => worker?.evaluate("for (const [timer, run] of [...held]) held.delete(timer) && run()");
}

const rough = (game: GamePage) => game.page.locator(".rough:visible");

const MISHAPS: Record<string, Partial<Site>> = {
  stalls: { stalls: /endgame/ },
  "is cut short": { damage: { path: /endgame/, into: (bytes) => bytes.subarray(0, 9000) } },
  "is an error page": { damage: { path: /endgame/, into: () => Buffer.from("<!doctype html>") } },
};

for (const [name, mishap] of Object.entries(MISHAPS)) {
  test(`if the table ${name}, the coach answers without it, and later with it`, async ({ game, page, site }) => {
    await game.open(AT.sixLarge);
    const informed = await hintedOdds(game);
    Object.assign(site, mishap);
    const runTimers = await holdWorkerTimers(game);
    await game.goTo(AT.sixLarge);
    await game.press("h");
    if (mishap.stalls) {
      await expect(page.getByText(/^Loading the coach: [1-9]\d%$/)).toBeVisible();
      await expect.poll(() => runTimers().then(() => game.hint.isVisible())).toBe(true);
    }
    await expect(page.getByText(/^Chance to last/)).toBeVisible();
    await expect(page.getByText("Loading the coach")).toHaveCount(0);
    await expect(rough(game)).toBeVisible();
    await expect(game.status).toContainText("Rough figures");

    Object.assign(site, { stalls: undefined, damage: undefined });
    site.hangUp();
    await expect(async () => {
      await runTimers();
      expect(await page.getByText(/^Chance to/).textContent()).toBe(informed);
    }).toPass();
    await expect(rough(game)).toBeHidden();
  });
}

test("a review without its table is marked as rough, and Retry redoes it", async ({ game, page, site }) => {
  await game.open(AT.sixLarge);
  await game.play("LULU");
  const link = (await game.copied("Copy link")).replace(game.url, "replay/");
  const figures = async () => [await odds(game), await page.locator(".chart").innerHTML()];
  const review = async () => {
    await game.open(`${link}&review`);
    await page.getByTestId("accuracy").waitFor();
    await expect.poll(async () => (await odds(game)).join()).toContain("%");
    return figures();
  };
  const informed = await review();
  await expect(rough(game)).toBeHidden();
  Object.assign(site, MISHAPS["is cut short"]);
  expect(await review()).not.toEqual(informed);
  await game.reload();
  await expect(rough(game)).toBeVisible();
  site.damage = undefined;
  await game.button("Retry").click();
  await expect.poll(figures).toEqual(informed);
  await expect(rough(game)).toBeHidden();
});
