import { expect, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { GOLDEN } from "../support/golden.ts";

const { actions, state: LONG_RUN } = GOLDEN[1] as (typeof GOLDEN)[number];
const OFFER = `Bring back ${LONG_RUN.score}`;

async function playLongRun(game: GamePage): Promise<void> {
  await game.open("#seed=1");
  await game.goTo("#seed=42");
  await game.play(actions);
  await expect(game.button(/^Bring back/)).toBeHidden();
}

const SLIPS: Record<string, (game: GamePage) => Promise<unknown>> = {
  Restart: (game) => game.press("r"),
  "New Game": (game) => game.button("New Game").click(),
  "a link": (game) => game.goTo("#position=1000000000000000"),
  "a reload": (game) => game.reload(),
  Back: (game) => game.page.goBack(),
  "leaving and returning": (game) => game.open(),
  "moves, a second R and two reloads": async (game) => {
    await game.press("r", "a", "s", "r", "d");
    await game.reload();
    await game.play("LDRU");
    await game.reload();
  },
};

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`after ${name}, Bring back restores the run with its undo history`, async ({ game }) => {
    await playLongRun(game);
    await slip(game);
    await game.expectState({ moves: 0 });
    await game.button(OFFER).click();
    await game.expectState(LONG_RUN);
    await game.press(...Array(actions.length).fill("z"));
    await game.expectState(GOLDEN[0]?.state ?? {});
  });
}

test("a hidden tab has saved its run, so that it may be discarded", async ({ game, page }) => {
  await playLongRun(game);
  const saved = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return Object.values(sessionStorage);
  });
  expect(saved).toEqual([expect.stringContaining(`.${LONG_RUN.moves}.${LONG_RUN.moves}.`)]);
});

test("bringing back loses nothing either", async ({ game }) => {
  await playLongRun(game);
  await game.button("New Game").click();
  await game.play("LDRU");
  const short = await game.state();
  await game.button(OFFER).click();
  await game.button(/^Bring back/).click();
  await game.expectState(short);
  await expect(game.button(OFFER)).toBeVisible();
});

test("another tab starts clean and disturbs nothing", async ({ game, context }) => {
  await playLongRun(game);
  await game.reload();
  const other = new GamePage(await context.newPage(), game.url);
  await other.open();
  await expect(other.button(/^Bring back/)).toBeHidden();
  await other.play("LDRU".repeat(8));
  await other.reload();
  await game.reload();
  await expect(game.button(OFFER)).toBeVisible();
});

const BROKEN_STORAGE = {
  blocked: "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error('blocked') } })",
  full: "Storage.prototype.setItem = () => { throw new Error('full') }",
  corrupt: "Storage.prototype.getItem = () => '1.\\ud800.<b>'",
};

for (const [name, script] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage never stops play, and the replay page loses nothing`, async ({ game, page }) => {
    await page.addInitScript(script);
    await playLongRun(game);
    await game.press("r");
    await game.button(OFFER).click();
    await page.getByRole("link", { name: "Replay", exact: true }).click();
    await game.slider.waitFor();
    await game.expectState(LONG_RUN);
    await page.getByRole("link", { name: "Back to the game" }).click();
    await game.button("Undo").waitFor();
    await game.expectState(LONG_RUN);
    await expect(game.alert).toHaveCount(0);
  });
}
