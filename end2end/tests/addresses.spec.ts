import { expect, test } from "../support/fixtures.ts";
import { GOLDEN } from "../support/golden.ts";

const SEED_42 = GOLDEN[0]?.state ?? {};

test("a seed names a game, also when it is opened again", async ({ game }) => {
  await game.open("#seed=42");
  await game.expectState(SEED_42);
  await game.play("LU");
  await game.open("#seed=42");
  await game.expectState(SEED_42);
  await game.open("#seed=18446744073709551615");
  await expect(game.alert).toHaveCount(0);
});

test("without a seed, each game is fresh", async ({ game }) => {
  await game.open();
  const boards = new Set<string>();
  for (let run = 0; run < 6; run++) {
    boards.add((await game.state()).board);
    await (run % 2 ? game.open() : game.button("New Game").click());
  }
  expect(boards.size).toBeGreaterThan(2);
});

test("a position opens in either case, and with a seed repeats", async ({ game }) => {
  await game.open("#position=0000GH0000AB0001&seed=9");
  await game.expectState({ board: "0000gh0000ab0001", score: 0, moves: 0 });
  await game.play("LURD");
  const played = await game.state();
  expect(played.moves).toBe(4);
  await expect(game.dialog).toBeHidden();
  await game.open("#seed=9&position=0000gh0000ab0001");
  await game.play("LURD");
  await game.expectState(played);
});

// The Rust tests cover each cause. These are the ones that a browser encodes or could take for markup.
test("a bad address names its cause, and the game is playable", async ({ game }) => {
  for (const [fragment, cause] of [
    ["#seed=<img src=x>", /“<” is not a digit/],
    ["#seed=%E0%A4%A", /“%” is not a digit/],
    ["#position=é000000000000001", /not “é”/],
  ] as const) {
    await game.open(fragment);
    await expect(game.alert).toContainText(cause);
    await expect(game.alert).toBeInViewport();
    await game.play("LRUD");
    expect(await game.figure("moves")).toBeGreaterThan(0);
  }
});

test("a near miss opens what it names", async ({ game, page }) => {
  for (const address of ["#Seed=42", "#seed=42.", "#seed%3D42?utm_source=x", "replay/?seed=42", "?seed=42"]) {
    await game.open(address);
    await game.expectState(SEED_42);
  }
  await game.button("New Game").click();
  await expect(page).toHaveURL(game.url);
  await game.goTo("#AA34456734564567");
  await game.expectState({ board: "aa34456734564567" });
  await game.goTo("#position=aa00000000000000&amp;seed=1");
  expect(await game.copied("Copy challenge")).toBe(`${game.url}#position=aa00000000000000&seed=1`);
});

test("a fragment that changes takes effect, unless it is bad", async ({ game }) => {
  await game.open();
  await game.goTo("#seed=42");
  await game.expectState(SEED_42);
  await game.play("L");
  const played = await game.state();
  await game.goTo("#position=x");
  await expect(game.alert).toBeVisible();
  await game.expectState(played);
  await game.button("Dismiss").click();
  await expect(game.alert).toHaveCount(0);
});

test("an anchor scrolls, and neither it nor Back from it touches the game", async ({ game, page }) => {
  await game.open("#seed=42");
  await game.play("LU");
  await game.goTo("#faq");
  await expect(page.getByRole("heading", { name: "FAQ" })).toBeInViewport();
  await page.goBack();
  await expect(game.board).toBeInViewport();
  await game.expectState({ moves: 2 });
  await expect(game.board).toBeFocused();

  await game.open("#faq");
  await expect(page.getByRole("heading", { name: "FAQ" })).toBeInViewport();
  await expect(game.alert).toHaveCount(0);
});

test("a reload keeps the reader's place in the guide", async ({ game, page }) => {
  for (const address of ["", "#faq"]) {
    await game.open(address);
    await page.locator("footer").waitFor();
    await page.evaluate(() => scrollTo(0, 1500));
    await game.reload();
    await expect.poll(() => page.evaluate(() => scrollY), address).toBe(1500);
  }
});

test("New Game clears a game fragment, and no other", async ({ game, page }) => {
  for (const [address, left] of [
    ["?from=a#seed=42", "?from=a"],
    ["#seed=bad", ""],
    ["#faq", "#faq"],
  ]) {
    await game.open(address);
    await game.button("New Game").click();
    await expect(page).toHaveURL(game.url + left);
  }
});
