// What outlives the tab. The Rust tests cover the orders in which tabs, crashes and failing writes can come.

import { chromium, type Page } from "@playwright/test";
import { chromiumOptions, findHeadlessShell } from "../support/browsers.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";
import { listedMoves, newTab, REMEMBER } from "../support/library.ts";

const storedNames = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .map((key) => key.split(" ")[1])
      .sort(),
  );

/** Starts a browser on this test's own profile, without the flag that hides the History API's throttle. */
async function launch(url: string): Promise<GamePage> {
  const browser = await chromium.launchPersistentContext(test.info().outputPath("profile"), {
    ...chromiumOptions(findHeadlessShell()),
    ignoreDefaultArgs: ["--disable-ipc-flooding-protection", "--disable-back-forward-cache"],
    serviceWorkers: "block",
  });
  return new GamePage(await browser.newPage(), url);
}

async function restart(game: GamePage): Promise<GamePage> {
  await game.page.goto("about:blank");
  await game.page.context().close();
  const next = await launch(game.url);
  await next.open();
  return next;
}

test("the games and the best outlast a restart of the browser, but only if the player has asked", async ({ site }) => {
  let game = await launch(site.url);
  await game.open();
  await game.play("LDRU");

  game = await restart(game);
  expect([await game.figure("moves"), await storedNames(game.page)]).toEqual([0, []]);
  await game.play("LDRU".repeat(6));
  const first = await game.state();
  await game.set(REMEMBER);
  await game.button("New Game").click();
  await game.play("LDRU");
  const [second, best] = [await game.state(), await game.figure("best")];
  await expect.poll(() => listedMoves(game)).toEqual([second.moves, first.moves]);

  game = await restart(game);
  expect([await game.state(), await game.figure("best")]).toEqual([second, best]);
  await expect(game.page.getByText("Best", { exact: true })).toBeVisible();
  await game.page.context().close();
});

test("a browser that is killed in mid-game has kept every move", async ({ site }) => {
  const game = await launch(site.url);
  await game.open("#seed=42");
  await game.set(REMEMBER);
  await game.play(`${GOLDEN[1]?.actions}`);
  const played = await game.state();
  await expect.poll(() => listedMoves(game)).toEqual([played.moves]);
  const session = await game.page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const closed = game.page.context().waitForEvent("close");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await closed;

  const next = await launch(site.url);
  await next.open();
  await next.expectState(played);
  await next.page.context().close();
});

test("with storage blocked and history writes throttled, quick keys and a trip through Learn rewind nothing", async ({
  site,
}) => {
  const game = await launch(site.url);
  await game.page.addInitScript(`for (const name of ["sessionStorage", "localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new Error("blocked") } })`);
  await game.open("#seed=42");
  // Each Restart writes to the history entry, and the browser drops all but the first 200 in ten seconds.
  await game.press(..."ar".repeat(120));
  await game.type(
    GOLDEN.slice(1, 9)
      .map(({ actions }) => actions)
      .join(""),
  );
  const played = await game.state();
  expect(played.moves).toBeGreaterThan(330);
  await game.reload();
  await game.expectState(played);
  await game.follow("Learn");
  await game.backToGame();
  await game.play("LDRU");
  const later = await game.state();
  await game.page.evaluate(() => void setTimeout(() => history.go(-2), 50));
  await game.page.waitForTimeout(1000);
  await game.ready();
  await game.expectState(later);
  await game.page.context().close();
});

test("the browser is asked to keep the storage", async ({ game, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.asked = true)");
  await game.open();
  expect(await page.evaluate("window.asked")).toBeUndefined();
  await game.set(REMEMBER);
  expect(await page.evaluate("window.asked")).toBe(true);
});

test("three tabs that play on from one board at once lose none of each other's moves", async ({ game }) => {
  await game.open("#seed=7");
  await game.play("LDRU");
  await game.set(REMEMBER);
  await expect.poll(() => listedMoves(game)).toEqual([4]);
  const tabs = [game, await newTab(game), await newTab(game)];
  await Promise.all(tabs.map((tab, place) => tab.type("LDRU".repeat(3 + 2 * place))));
  const states = await Promise.all(tabs.map((tab) => tab.state()));
  await expect
    .poll(async () => (await listedMoves(game)).sort((a, b) => a - b))
    .toEqual(states.map(({ moves }) => moves));
  for (const tab of tabs) await tab.reload();
  expect(await Promise.all(tabs.map((tab) => tab.state()))).toEqual(states);
});

test("Back to the game finds what another tab has played since", async ({ game }) => {
  await game.open("#seed=7");
  await game.set(REMEMBER);
  await game.play("LDRU");
  await game.follow("Learn");
  const other = await newTab(game);
  await other.play("LDRU".repeat(3));
  const played = await other.state();
  await expect.poll(() => listedMoves(game)).toEqual([played.moves]);
  await game.backToGame();
  await game.expectState(played);
});

test("turning it on keeps the games of every open tab, and turning it off asks and leaves each its own", async ({
  game,
  page,
}) => {
  await game.open(AT.middle);
  await game.play("LD");
  const other = await newTab(game, AT.middle);
  await other.play("RDL");
  await game.set(REMEMBER);
  await expect.poll(() => listedMoves(game)).toEqual([3, 2]);
  await game.more("Settings", REMEMBER);
  await expect(game.menu).toContainText("delete your games");
  await game.row("Keep them").press("Enter");
  await expect(page.getByRole("switch", { name: REMEMBER })).toBeChecked();
  await game.more("Settings", REMEMBER, "Turn off and delete");
  await game.closeMenu();
  for (const [tab, moves] of [
    [game, 2],
    [other, 3],
  ] as const) {
    await expect(tab.page.getByText("Best this visit").first()).toBeVisible();
    await tab.reload();
    await tab.expectState({ moves });
  }
  await Promise.all([page, other.page].map((tab) => tab.goto("about:blank")));
  await (await newTab(game)).set(REMEMBER);
  expect(await listedMoves(game)).toEqual([]);
});

test("when the device is full the player is told, play goes on, and saving resumes", async ({ game, page }) => {
  await game.open(AT.middle);
  await game.set(REMEMBER);
  await page.evaluate(`window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") }`);
  await game.play("LDRULDRU");
  await expect(game.alert).toContainText("could not be saved");
  await page.evaluate("IDBObjectStore.prototype.put = put; 0");
  await game.play("LD");
  await expect(game.alert).toBeHidden();
  await (await newTab(game)).expectState(await game.state());
});

test("with storage blocked the player is told, and play goes on", async ({ game, page }) => {
  await page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })");
  await game.open(AT.middle);
  await game.set(REMEMBER);
  await expect(game.alert).toContainText("could not be saved");
  await game.play("LD");
  await game.expectState({ moves: 2 });
});

test("a library from a later release is told of on every page, and left as it is", async ({ game, page }) => {
  await game.open("learn/");
  await game.set(REMEMBER);
  const version = (upgrade?: number) =>
    page.evaluate(
      ([name, upgrade]) =>
        new Promise((opened) => {
          const request = indexedDB.open(name, upgrade);
          request.onsuccess = () => [opened(request.result.version), request.result.close()];
        }),
      [`2048 library ${game.url}`, upgrade] as const,
    );
  await version(2);
  for (const address of ["learn/", "replay/#games", AT.middle]) {
    await game.open(address);
    await expect(game.alert).toContainText("newer release");
  }
  await game.play("LD");
  await game.reload();
  expect([await game.figure("moves"), await version()]).toEqual([2, 2]);
});

test("what the last release remembered is moved into the library", async ({ game, page }) => {
  await game.open("learn/");
  const older = {
    preferences: "1 system normal right remember asked",
    remembered: `3 30000 0 1\n77 7 0 1 0 0 0 ${GOLDEN_LINK.slice(5)}`,
    results: "1\n42..419 20261225 5480 512 0 1 0 1",
    lessons: "1\nstars.make-room.3",
  };
  for (const [name, text] of Object.entries(older))
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`2048 ${name} ${game.url}`, text] as const);
  await page.goto("about:blank");
  const next = await newTab(game);
  await next.expectState(GOLDEN_END);
  expect([await next.figure("best"), await storedNames(next.page)]).toEqual([30_000, ["migrated", "preferences"]]);
  await next.follow("Your games");
  const rows = next.page.getByTestId("game");
  await expect(rows).toHaveText([/1,163 moves.*Review/, /5,480 25 December 2026 · result only/]);
  await expect(rows.last().getByRole("link")).toHaveCount(0);
  await next.open("learn/");
  await next.page.getByText("To 512").click();
  await expect(next.page.getByTestId("lesson").filter({ hasText: "Make room" })).toHaveAccessibleName(/3 of 3/);
});

test("it is offered from the 30th move, holds up nothing, and one press accepts", async ({ game, page }) => {
  await game.open("#seed=42");
  const { actions = "", state } = GOLDEN[1] ?? {};
  await game.type(actions.slice(0, 29));
  await expect(game.button("Keep them")).toBeHidden();
  await game.type(actions.slice(29));
  await expect(page.getByTestId("score")).toBeInViewport();
  expect(await storedNames(page)).toEqual([]);
  await game.button("Keep them").click();
  await expect(game.button("Keep them")).toBeHidden();
  await expect(game.board).toBeFocused();
  await expect.poll(() => listedMoves(game)).toEqual([state?.moves]);
});

test("an installed app remembers from the start, and offers to restore a backup while it is empty", async ({
  game,
  context,
}) => {
  await context.addInitScript(`const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query)`);
  await game.open();
  await expect(game.page.getByRole("link", { name: "Restore a backup" })).toBeInViewport();
  await game.play("LDRU");
  await expect.poll(() => listedMoves(game)).toEqual([await game.figure("moves")]);
});
