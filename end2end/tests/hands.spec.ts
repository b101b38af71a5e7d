// Pens, flat fingers and resting thumbs. The model's own tests cover the combinations.

import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { AT, type Finger, type GamePage } from "../support/game-page.ts";
import { atFirstMistake, comment } from "../support/review.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1106 } });

const PAGES = { "the game": AT.middle, "the review board": "replay/#position=0000010000000000&drill=128" };
const REST_MS = 600;

/** Drags one more finger, beside those that are down, and lifts it. */
async function stroke(game: GamePage, from: Finger, across: number, down: number, ...resting: Finger[]) {
  const to = { ...from, id: 0, x: from.x + across, y: from.y + down };
  await game.touch("touchStart", ...resting, { ...from, id: 0 });
  if (across || down) await game.touch("touchMove", ...resting, to);
  await game.touch("touchEnd", to);
}

async function rest(game: GamePage, at: Finger): Promise<Finger> {
  await game.touch("touchStart", { ...at, id: 1 });
  await game.page.waitForTimeout(REST_MS);
  return { ...at, id: 1 };
}

for (const [name, address] of Object.entries(PAGES)) {
  test(`${name} takes a swipe by a pen's tip or a flat finger, and from just outside the board`, async ({ game }) => {
    await game.open(address);
    const [centre, board] = [await game.centre(), await game.box(game.board)];
    await stroke(game, { ...centre, radiusX: 0.25, radiusY: 0.25 }, -90, 0);
    await game.expectState({ moves: 1 });
    await stroke(game, { ...centre, radiusX: 62, radiusY: 62 }, 0, 90);
    await game.expectState({ moves: 2 });
    await game.swipe(0, -200, { x: centre.x, y: board.y + board.height + 10 });
    await game.expectState({ moves: 3 });
    expect(await game.scrolled()).toBe(0);
  });

  test(`on ${name}, a thumb that rests and drifts blocks nothing, on the board or off it`, async ({ game }) => {
    await game.open(address);
    const [centre, board] = [await game.centre(), await game.box(game.board)];
    for (const x of [board.x + 8, 12]) {
      const drifted = { ...(await rest(game, { x, y: centre.y })), y: centre.y - 25 };
      await game.touch("touchMove", drifted);
      await stroke(game, centre, 90, 0, drifted);
      await game.expectState({ moves: 1 });
      await stroke(game, await game.centre(game.button("Undo")), 0, 0, drifted);
      await game.expectState({ moves: 0 });
      await game.touch("touchEnd");
    }
    expect([(await game.state()).moves, await game.scrolled()]).toEqual([0, 0]);
  });
}

test("a thumb that slides a little as it settles blocks nothing, and a slow drag still scrolls", async ({ game }) => {
  await game.open(AT.middle);
  const slide = async (pixels: number) => {
    const thumb = { id: 1, x: 12, y: 600 };
    await game.touch("touchStart", thumb);
    for (; thumb.y > 600 - pixels; await game.touch("touchMove", thumb)) {
      await game.page.waitForTimeout(thumb.y > 576 ? 60 : 0);
      thumb.y -= thumb.y > 576 ? 4 : 16;
    }
    return thumb;
  };
  await stroke(game, await game.centre(), 90, 0, await slide(24));
  await game.expectState({ moves: 1 });
  await game.touch("touchEnd");
  expect(await game.scrolled()).toBe(0);
  await slide(200);
  await game.touch("touchEnd");
  await expect.poll(() => game.scrolled()).toBeGreaterThan(100);
});

test("the pad takes a pen's tip and a flat finger, once each", async ({ game }) => {
  await game.open(AT.middle);
  await stroke(game, { ...(await game.centre(game.button("Move left"))), radiusX: 0.25, radiusY: 0.25 }, 0, 0);
  await game.expectState({ moves: 1 });
  await stroke(game, { ...(await game.centre(game.button("Move right"))), radiusX: 62, radiusY: 62 }, 0, 0);
  await game.expectState({ moves: 2 });
});

test("a thumb that rests on a button through some swipes does not press it as it lifts", async ({ game }) => {
  await game.open(AT.middle);
  let moves = 0;
  for (const name of ["Undo", "New Game"]) {
    const thumb = await rest(game, await game.centre(game.button(name)));
    for (const across of [-90, 90]) await stroke(game, await game.centre(), across, 0, thumb);
    await game.touch("touchEnd");
    await game.swipe(0, moves ? -90 : 90);
    moves += 3;
    await game.expectState({ moves });
  }
});

test("Copy link and Learn work beside another finger", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  await game.open(AT.middle);
  const thumb = await rest(game, { x: 12, y: 500 });
  const tap = async (button: Locator) => stroke(game, await game.centre(button), 0, 0, thumb);
  for (const name of ["More", "Share", "Copy link", "Close"]) await tap(game.button(name));
  await expect(game.status).toContainText("Link copied");
  await tap(page.getByRole("link", { name: "Learn" }));
  await page.waitForURL(/learn/);
});

test("a swipe along the bottom row after the win or the end presses nothing", async ({ game }) => {
  for (const address of [AT.nearWin, AT.nearEnd]) {
    await game.open(address);
    await game.swipe(-90, 0);
    const [board, words] = [await game.box(game.board), await game.dialog.textContent()];
    await game.settled();
    await game.swipe(120, 0, { x: board.x + board.width / 2 - 60, y: board.y + 0.92 * board.height });
    await expect(game.status).toContainText("No move");
    expect([await game.dialog.textContent(), (await game.state()).moves]).toEqual([words, 1]);
  }
});

test("a double click on the review board does not press the button that takes the place", async ({ game, page }) => {
  await atFirstMistake(game);
  for (const name of ["Summary", "Practise mistakes"]) await game.button(name).press("Enter");
  await game.button("Show the answer").dblclick();
  await expect(page.getByRole("heading", { name: /, 1 of/ })).toBeVisible();
  await page.waitForTimeout(REST_MS);
  await game.button("Next").dblclick();
  await expect(page.getByRole("heading", { name: /, 2 of/ })).toBeVisible();
  await expect(comment(game)).toContainText("You moved");
  await page.waitForTimeout(REST_MS);
  await game.button("Finish").click({ clickCount: 3 });
  await expect(page.getByRole("heading", { name: /^Next game: / })).toBeVisible();
});

test("a double click on Skip skips one moment", async ({ game, page }) => {
  await atFirstMistake(game);
  for (const name of ["Summary", "Practise mistakes"]) await game.button(name).press("Enter");
  await game.button("Skip").dblclick();
  await expect(page.getByRole("heading", { name: /, 2 of/ })).toBeVisible();
});

test("a thumb that rests on Undo for two seconds undoes nothing, and a pinch on the board moves nothing", async ({
  game,
  page,
}) => {
  await game.open(AT.middle);
  await game.play("L");
  await rest(game, await game.centre(game.button("Undo")));
  await page.waitForTimeout(2100 - REST_MS);
  await game.touch("touchEnd");
  const { x, y } = await game.centre();
  const fingers = (apart: number) => [-1, 1].map((side) => ({ id: side + 1, x: x + side * apart, y }));
  await game.touch("touchStart", ...fingers(30));
  for (const apart of [60, 120]) await game.touch("touchMove", ...fingers(apart));
  await game.touch("touchEnd");
  await game.swipe(0, 90);
  await game.expectState({ moves: 2 });
});

for (const [width, height] of [
  [768, 1024],
  [390, 760],
  [360, 560],
  [844, 390],
  [667, 375],
] as const) {
  test(`at ${width}×${height}, quick taps on the pad press nothing in the dialog that opens`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const address of ["#position=aa34456734560000&seed=1", AT.nearEnd]) {
      await game.open(address);
      const keys = await Promise.all(
        ["left", "down", "up", "right"].map((way) => game.centre(game.button(`Move ${way}`))),
      );
      const start = Date.now() / 1000;
      for (const [tap, point] of [...keys, ...keys].entries())
        for (const type of ["touchStart", "touchEnd"] as const) {
          const touchPoints = type === "touchStart" ? [point] : [];
          await (await game.devtools()).send("Input.dispatchTouchEvent", {
            type,
            touchPoints,
            timestamp: start + tap / 4,
          });
        }
      await game.press("i");
      await expect(game.status).toContainText("in 1 move.");
      await expect(game.dialog).toBeVisible();
      await expect(game.menu).toBeHidden();
    }
  });
}

test.describe("in a browser that prefers German", () => {
  test.use({ locale: "de", viewport: { width: 390, height: 664 } });

  test("a swipe from the language offer, just under the board, moves and does not scroll", async ({ game, page }) => {
    await game.open(AT.middle);
    const { x, y } = await game.box(page.locator(".language-offer a"));
    await game.swipe(0, -150, { x: x + 20, y: y + 6 });
    await game.expectState({ moves: 1 });
    expect([await game.scrolled(), page.url()]).toEqual([0, game.url + AT.middle]);
  });
});

test.describe("with keys and a mouse", () => {
  test.use({ hasTouch: false, isMobile: false, viewport: { width: 1900, height: 800 } });

  test("holding Up to scroll back from the guide plays no move", async ({ game, page }) => {
    await game.open(AT.middle);
    await page.evaluate(() => scrollTo(0, 900));
    await page.keyboard.down("ArrowUp");
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.down("ArrowUp");
    await page.keyboard.up("ArrowUp");
    await game.expectState({ moves: 0 });
    await game.play("U");
    await game.expectState({ moves: 1 });
  });

  for (const [name, address] of Object.entries(PAGES)) {
    test(`a click on the margin of ${name} leaves the keys on`, async ({ game, page }) => {
      await game.open(address);
      await page.mouse.click(5, 400);
      await game.press("a");
      await game.expectState({ moves: 1 });
    });
  }
});
