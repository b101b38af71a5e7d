import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";

test("the golden link opens its game, and is copied unchanged", async ({ game }) => {
  await game.open(GOLDEN_LINK);
  await game.expectState(GOLDEN_END);
  expect(await game.copied("Copy link")).toBe(game.url + GOLDEN_LINK);
});

test("a link gives the same board, pause, undo history and future tiles", async ({ game, context }) => {
  await game.open(AT.nearWin);
  await game.play("DLCUR");
  const other = new GamePage(await context.newPage(), await game.copied("Copy link"));
  await other.open();
  for (const key of ["d", "s", "z", "z", "z", "z", "z", "z", "d"]) {
    for (const tab of [game, other]) await tab.press(key);
    expect(await other.state()).toEqual(await game.state());
    expect(await other.dialog.count()).toBe(await game.dialog.count());
  }
});

test("a challenge is the seed alone, and a position the board", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await game.open("#seed=42");
  await game.play(GOLDEN[1]?.actions ?? "");
  await game.button("More").click();
  expect(await game.copied("Copy challenge")).toBe(`${game.url}#seed=42`);
  await expect(page.locator(".note")).toBeInViewport({ ratio: 1 });
  await game.press("b");
  expect(await game.copied("Copy position")).toBe(`${game.url}#position=${GOLDEN[1]?.state.board}`);
});

for (const [name, clipboard] of [
  ["refused", "{ writeText: () => Promise.reject(new Error('refused')) }"],
  ["missing", "undefined"],
]) {
  test(`if the clipboard is ${name}, the link is shown`, async ({ game, page }) => {
    await page.addInitScript(`Object.defineProperty(navigator, "clipboard", { value: ${clipboard} })`);
    await page.setViewportSize({ width: 320, height: 568 });
    await game.open(GOLDEN_LINK);
    await game.button("Copy link").click();
    const field = page.getByRole("textbox", { name: "Link to copy" });
    await expect(field).toHaveValue(game.url + GOLDEN_LINK);
    await expect(field).toBeInViewport();
  });
}

test("a bad link names its cause, and the run in hand is untouched", async ({ game }) => {
  await game.open("#seed=42");
  await game.play("LU");
  const before = await game.state();
  for (const [link, cause] of [
    [GOLDEN_LINK.slice(0, 200), "cut short"],
    [GOLDEN_LINK.replace("1.42.", "1.43."), "checksum"],
    ["#run=2.whatever", "newer"],
    ["#run=1.7.1200000000000000.0.0.0.1.1.C.234967a4", "Move 1 is illegal"],
    [`#run=1.7.0.0.0.0.0.300000.${"A".repeat(100_000)}.00000000`, "200,000 moves"],
  ] as const) {
    await game.goTo(link);
    await expect(game.alert).toContainText(cause);
    await game.expectState(before);
  }
});
