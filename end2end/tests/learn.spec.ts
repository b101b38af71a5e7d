import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Locator } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { feedback, hinted, loseStreak, move, pickACorner, solve, startLesson, task, tiles } from "../support/learn.ts";
import { POOR_GAME } from "../support/review.ts";
import { DIST } from "../support/server.ts";

const link = (game: GamePage, name: string): Locator => game.page.getByRole("link", { name, exact: true });
const lesson = (game: GamePage, title: string): Locator => game.page.getByTestId("lesson").filter({ hasText: title });

async function clipboard(game: GamePage, press: () => Promise<unknown>): Promise<string> {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press();
  await expect(game.status).toContainText("Copied");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("Learn is one press from the game, needs no coach, and leads back to the same game", async ({ game, site }) => {
  await game.open();
  await game.play("LDRU");
  const run = await game.state();
  await link(game, "Learn").click();
  await link(game, "Start here: Slide and merge").click();
  await expect(game.status).toContainText("Moved down. Merged 8.");
  await game.press("Enter");
  await solve(game);
  await expect(task(game)).toContainText("Make 8");
  await link(game, "Learn").click();
  await expect(lesson(game, "Slide and merge")).toBeFocused();
  // The way back is in one place on every screen, so a second click at once would be a double click.
  await link(game, "Back to the game").press("Enter");
  await game.button("New Game").waitFor();
  await game.expectState(run);
  expect(site.served.filter(({ path }) => path.includes("coach"))).toEqual([]);
});

test("a wrong move plays out and returns, and hints come in two steps", async ({ game, page }) => {
  await startLesson(game, "forced-move");
  const start = await tiles(game);
  await move(game, "left");
  await expect(feedback(game)).toContainText("no choice but to move a large tile");
  await expect.poll(() => tiles(game), { intervals: [50] }).toMatch(/256 128 64( empty){4} 2( empty){3}$/);
  await expect.poll(() => tiles(game)).toBe(start);
  await game.button("Hint").click();
  await expect(page.locator(".tile.marked")).not.toHaveCount(0);
  await expect(game.hint).not.toContainText(/up|down|left|right/);
  await game.button("Hint").click();
  await expect(game.hint).toHaveText("Move right.");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

  test("a lesson is done by swipes and taps, and earns its stars", async ({ game }) => {
    await startLesson(game, "pick-a-corner");
    const swipes: Record<string, [number, number]> = { left: [-70, 0], right: [70, 0] };
    await pickACorner(game, async (direction) => {
      const swipe = swipes[direction];
      await (swipe ? game.swipe(...swipe) : game.button(`Move ${direction}`).tap());
    });
    await expect(game.dialog).toBeInViewport({ ratio: 1 });
    await game.dialog.getByRole("link", { name: "Next lesson: Three directions" }).tap();
    await expect(task(game)).toContainText("Avoid up");
    await game.open("learn/");
    await expect(lesson(game, "Pick a corner")).toHaveAccessibleName(/3 of 3 stars/);
    await expect(link(game, "Next lesson: Slide and merge")).toBeInViewport({ ratio: 1 });
  });

  test("every demonstration and exercise fits, and the board keeps its place", async ({ game, page }) => {
    await game.open("learn/");
    const addresses = await page
      .getByTestId("lesson")
      .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
    const places = new Set<string>();
    const measure = async () => {
      places.add(JSON.stringify(await game.box(game.board)));
      const bottom = await page.locator(".lesson").evaluate((screen) => screen.getBoundingClientRect().bottom);
      expect(bottom, (await task(game).textContent()) ?? "").toBeLessThanOrEqual(560.5);
    };
    for (const address of addresses) {
      await game.goTo(address ?? "");
      await measure();
      const count = await page.locator(".steps i").count();
      for (let exercise = 0; exercise < count; exercise++) {
        // The history entry's bookmark opens any exercise.
        await page.evaluate((exercise) => {
          history.replaceState(`1 ${exercise} 0 0`, "");
          dispatchEvent(new HashChangeEvent("hashchange"));
        }, exercise);
        await expect(page.locator(".steps")).toHaveAccessibleName(`Exercise ${exercise + 1} of ${count}`);
        await measure();
      }
    }
    expect(places.size).toBe(1);
  });
});

test("stars outlast the tab, and go only when the player deletes everything", async ({ game, context }) => {
  await startLesson(game, "pick-a-corner");
  await pickACorner(game);
  const starsInNewTab = async (stars: RegExp) => {
    const tab = new GamePage(await context.newPage(), game.url);
    await tab.open("learn/");
    await expect(lesson(tab, "Pick a corner")).toHaveAccessibleName(stars);
    await tab.page.close();
  };
  await starsInNewTab(/3 of 3/);
  await game.more("Settings", "Remember", "Remember", "Turn off and delete");
  await starsInNewTab(/3 of 3/);
  await game.more("Settings", "Back up", "Delete everything", "Delete them");
  await starsInNewTab(/0 of 3/);
});

test("after Hint is pressed by keyboard, the page says why the arrows do not play", async ({ game, page }) => {
  await startLesson(game, "snake");
  await game.button("Hint").press("Enter");
  await expect(page.getByText("Click the board, or Tab to it")).toBeInViewport();
});

test("a streak goes on by itself, outlasts a reload, and ends with its explanation", async ({
  game,
  page,
  context,
}) => {
  await game.open("learn/");
  await link(game, "Puzzle streak").click();
  const streak = page.getByTestId("streak");
  await expect(streak).toHaveText("0");
  await game.button("Skip").click();
  await expect(game.button("Skip")).toBeHidden();

  const address = await clipboard(game, () => game.more("Copy link"));
  const other = new GamePage(await context.newPage(), "");
  await other.open(address);
  const first = await tiles(game);
  expect(await tiles(other)).toBe(first);
  const moves = await solve(other);
  await expect(other.dialog).toContainText(`Move ${moves.at(-1)}`);
  await other.page.close();

  for (const direction of moves) await move(game, direction);
  await expect(streak).toHaveText("1");
  await expect(feedback(game)).toBeEmpty();
  const second = await tiles(game);
  await game.reload();
  await expect(streak).toHaveText("1");
  expect(await tiles(game)).toBe(second);

  await loseStreak(game);
  await expect(game.dialog).toContainText(/Streak over: \d+ solved, your best.*oving.*Move (up|down|left|right)/);
  await expect(game.dialogButton("New streak")).toBeFocused();
  const solved = await streak.textContent();
  expect(await clipboard(game, () => game.dialogButton("Copy result").click())).toMatch(
    new RegExp(`solved ${solved} .*learn/#streak$`),
  );
  await link(game, "Learn").click();
  await expect(page.getByText(`Your best: ${solved}`)).toBeVisible();
});

test("today's puzzle is the same on that date in every time zone, and its result is kept", async ({
  browser,
  site,
}) => {
  const boards = new Set<string>();
  for (const [timezoneId, time] of [
    ["Pacific/Auckland", "2026-12-28T18:00:00Z"],
    ["America/Los_Angeles", "2026-12-30T02:00:00Z"],
  ] as const) {
    const game = new GamePage(await browser.newPage({ timezoneId, serviceWorkers: "block" }), site.url);
    await game.page.clock.setFixedTime(time);
    await game.open("learn/");
    await expect(game.page.locator(".offer").first()).toContainText("29 December 2026");
    await link(game, "Today's puzzle").press("Enter");
    await expect(game.board).toBeFocused();
    boards.add(await tiles(game));
    await solve(game);
    await expect(game.dialog).toContainText("Solved");
    await game.open("learn/");
    await expect(game.page.locator(".offer").first()).toContainText("Solved");
    await game.page.close();
  }
  expect(boards.size).toBe(1);
});

test("a review's one thing to change leads to its lesson", async ({ game }) => {
  await game.open(`replay/${POOR_GAME}&review`);
  await link(game, "Lesson").click();
  await expect(task(game)).toContainText("corner");
});

test("a bad address names its cause above the list", async ({ game }) => {
  await game.open("learn/#puzzle=9999");
  await expect(game.alert).toContainText("no puzzle “9999”");
  await lesson(game, "The snake").click();
  await expect(game.alert).toBeHidden();
});

test("the list is in the HTML, and the page with all its data is under 150 kB", async ({ browser, site }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site.url}learn/`);
  expect(await page.getByTestId("lesson").count()).toBeGreaterThanOrEqual(16);
  await expect(page.getByTestId("lesson").first()).toHaveText("Slide and merge");
  await page.close();
  const bytes = gzipSync(readFileSync(join(DIST, "learn/index.html"))).length;
  console.log(`Learn's page: ${bytes} B`);
  expect(bytes).toBeLessThan(150_000);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit to the game is enough for a puzzle", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.online = false;
    await game.open("learn/#theme=survive");
    await solve(game);
    await game.dialogButton("Next puzzle").click();
    await expect(game.button("Hint")).toBeVisible();
  });
});

const STATES: Record<string, (game: GamePage) => Promise<unknown>> = {
  "the list with an alert": (game) => game.open("learn/#theme=none"),
  "a demonstration": (game) => game.open("learn/#lesson=snake"),
  "a hint": (game) => startLesson(game, "snake").then(() => hinted(game)),
  "a wrong move": (game) => startLesson(game, "snake").then(() => move(game, "up")),
  "a finished lesson": (game) => startLesson(game, "pick-a-corner").then(() => pickACorner(game)),
  "a finished streak": (game) => game.open("learn/#streak").then(() => loseStreak(game)),
};
for (const [name, reach] of Object.entries(STATES)) {
  test(`axe finds nothing in ${name}`, async ({ game }) => {
    await reach(game);
    await expectAccessible(game);
  });
}
