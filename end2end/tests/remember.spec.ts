import { chromium, type Page } from "@playwright/test";
import { chromiumOptions, findHeadlessShell } from "../support/browsers.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";

const REMEMBER = "Remember on this device";

const stored = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .map((key) => key.split(" ")[1])
      .sort(),
  );

async function newTab(game: GamePage): Promise<GamePage> {
  const tab = new GamePage(await game.page.context().newPage(), game.url);
  await tab.open();
  return tab;
}

async function earlierRuns(game: GamePage): Promise<string[]> {
  await game.more("Earlier runs");
  const runs = await game.page.getByRole("list", { name: "Earlier runs" }).getByRole("button").allInnerTexts();
  return runs.map((run) => run.match(/(\d+) moves?/)?.[1] ?? "");
}

test("the runs and the best outlast a restart of the browser, but only if the player has asked", async ({ site }) => {
  const launch = async () => {
    const options = { ...chromiumOptions(findHeadlessShell()), serviceWorkers: "block" as const };
    const browser = await chromium.launchPersistentContext(test.info().outputPath("profile"), options);
    const game = new GamePage(await browser.newPage(), site.url);
    await game.open();
    return game;
  };
  const quit = async ({ page }: GamePage) => {
    await page.goto("about:blank");
    await page.context().close();
  };
  let game = await launch();
  await game.play("LDRU");
  await quit(game);

  game = await launch();
  expect([await game.figure("moves"), await stored(game.page)]).toEqual([0, []]);
  await game.play("LDRU".repeat(6));
  const first = await game.state();
  await game.more(REMEMBER);
  await game.button("New Game").click();
  await game.play("LDRU");
  const [second, best] = [await game.state(), await game.figure("best")];
  await quit(game);

  game = await launch();
  expect([await game.state(), await game.figure("best")]).toEqual([second, best]);
  await expect(game.page.getByText("Best", { exact: true })).toBeVisible();
  await game.button("Bring back").click();
  await game.press("z");
  await game.expectState({ moves: first.moves - 1 });
  await quit(game);
});

test("the browser is asked to keep the storage", async ({ game, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
  await game.open();
  expect(await page.evaluate("window.asked")).toBeUndefined();
  await game.more(REMEMBER);
  expect(await page.evaluate("window.asked")).toBe(true);
});

test("two tabs lose none of each other's runs", async ({ game }) => {
  await game.open(AT.middle);
  await game.play("LD");
  await game.more(REMEMBER);
  const other = await newTab(game);
  await other.expectState({ moves: 2 });
  await game.play("RU");
  await other.play("URDL");
  const moves = [await game.figure("moves"), await other.figure("moves")];
  for (const tab of [game, other]) await tab.page.goto("about:blank");
  const next = await newTab(game);
  expect([await next.figure("moves"), ...(await earlierRuns(next)).map(Number)].sort()).toEqual(moves.sort());
});

test("a reload stays with this tab's half of a run that two tabs have played on", async ({ game, page }) => {
  await game.installClock({ time: 0 });
  await game.open("#seed=7");
  await game.play("LDRU");
  await game.more(REMEMBER);
  const other = await newTab(game);
  // With the clock stopped, neither tab saves until it is left.
  await page.clock.pauseAt(600_000);
  await game.play("RD");
  await other.play("LLDD");
  await other.page.goto("about:blank");
  const own = await game.state();
  await game.reload();
  expect([await game.state(), await earlierRuns(game)]).toEqual([own, ["7"]]);
});

test("turning it on beside another tab keeps the runs of both, and goes on with its own", async ({ game }) => {
  await game.open(AT.middle);
  await game.play("LD");
  const other = await newTab(game);
  await other.goTo(AT.middle);
  await other.play("RUL");
  await other.more(REMEMBER);
  const lines = () =>
    game.page.evaluate((key) => localStorage.getItem(key)?.split("\n").length, `2048 remembered ${game.url}`);
  await expect.poll(lines).toBe(3);
  const next = await newTab(game);
  expect([await next.figure("moves"), await earlierRuns(next)]).toEqual([3, ["2"]]);
});

test("turning it off asks, deletes, and leaves each open tab its visit", async ({ game, page }) => {
  await game.open(AT.middle);
  await game.play("LD");
  await game.more(REMEMBER);
  const other = await newTab(game);
  await game.more(REMEMBER);
  await expect(game.status).toContainText("delete");
  await game.button("Keep them").click();
  expect(await stored(page)).toEqual(["preferences", "remembered"]);
  await game.more(REMEMBER);
  await game.button("Turn off and delete").click();
  for (const tab of [game, other]) {
    await expect(tab.page.getByText("Best this visit").first()).toBeVisible();
    await tab.play("R");
    await tab.reload();
    await tab.expectState({ moves: 3 });
  }
  expect(await stored(page)).toEqual(["preferences"]);
  await (await newTab(game)).expectState({ moves: 0 });
});

test("when storage fills up the player is told, play goes on, and saving resumes", async ({ game, page }) => {
  await game.open(AT.middle);
  await game.more(REMEMBER);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1)
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {}
  });
  await game.play("LDRULDRU");
  await expect(game.alert).toContainText("could not be saved");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.play("LD");
  await expect(game.alert).toBeHidden();
  await (await newTab(game)).expectState(await game.state());
});

test("with storage blocked the player is told, and play goes on", async ({ game, page }) => {
  await page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })");
  await game.open(AT.middle);
  await game.more(REMEMBER);
  await expect(game.alert).toContainText("could not be saved");
  await game.play("LD");
  await game.expectState({ moves: 2 });
});

test("with corrupt storage the player is told, and the next run is saved", async ({ game, page }) => {
  await game.open();
  await game.more(REMEMBER);
  await game.open("replay/");
  await page.evaluate((key) => localStorage.setItem(key, "3 \ud800<b>"), `2048 remembered ${game.url}`);
  const next = await newTab(game);
  await expect(next.alert).toContainText("damaged");
  await next.play("LDRU");
  const run = await next.state();
  await next.page.goto("about:blank");
  await (await newTab(game)).expectState(run);
});

test("it is offered after a run that made 512, and one press accepts", async ({ game, page }) => {
  await game.open("#position=8834456734564567&seed=1");
  await expect(game.button(REMEMBER)).toBeHidden();
  await game.play("L");
  await expect(game.button(REMEMBER)).toBeInViewport();
  await game.dialogButton("New Game").click();
  expect(await stored(page)).toEqual([]);
  await game.button(REMEMBER).click();
  await expect(game.button(REMEMBER)).toBeHidden();
  expect(await earlierRuns(await newTab(game))).toEqual(["1"]);
});
