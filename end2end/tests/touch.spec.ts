import { expect, test } from "../support/fixtures.ts";
import { AT, type Finger, type GamePage, type Point } from "../support/game-page.ts";
import { GOLDEN_ENDING } from "../support/golden.ts";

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
  "a rotation": (game) => game.page.setViewportSize({ width: 700, height: 390 }),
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

test("Escape cancels a swipe on the review board too, and leaves no mode", async ({ game, page }) => {
  await game.open("replay/#position=1200000000000000&drill=128");
  await game.drag(await game.centre(), 90, 0);
  await game.press("Escape");
  await game.touch("touchEnd");
  await expect(page.getByRole("heading", { name: "Drill" })).toBeVisible();
  await game.swipe(0, 90);
  await game.expectState({ moves: 1 });
  expect((await game.state()).board.slice(12, 14)).toBe("12");
});

test("a palm makes no move as it creeps, and a finger swipes beside it", async ({ game }) => {
  await game.open(AT.middle);
  const { x, y } = await game.centre();
  const palm = (across: number, radius: number) => ({
    id: 0,
    x: x + across,
    y: y + 90,
    radiusX: radius,
    radiusY: radius,
  });
  for (const landing of [120, 10]) {
    await game.touch("touchStart", palm(40, landing));
    await game.touch("touchMove", palm(80, 120));
    await game.touch("touchStart", palm(80, 120), { id: 1, x: x - 60, y });
    await game.touch("touchMove", palm(90, 120), { id: 1, x: x - 60, y: y - 90 });
    await game.touch("touchEnd", { id: 1, x: x - 60, y: y - 90 });
    await game.touch("touchEnd");
    await game.expectState({ moves: 1 });
    expect((await game.state()).board[1]).toBe("1");
    await game.press("z");
  }
});

test("the end of the golden game plays through sloppy, overlapping touches", async ({ game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 820, height: 1106 });
  await game.open(GOLDEN_ENDING.link);
  const boxes = new Map<string, Point & { width: number; height: number }>();
  for (const [letter, name] of Object.entries({ U: "up", D: "down", L: "left", R: "right" }))
    boxes.set(letter, await game.box(game.button(`Move ${name}`)));
  let dice = 1;
  const roll = () => {
    dice = (dice * 48271) % 2147483647;
    return dice / 2147483647;
  };
  const margin = { id: 2, x: 30, y: 600 };
  let held: Finger | undefined;
  const lift = async () => {
    if (held) await game.touch("touchEnd", held);
    held = undefined;
  };

  for (const [stretch, { actions, state }] of GOLDEN_ENDING.stretches.entries()) {
    // In every other stretch, a thumb rests on the page's margin.
    const resting = stretch % 2 ? [margin] : [];
    if (resting.length) await game.touch("touchStart", margin);
    for (const letter of actions) {
      const box = boxes.get(letter);
      if (!box) {
        await lift();
        // A tap straight after those on the pad would count as one more of them.
        await page.waitForTimeout(500);
        const tap = { id: 0, ...(await game.centre(game.dialogButton("Continue"))) };
        await game.touch("touchStart", ...resting, tap);
        await game.touch("touchEnd", tap);
        await page.waitForTimeout(500);
        continue;
      }
      const from = {
        id: held?.id === 0 ? 1 : 0,
        x: box.x + 4 + roll() * (box.width - 8),
        y: box.y + 4 + roll() * (box.height - 8),
      };
      await game.touch("touchStart", ...resting, ...(held ? [held] : []), from);
      await lift();
      // It slides up to 24 px each way, and half the time is still down when the next press begins.
      held = { id: from.id, x: Math.min(819, from.x + 48 * roll() - 24), y: Math.min(1105, from.y + 48 * roll() - 24) };
      await game.touch("touchMove", ...resting, held);
      if (roll() < 0.5) await lift();
    }
    await lift();
    if (resting.length) await game.touch("touchEnd");
    await game.expectState(state);
  }
  await expect(game.dialog).toContainText("Game over");
  expect([await game.scrolled(), await page.evaluate(() => visualViewport?.scale)]).toEqual([0, 1]);
});

test("Undo counts straight after a flick, and a press that ends far away does not", async ({ game }) => {
  await game.open(AT.middle);
  const undo = await game.centre(game.button("Undo"));
  for (let flick = 0; flick < 5; flick++) {
    await game.swipe(0, -150);
    await game.expectState({ moves: 1 });
    await game.page.touchscreen.tap(undo.x, undo.y);
    await game.expectState({ moves: 0 });
  }
  await game.play("L");
  await game.swipe(0, -120, undo);
  await game.expectState({ moves: 1 });
  expect(await game.scrolled()).toBe(0);
});

test("a swipe on a dialog scrolls nothing, and Continue's tap presses nothing beneath it", async ({ game, page }) => {
  await game.open(AT.winAndJam);
  await game.play("L");
  await game.settled();
  await game.swipe(0, -160, await game.centre(game.dialog.getByRole("heading")));
  await game.dialogButton("Continue").tap();
  await game.settled();
  await expect(game.dialog).toContainText("Game over");
  expect([await game.scrolled(), page.url()]).toEqual([0, game.url + AT.winAndJam]);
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
  await expect(game.button("Undo").locator("..")).toHaveCSS("touch-action", "none");
});

test("a swipe never presses a button", async ({ game, page }) => {
  await game.open(AT.nearEnd);
  await game.play("L");
  await game.settled();
  const { x, y } = await game.centre(game.dialogButton("New Game"));
  await game.swipe(50, 0, { x: x - 25, y });
  await page.mouse.move(x - 20, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y);
  await page.mouse.up();

  // This swipe is under way as the dialog opens, and ends on the dialog's button.
  await game.press("z");
  await game.drag({ x, y }, 2, 0);
  await game.play("L");
  await game.settled();
  await game.touch("touchEnd");
  // Touches are heard in order, so a stray press would have ended this game before the tap on Undo.
  await game.dialogButton("Undo").tap();
  await expect(game.status).toHaveText("Undone. Score 0.");
  await game.expectState({ board: "9934456734564567" });
});

test("a pinch beside the game still zooms the page", async ({ game, page }) => {
  await game.open();
  const { x, y } = await game.centre(page.getByRole("heading", { level: 1 }));
  await game.touch("touchStart", { id: 0, x, y }, { id: 1, x: x + 30, y });
  for (const apart of [60, 90, 120, 150]) await game.touch("touchMove", { id: 0, x, y }, { id: 1, x: x + apart, y });
  await game.touch("touchEnd");
  await expect.poll(() => page.evaluate(() => visualViewport?.scale)).toBeGreaterThan(1.2);
});

// A headless browser has no pull-to-refresh, so a page around the game stands in for it: both get
// the part of a drag that the game's page cannot scroll by.
test("a swipe that misses the board is not passed on, so it cannot pull to refresh", async ({ game, page }) => {
  await page.route("**/around", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<meta name="viewport" content="width=device-width"><body style="margin: 300px 0 900px">
        <iframe src="${game.url}" style="width: 100%; height: 700px; border: 0"></iframe>`,
    }),
  );
  await page.goto(`${game.url}around`);
  const frame = page.frameLocator("iframe");
  await frame.locator("td").first().waitFor({ state: "attached" });
  await page.evaluate(() => scrollTo(0, 300));
  await game.swipe(0, 150, await game.centre(frame.getByRole("heading", { level: 1 })));
  await frame.getByRole("button", { name: "More" }).tap();
  expect(await game.scrolled()).toBe(300);
});
