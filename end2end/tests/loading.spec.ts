import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_LINK } from "../support/golden.ts";

/** Opens the page with its wasm held back, and returns the function that lets it arrive. */
async function openEarly(game: GamePage, address = ""): Promise<() => Promise<void>> {
  const release = await game.hold("**/*.wasm");
  await game.page.goto(game.url + address, { waitUntil: "commit" });
  await game.page.locator("footer").waitFor();
  return () => {
    release();
    return game.ready();
  };
}

test("the opening tiles are painted before the app, which goes on from their seed", async ({ game, page }) => {
  const arrive = await openEarly(game);
  await expect(page.locator(".tile")).toHaveCount(2);
  const painted = await game.drawn();
  const seed = await page.locator("meta[name=seed]").getAttribute("content");
  await arrive();
  await game.expectState({ board: painted });
  expect(await game.copied("Copy challenge")).toBe(`${game.url}#seed=${seed}`);
});

for (const address of [GOLDEN_LINK, "#seed%3D42", "?seed=42"]) {
  test(`${address.slice(0, 12)} shows no other tiles first, and plays no key unseen`, async ({ game, page }) => {
    await game.open(address);
    const state = await game.state();
    await page.goto("about:blank");
    const arrive = await openEarly(game, address);
    await expect(page.locator(".tile")).toHaveCount(0);
    await game.play("LDRZ");
    await game.button("Move up").click();
    await arrive();
    expect(await game.state()).toEqual(state);
  });
}

/** What the page shows while its app is held back. */
const painted = async (game: GamePage) => ({
  board: await game.drawn(),
  score: await game.figure("score"),
  moves: await game.figure("moves"),
});

test.describe("a game that the player comes back to", () => {
  test.use({ serviceWorkers: "block" });
  const WAYS: Record<string, (game: GamePage) => Promise<unknown>> = {
    "a reload": (game) => game.page.reload({ waitUntil: "commit" }),
    "the way back from Learn": async (game) => {
      await game.page.goto(`${game.url}learn/`, { waitUntil: "commit" });
      await game.page.goto(`${game.url}#back`, { waitUntil: "commit" });
    },
    "the plain address": async (game) => {
      await game.page.goto("about:blank");
      await game.page.goto(game.url, { waitUntil: "commit" });
    },
  };
  for (const [name, comeBack] of Object.entries(WAYS)) {
    test(`is in the first paint after ${name}, and its keys are played in sight`, async ({ game, page }) => {
      await game.open(AT.nearWin);
      await game.set("Remember on this device");
      await game.board.focus();
      await game.play("LCDRDLZ");
      const [state, best] = [await game.state(), await game.figure("best")];
      const release = await game.hold("**/*.wasm");
      await comeBack(game);
      await page.locator("footer").waitFor();
      expect([await painted(game), await game.figure("best")]).toEqual([state, best]);
      await game.play("URD");
      const shown = await painted(game);
      expect(shown.moves).toBeGreaterThan(state.moves);
      release();
      await game.ready();
      await game.expectState(shown);
    });
  }

  test("is never taken from its picture", async ({ game, page }) => {
    await game.open("#seed=1");
    await game.play("LDR");
    const state = await game.state();
    const release = await game.hold("**/*.wasm");
    await page.addInitScript(
      (key) => sessionStorage.setItem(key, "bb00000000000000 1.1.1.0.1.9.9.9.0"),
      `2048 picture ${game.url}`,
    );
    await page.reload({ waitUntil: "commit" });
    await page.locator("footer").waitFor();
    await game.play("LD");
    expect(await game.figure("moves")).toBe(11);
    release();
    await game.ready();
    expect(await game.state()).toEqual(state);
  });
});

test("a position is in the first paint, and its keys are played in sight", async ({ game }) => {
  const arrive = await openEarly(game, "#position=1200000000000021");
  expect(await game.drawn()).toBe("1200000000000021");
  await game.play("DLU");
  const shown = await painted(game);
  await arrive();
  await game.expectState({ ...shown, moves: 3 });
});

test("early keys move the tiles at once, and the app goes on from that very board", async ({ game }) => {
  const [opening, first, second] = GOLDEN;
  const arrive = await openEarly(game, "#seed=42");
  expect(await game.drawn()).toBe(opening?.state.board);
  await game.type(first?.actions ?? "");
  const shown = { board: await game.drawn(), score: await game.figure("score"), moves: await game.figure("moves") };
  expect(shown).toEqual(first?.state);
  await arrive();
  await game.expectState(shown);
  await game.type(second?.actions ?? "");
  await game.expectState(second?.state ?? {});
});

test("another press waits for the app, and no move is taken while it waits", async ({ game, page }) => {
  const arrive = await openEarly(game, "?ref=blogpost#seed=42");
  await page.getByRole("heading", { level: 1 }).click();
  await game.play("UL");
  const before = await game.drawn();
  await game.play("D");
  const shown = await game.drawn();
  await game.play("ZRL");
  expect([await game.drawn(), await game.figure("moves")]).toEqual([shown, 3]);
  await arrive();
  await game.expectState({ board: before, moves: 2 });
});

test("an early New Game is carried out once the app has arrived", async ({ game }) => {
  const arrive = await openEarly(game, "#seed=42");
  await game.play("UL");
  await game.button("New Game").click();
  await game.play("D");
  await arrive();
  await game.expectState({ moves: 0 });
  await expect(game.button(/^Bring back/)).toBeVisible();
});

test("early keys are kept and played, and scroll nothing", async ({ game }) => {
  await game.open("#seed=42");
  await game.play("DDDLR");
  await game.press("z");
  const expected = await game.state();
  await game.page.goto("about:blank");

  const arrive = await openEarly(game, "#seed=42");
  const taken = await game.watchKeys();
  await game.play("DDDLR");
  expect(await taken()).toEqual(Array(5).fill(true));
  await game.press("z");
  await arrive();
  await game.expectState(expected);
  await expect(game.board).toBeFocused();
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? "by touch" : "by mouse", () => {
    test.use({ hasTouch });

    test("a press that is under way as the app arrives counts once", async ({ game, page }) => {
      for (const name of ["Move left", "More"]) {
        await page.goto("about:blank");
        const arrive = await openEarly(game, AT.middle);
        const place = await game.centre(game.button(name));
        await page.mouse.move(place.x, place.y);
        await (hasTouch ? game.touch("touchStart", place) : page.mouse.down());
        await arrive();
        await (hasTouch ? game.touch("touchEnd") : page.mouse.up());
        await (name === "More" ? expect(game.menu).toBeVisible() : game.expectState({ moves: 1 }));
      }
    });
  });
}

test("early moves count after a scroll, and an early press on Learn keeps them", async ({ game, page }) => {
  const arrive = await openEarly(game, "#seed=1");
  await game.play("LDR");
  await page.getByRole("link", { name: "Learn" }).click();
  await page.evaluate(() => scrollTo(0, 900));
  await arrive();
  await game.backToGame();
  await game.expectState({ moves: 3 });
});

test("early moves outlast the reload that the page advises", async ({ game, page }) => {
  await game.open("#seed=9");
  await game.play("LDRU");
  const arrive = await openEarly(game);
  await game.play("LDRULDRULD");
  const shown = { board: await game.drawn(), moves: await game.figure("moves") };
  await page.reload({ waitUntil: "commit" });
  await page.locator("footer").waitFor();
  expect(await game.drawn()).toBe(shown.board);
  await arrive();
  await game.expectState(shown);
  await game.reload();
  await game.expectState(shown);
});

test("an early click counts once, and a button that has the focus keeps it", async ({ game }) => {
  const arrive = await openEarly(game, AT.middle);
  await game.button("Move left").click();
  await game.button("Move down").press("Enter");
  await arrive();
  await game.expectState({ moves: 2 });
  await expect(game.button("Move down")).toBeFocused();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

  test("an early swipe and a press on the pad each move the tiles at once", async ({ game }) => {
    const arrive = await openEarly(game, "#seed=42");
    await game.swipe(0, -120);
    expect(await game.figure("moves")).toBe(1);
    const board = await game.drawn();
    await game.button("Move down").tap();
    expect(await game.figure("moves")).toBe(2);
    await game.swipe(0, -20, await game.centre(game.button("Undo")));
    await arrive();
    await game.expectState({ board, moves: 1 });
  });

  test("early taps and swipes are played, and so is one under way as the app arrives", async ({ game }) => {
    const arrive = await openEarly(game, AT.middle);
    await game.swipe(0, -120);
    await game.button("Move down").tap();
    await game.swipe(0, -20, await game.centre(game.button("Move left")));
    await game.drag(await game.centre(), 90, 0);
    await arrive();
    await game.expectState({ moves: 3 });
    await game.touch("touchEnd");
    await game.expectState({ moves: 4 });
    expect(await game.scrolled()).toBe(0);
  });
});

test("a slow download gets a note, and a stalled one advice", async ({ game, page }) => {
  await page.clock.install();
  const arrive = await openEarly(game);
  const note = page.locator(".loading");
  await expect(note).toContainText("Loading the game");
  await page.clock.runFor(15_000);
  await expect(note).toContainText("Check your connection");
  await expect(note).toBeInViewport({ ratio: 1 });
  await expect(game.status).toContainText("Check your connection");
  await arrive();
  await expect(note).toHaveCount(0);
});
