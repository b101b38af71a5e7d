import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { GOLDEN } from "../support/golden.ts";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

test("a swipe makes one move, on release, along its longer axis", async ({ game }) => {
  await game.open(AT.middle);
  for (const [across, down, cell] of [
    [30, -90, 1],
    [-90, 40, 4],
    [-50, 90, 13],
    [90, -60, 7],
  ] as const) {
    await game.drag(await game.centre(), across, down);
    await game.expectState({ moves: 0 });
    await game.touch("touchEnd");
    await game.expectState({ moves: 1 });
    expect((await game.state()).board[cell]).toBe("1");
    await game.press("z");
  }
  expect(await game.scrolled()).toBe(0);
});

test("a tap or a tiny drag makes no move", async ({ game }) => {
  await game.open(AT.middle);
  await game.board.tap();
  await game.swipe(9, 4);
  await game.expectState({ moves: 0 });
});

test("a mouse and a pen drag too, and may let go off the board", async ({ game }) => {
  await game.open(AT.middle);
  const devtools = await game.devtools();
  for (const [pointerType, button, moves] of [
    ["mouse", "right", 0],
    ["mouse", "left", 1],
    ["pen", "left", 1],
  ] as const) {
    const send = (type: "mousePressed" | "mouseMoved" | "mouseReleased", at: { x: number; y: number }) =>
      devtools.send("Input.dispatchMouseEvent", { type, ...at, button, pointerType, clickCount: 1 });
    const end = await game.centre(game.button("Restart"));
    await send("mousePressed", await game.centre());
    await send("mouseMoved", end);
    await send("mouseReleased", end);
    await game.expectState({ moves });
    await game.press("z");
  }
});

test("a second finger can neither take over nor commit the swipe, and nothing zooms", async ({ game, page }) => {
  await game.open(AT.middle);
  const { x, y } = await game.centre();
  const first = { id: 0, x: x - 80, y };
  await game.touch("touchStart", { id: 0, x, y });
  await game.touch("touchMove", first);
  await game.touch("touchStart", first, { id: 1, x: x + 30, y });
  await game.touch("touchMove", first, { id: 1, x: x + 30, y: y + 120 });
  await game.touch("touchEnd", { id: 1, x: x + 30, y: y + 120 });
  await game.expectState({ moves: 0 });
  await game.touch("touchEnd");
  await game.expectState({ moves: 1 });
  expect((await game.state()).board[4]).toBe("1");
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

const CANCELS: Record<string, (game: GamePage) => Promise<unknown>> = {
  Escape: (game) => game.press("Escape"),
  "loss of focus": (game) => game.board.blur(),
  "another action": (game) => game.press("z"),
  "a blocked move": (game) => game.play("U"),
  pointercancel: (game) => game.touch("touchCancel").then(() => game.touch("touchStart", { x: 5, y: 5 })),
};

for (const [name, cancel] of Object.entries(CANCELS)) {
  test(`${name} cancels a swipe, and the next one works`, async ({ game }) => {
    await game.open(AT.corner);
    const before = await game.state();
    await game.drag(await game.centre(), 90, 0);
    await cancel(game);
    await game.touch("touchEnd");
    expect(await game.state()).toEqual(before);
    await game.swipe(90, 0);
    await game.expectState({ moves: 1 });
  });
}

test("the golden game plays by the buttons alone", async ({ game, page }) => {
  await game.open("#seed=42");
  const names = { U: "Move up", D: "Move down", L: "Move left", R: "Move right" };
  const places = new Map<string, { x: number; y: number }>();
  for (const [letter, name] of Object.entries(names)) places.set(letter, await game.centre(game.button(name)));
  for (const { actions, state } of GOLDEN) {
    for (const letter of actions) {
      const place = places.get(letter);
      await (place ? page.mouse.click(place.x, place.y) : game.dialogButton("Continue").tap());
    }
    await game.expectState(state);
  }
  await expect(game.dialog).toContainText("Game over");
});

test("a double tap on a button is two moves and no zoom, and the arrows work after it", async ({ game, page }) => {
  await game.open("#seed=42");
  await game.play("LULL");
  const { x, y } = await game.centre(game.button("Undo"));
  await page.touchscreen.tap(x, y);
  await page.touchscreen.tap(x, y);
  await game.expectState({ moves: 2 });
  await expect(game.board).toBeFocused();
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
  await expect(game.button("Undo")).toHaveCSS("touch-action", "manipulation");
});

test("a swipe never presses a button", async ({ game, page }) => {
  await game.open(AT.nearWin);
  await game.play("L");
  await game.settled();
  const { x, y } = await game.centre(game.dialogButton("New Game"));
  await game.swipe(50, 0, { x: x - 25, y });
  await page.mouse.move(x - 20, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y);
  await page.mouse.up();
  await expect(game.dialog).toBeVisible();

  // In flight as the dialog opens, and let go right on its button.
  await game.press("z");
  await game.drag({ x, y }, 2, 0);
  await game.play("L");
  await game.settled();
  await game.touch("touchEnd");
  await page.waitForTimeout(400);
  await expect(game.dialog).toBeVisible();
});

test("a swipe that misses the board cannot pull to refresh, and zoom stays enabled", async ({ game, page }) => {
  await game.open();
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  await expect(page.locator("meta[name=viewport]")).toHaveAttribute("content", "width=device-width, initial-scale=1");
});
