import { expect, test } from "../support/fixtures.ts";
import { AT } from "../support/game-page.ts";
import { GOLDEN } from "../support/golden.ts";

test("the golden game plays by keyboard alone, as it does natively", async ({ game }) => {
  test.slow();
  await game.open("#seed=42");
  for (const { actions, state } of GOLDEN) {
    await game.play(actions);
    expect(await game.state()).toEqual(state);
  }
  await expect(game.dialog).toContainText("Game over");
});

test("arrows and W A S D move, in either case", async ({ game }) => {
  await game.open(AT.middle);
  for (const [cell, keys] of [
    [1, ["ArrowUp", "w", "Shift+W"]],
    [4, ["ArrowLeft", "a", "A", "Shift+ArrowLeft"]],
    [13, ["ArrowDown", "s", "S"]],
    [7, ["ArrowRight", "d", "Shift+D"]],
  ] as const) {
    for (const key of keys) {
      await game.press(key);
      const { board, moves } = await game.state();
      expect([board[cell], moves], key).toEqual(["1", 1]);
      await game.press("z");
    }
  }
});

test("Z undoes, Y redoes and R restarts", async ({ game }) => {
  await game.open("#seed=42");
  const opening = await game.state();
  await game.play("L");
  const first = await game.state();
  await game.play("U");
  const second = await game.state();
  await game.press("Shift+Z");
  await game.expectState(first);
  await game.press("z", "y");
  await game.more("Redo");
  await game.expectState(second);
  await game.press("r");
  await game.expectState(opening);
});

test("keys act only while the board has focus", async ({ game }) => {
  await game.open(AT.middle);
  await game.button("Undo").focus();
  await game.press("a", "ArrowLeft");
  await game.board.focus();
  await game.board.blur();
  await game.press("d");
  await game.expectState({ moves: 0 });
});

test("a key with Ctrl, Alt or Meta, or in composition, belongs to the browser", async ({ game }) => {
  await game.open(AT.middle);
  for (const held of ["ctrlKey", "altKey", "metaKey", "isComposing"]) {
    expect(await game.sendKey({ key: "a", code: "KeyA", [held]: true }), held).toBe(false);
  }
  await game.expectState({ moves: 0 });
});

test("a letter is the one typed, or on a non-Latin layout the key's place", async ({ game }) => {
  await game.open(AT.middle);
  expect(await game.sendKey({ key: "q", code: "KeyA" })).toBe(false);
  await game.sendKey({ key: "ф", code: "KeyA" });
  await game.sendKey({ key: "δ", code: "KeyD" });
  await game.expectState({ moves: 2 });
  await game.sendKey({ key: "z", code: "KeyW" });
  await game.expectState({ moves: 1 });
});

test("a game key never scrolls, even when blocked, and nor does Space", async ({ game }) => {
  await game.open("#position=0000000000001200");
  const taken = await game.watchKeys();
  await game.press("ArrowDown", "s", "Space", "End");
  expect(await taken()).toEqual([true, true, true, false]);
  await game.expectState({ moves: 0 });
});

test("keys play only while half of the board is in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 600, height: 800 });
  await game.open(AT.middle);
  const taken = await game.watchKeys();
  const { y, height } = await game.box(game.board);
  await page.locator("footer").waitFor();
  for (const share of [0.55, 0.45]) {
    await page.evaluate((top) => scrollTo(0, top), y + share * height);
    await game.press("ArrowLeft");
  }
  expect(await taken()).toEqual([false, true]);
  await game.expectState({ moves: 1 });
});

test("a board that has lost the keys says how to give them back", async ({ game, page }) => {
  await game.open(AT.middle);
  const notice = page.getByText("Click the board, or Tab to it");
  await expect(notice).toBeHidden();
  await game.press("Tab");
  await expect(notice).toBeInViewport();
  await game.press("Shift+Tab");
  await expect(notice).toBeHidden();
  await game.board.blur();
  await expect(notice).toBeInViewport();
  await game.board.click();
  await expect(notice).toBeHidden();
});

test("a held R restarts once", async ({ game }) => {
  await game.open(AT.middle);
  await game.page.keyboard.down("r");
  await game.play("L");
  await game.page.keyboard.down("r");
  await game.expectState({ moves: 1 });
});

test("a held key never dismisses a dialog", async ({ game }) => {
  await game.open(AT.nearWin);
  await game.play("L");
  await game.press("Enter");
  await expect(game.dialog).toBeHidden();
  for (const key of ["Enter", "Space", "z"]) await game.page.keyboard.down(key);
  for (const key of ["Enter", "z", "z"]) await game.page.keyboard.down(key);
  await game.page.keyboard.down("Space");
  await game.page.keyboard.up("Space");
  await expect(game.dialog).toContainText("2048");
});

test("keys work in a dialog, and on the board once it closes", async ({ game }) => {
  await game.open(AT.nearEnd);
  await game.play("L");
  await expect(game.dialog.getByRole("link", { name: "Review" })).toBeFocused();
  await game.press("z");
  await expect(game.board).toBeFocused();
  await game.play("L");
  await game.dialogButton("New Game").press("Enter");
  await expect(game.board).toBeFocused();
});

test("the board takes focus on load without scrolling", async ({ game }) => {
  await game.open();
  await expect(game.board).toBeFocused();
  expect(await game.scrolled()).toBe(0);
});

test("the board leaves the focus with a visitor who has moved on", async ({ game, page }) => {
  const link = page.getByRole("link", { name: "Gabriele Cirulli" });
  await page.route("**/*.wasm", async (route) => {
    await link.evaluate((link) => link.focus({ preventScroll: true }));
    await route.continue();
  });
  await game.open();
  await expect(link).toBeFocused();
});

test("a click hands the keys back to the board, and a key press keeps its button", async ({ game }) => {
  await game.open(AT.middle);
  for (const name of ["Move left", "Undo", "Restart", "New Game", "Hint"]) {
    await game.button(name).click();
    await expect(game.board).toBeFocused();
    await game.button(name).press("Enter");
    await expect(game.button(name)).toBeFocused();
  }
});

test("5,000 keys with no pause lose none, and leave the tiles drawn as they stand", async ({ game }) => {
  test.slow();
  await game.open("#seed=42");
  const moves = GOLDEN.slice(0, 11)
    .map(({ actions }) => actions)
    .join("");
  // Every key is a move or an undo that counts, so a single lost one changes the end.
  const keys = [...moves].map((letter, index) => `${letter}Z`.repeat(index < 500 ? 3 : 2) + letter).join("");
  expect(keys.length).toBe(5000);
  await game.type(keys);
  const state = GOLDEN[10]?.state;
  expect(await game.state()).toEqual(state);
  expect(await game.drawn()).toBe(state?.board);
});

test("a key's result is on the page before the next frame", async ({ game, page }) => {
  await game.open(AT.middle);
  const tiles = page.evaluate(
    () =>
      new Promise((seen) => {
        const count = () => seen(document.querySelectorAll(".tile").length);
        addEventListener("keydown", () => requestAnimationFrame(count), true);
      }),
  );
  await game.state();
  await game.play("L");
  expect(await tiles).toBe(2);
});
