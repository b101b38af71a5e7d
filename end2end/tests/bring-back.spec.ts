import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK } from "../support/golden.ts";

const { actions, state: LONG_RUN } = GOLDEN[1] as (typeof GOLDEN)[number];
const OFFER = "Bring back";

async function playLongRun(game: GamePage): Promise<void> {
  await game.open("#seed=1");
  await game.goTo("#seed=42");
  await game.type(actions);
  await expect(game.button(OFFER)).toBeHidden();
}

// The Rust tests cover the buttons and runs of links. These slips depend on the browser.
const SLIPS: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a link": (game) => game.goTo("#position=1000000000000000"),
  Back: (game) => game.page.goBack(),
  "leaving and returning": (game) => game.open(),
  "R, moves, a second R and a reload": async (game) => {
    await game.press("r", "a", "s", "r");
    await game.reload();
  },
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`after ${name}, Bring back restores the game with its undo history`, async ({ game }) => {
    await playLongRun(game);
    await slip(game);
    await game.expectState({ moves: 0 });
    await game.button(OFFER).click();
    await game.expectState(LONG_RUN);
    await game.type("Z".repeat(actions.length));
    await game.expectState(GOLDEN[0]?.state ?? {});
  });
}

test("a double click brings back once, and the game that it replaced is in Your games", async ({ game, page }) => {
  await playLongRun(game);
  await game.button("New Game").click();
  await game.play("LDRU");
  const short = await game.state();
  await game.button(OFFER).dblclick();
  await game.expectState(LONG_RUN);
  await expect(game.button(OFFER)).toBeHidden();
  await expect(game.board).toBeFocused();
  await game.follow("Your games");
  await page
    .getByTestId("game")
    .filter({ hasText: `${short.moves} moves` })
    .first()
    .getByRole("link")
    .click();
  await game.button("New Game").waitFor();
  await game.expectState(short);
  await expect(game.board).toBeFocused();
});

test("Best this visit outlasts the review board, and a friend's link does not set it", async ({ game, page }) => {
  await playLongRun(game);
  await game.goTo(GOLDEN_LINK);
  await game.openReplayPage();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await game.dialog.waitFor();
  expect(await game.figure("best")).toBe(LONG_RUN.score);
});

test("what a tab stored in version 1 comes back, and is migrated", async ({ game, page }) => {
  await game.open("replay/");
  await page.evaluate((items) => Object.assign(sessionStorage, items), {
    [`2048 offer ${game.url}`]: GOLDEN_LINK.slice(5),
    [`2048 run ${game.url}`]: "1.42.0.0.0.0.4.4.yC.82193d75",
  });
  await game.open();
  await game.reload();
  expect((await page.evaluate(() => Object.keys(sessionStorage))).join()).not.toMatch(/2048 (offer|run) /);
  await game.button(OFFER).click();
  await game.expectState(GOLDEN_END);
  await game.follow("Your games");
  await expect(page.getByTestId("game")).toHaveText([/^16 .*4 moves/, /1,163 moves/]);
});

test("another tab starts clean and disturbs nothing", async ({ game, context }) => {
  await playLongRun(game);
  await game.press("r");
  await game.reload();
  const other = new GamePage(await context.newPage(), game.url);
  await other.open();
  await expect(other.button(OFFER)).toBeHidden();
  await other.play("LDRU".repeat(8));
  await other.reload();
  await game.reload();
  await expect(game.button(OFFER)).toBeVisible();
});

const BROKEN_STORAGE = {
  blocked: "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('blocked') } })",
  full: "Storage.prototype.setItem = () => { throw new Error('full') }",
};

for (const [name, script] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage never stops play, and the review board loses nothing`, async ({ game, page }) => {
    await page.addInitScript(script);
    await playLongRun(game);
    await game.press("r");
    await game.button(OFFER).click();
    await game.openReplayPage();
    await game.expectState(LONG_RUN);
    await page.getByRole("link", { name: "Back to the game" }).click();
    await game.button("Undo").waitFor();
    await game.ready();
    await game.expectState(LONG_RUN);
    await game.button("New Game").click();
    await game.button(OFFER).click();
    await game.expectState(LONG_RUN);
    await expect(game.alert).toHaveCount(0);
  });

  test(`with ${name} storage, Learn leads back to the same game`, async ({ game, page }) => {
    await page.addInitScript(script);
    await playLongRun(game);
    await game.follow("Learn");
    await game.follow("Today's puzzle");
    await game.button("Hint").waitFor();
    await page.reload();
    await game.button("Hint").waitFor();
    await game.follow("Learn");
    await game.button("Hint").waitFor({ state: "hidden" });
    await page.reload();
    await game.follow("Back to the game");
    await game.button("Undo").waitFor();
    await game.expectState(LONG_RUN);
  });
}

test("storage that gives back nonsense is told of, and never stops play", async ({ game, page }) => {
  await page.addInitScript("Storage.prototype.getItem = () => '1.\\ud800.<b>'");
  await playLongRun(game);
  await expect(game.alert).toContainText("could not be saved");
  await game.press("r");
  await game.button(OFFER).click();
  await game.expectState(LONG_RUN);
});

test("a link to Learn that carries a game leads back to that game", async ({ game }) => {
  await game.open(`learn/${GOLDEN_LINK}`);
  await game.backToGame();
  await game.expectState(GOLDEN_END);
});
