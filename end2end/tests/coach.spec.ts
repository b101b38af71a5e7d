import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage, hintedOdds } from "../support/game-page.ts";

/** Notes each message that the page sends to a worker, as bytes. */
async function watchQuestions(game: GamePage): Promise<() => Promise<number[][]>> {
  await game.page.addInitScript(`{
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (bytes) { sent.push([...bytes]); post.call(this, bytes); };
  }`);
  return () => game.page.evaluate<number[][]>("sent");
}

/** It needs the test's own clock. A timer that was left running would ask the coach again. */
async function expectStopped(game: GamePage, questions: () => Promise<number[][]>): Promise<void> {
  await expect(game.page.getByRole("button", { name: "Autoplay", pressed: true })).toHaveCount(0);
  const stopped = [await game.state(), await questions()];
  await game.page.clock.runFor(5000);
  expect([await game.state(), await questions()]).toEqual(stopped);
}

test("a hint marks and says a move with a reason, moves nothing, and goes with its board", async ({ game, page }) => {
  await game.open("#position=aa00000000000000");
  await game.button("Hint").click();
  await expect(game.hint).toHaveText(/^Move (left|right) to merge two 1024s into a 2048 in the corner\. .*\.$/);
  const words = (await game.hint.textContent()) ?? "";
  await expect(game.status).toHaveText(words);
  await expect(page.locator(`.marker.advised[data-hint=${words.split(/\W/)[1]}]`)).toBeVisible();
  await game.expectState({ moves: 0 });
  await game.play("D");
  await expect(game.hint).toBeHidden();
  await expect(page.locator("[data-hint]")).toHaveCount(0);
});

test("a hint rings the tiles that it speaks of, and gives each open move's odds", async ({ game, page }) => {
  await game.open("#position=0000102143127654");
  await game.press("h");
  await expect(game.hint).toContainText("Any move but up is fine: up pulls your 128 out of its corner.");
  await expect(page.locator(".marked.v128")).toHaveText(["128"]);
  await expect(page.getByText(/^Chance to make 512: \w+ \d+%, \w+ \d+%, up \d+%\.$/)).toBeVisible();
  await game.play("L");
  await expect(page.locator(".marked")).toHaveCount(0);
  await expect(page.getByText("Chance to make 512")).toHaveCount(0);
});

test("a hint warns of a losing move with its exact odds", async ({ game }) => {
  await game.open("#position=3456456756782340");
  await game.press("h");
  await expect(game.hint).toContainText("Moving right ends the game at once 9 times in 10.");
});

test("the coach is sent the board and never the seed", async ({ game }) => {
  const questions = await watchQuestions(game);
  const sent = async (address: string) => {
    await game.open(address);
    await game.press("h");
    await expect(game.hint).toBeVisible();
    return questions();
  };
  const first = await sent("#position=2345345645672880&seed=1");
  expect(await sent("#position=2345345645672880&seed=18446744073709551615")).toEqual(first);
  expect(await sent("#position=2345345645672870&seed=1")).not.toEqual(first);
});

test("loading shows progress, play goes on, and only the latest board is answered", async ({ game, page }) => {
  const release = await game.hold("**/opening.bin");
  await game.open("#position=1234234134120000&seed=1");
  await game.press("h");
  await expect(page.getByText(/Loading the coach: \d+%/)).toBeVisible();
  await game.play("D");
  await game.expectState({ moves: 1 });
  const shown = await game.hint.evaluateHandle((hint) => {
    const shown: string[] = [];
    new MutationObserver(() => shown.push(hint.textContent)).observe(hint, { childList: true });
    return shown;
  });
  await game.press("h");
  release();
  await expect(game.hint).toBeVisible();
  expect(await shown.jsonValue()).toEqual([expect.not.stringContaining("only move")]);
});

/** Waits until `read` gives the same twice, half a second apart. */
async function stillFor(read: () => Promise<unknown>): Promise<void> {
  let last: unknown;
  const isStill = async () => {
    const before = last;
    last = await read();
    return before === last;
  };
  await expect.poll(isStill, { intervals: [500] }).toBe(true);
}

/** Returns a board whose first hint needs that file. */
const needing = (file: string): string => (file === "weights.bin" ? "#position=0000080000000000&seed=1" : AT.middle);

const OPENING = "#position=1234234134120000&seed=1";

test("the opening has the same hints before the rest of the weights has come, and only a later board waits", async ({
  game,
  page,
  site,
}) => {
  const hintAt = async (address: string) => {
    await game.goTo(address);
    return [await hintedOdds(game), await game.hint.textContent()];
  };
  const release = await game.hold("**/weights.bin");
  await game.open();
  const first = await hintAt(OPENING);
  await game.goTo(AT.nearWin);
  await game.press("h");
  await expect(page.getByText(/Loading the coach: \d+%/)).toBeVisible();
  expect(await hintAt(OPENING)).toEqual(first);

  await game.goTo(AT.nearWin);
  await game.press("h");
  release();
  await expect(game.hint).toContainText("merge two 1024s");
  expect(await hintAt(OPENING)).toEqual(first);
  expect(site.served.flatMap(({ path }) => path.match(/\w+\.bin$/) ?? [])).toEqual(["opening.bin", "weights.bin"]);
});

test("the rest of the weights is tried again when a board needs it, and only then is a failure shown", async ({
  game,
  context,
  provoked,
}) => {
  provoked.push(/Failed to load|weights/);
  await context.route("**/weights.bin", (route) => route.fulfill({ status: 500 }), { times: 2 });
  await game.open(OPENING);
  await Promise.all([context.waitForEvent("response", (response) => !response.ok()), hintedOdds(game)]);
  await game.play("D");
  await hintedOdds(game);
  await expect(game.alert).toBeHidden();
  await game.goTo(AT.nearWin);
  await game.press("h");
  await expect(game.alert).toContainText("coach could not be loaded");
  await game.button("Retry").click();
  await expect(game.hint).toContainText("merge two 1024s");
});

for (const file of ["coach.wasm", "opening.bin", "weights.bin"]) {
  test(`${file} may take 100 s, so long as it keeps coming`, async ({ game, page, site }) => {
    await game.installClock();
    await game.open(needing(file));
    const shown = new Set<string | null>();
    const between = async () => {
      await page.waitForTimeout(200);
      shown.add(await page.getByText(/Loading the coach: /).textContent());
      await page.clock.runFor(10_000);
    };
    site.drips = { path: new RegExp(`/${file}$`), between };
    await game.press("h");
    await expect(game.hint).toBeVisible();
    expect(shown.size).toBeGreaterThan(5);
  });
}

for (const file of ["worker.js", "coach.js", "coach.wasm", "opening.bin", "weights.bin"]) {
  test(`if ${file} stalls, it says so within 30 s and Retry works`, async ({ game, page, site }) => {
    await game.installClock();
    await game.open(needing(file));
    site.stalls = new RegExp(`/${file}$`);
    await game.press("h");
    await expect.poll(() => site.served.some(({ path }) => site.stalls?.test(path))).toBe(true);
    // What does arrive puts the deadline off, so the clock runs only once the percentage stands still.
    await stillFor(() => page.getByText(/Loading the coach: /).textContent());
    await page.clock.runFor(29_000);
    await expect(game.alert).toContainText("coach could not be loaded", { timeout: 5000 });
    site.stalls = undefined;
    await game.button("Retry").click();
    await expect(game.hint).toBeVisible();
  });
}

for (const [file, answer] of [
  ["worker.js", { status: 404 }],
  ["coach.wasm", { status: 404 }],
  ["opening.bin", { body: "cut short" }],
  ["weights.bin", { status: 500 }],
  ["weights.bin", { body: "cut short" }],
] as const) {
  test(`if ${file} gives ${JSON.stringify(answer)}, it says so and Retry works`, async ({
    game,
    context,
    provoked,
  }) => {
    provoked.push(/Failed to load|weights|WebAssembly|failed to fetch/i);
    await context.route(`**/${file}`, (route) => route.fulfill(answer), { times: 1 });
    await game.open(needing(file));
    await game.press("h");
    await expect(game.alert).toContainText("coach could not be loaded");
    await game.play("L");
    await game.expectState({ moves: 1 });
    await game.button("Retry").click();
    await expect(game.hint).toBeVisible();
  });
}

test("autoplay stops at the pause, can be undone, and does not count for Best", async ({ game }) => {
  await game.installClock();
  const questions = await watchQuestions(game);
  // The coach waits until the speed is set, because it wins here in a few moves.
  const release = await game.hold("**/weights.bin");
  await game.open("#position=a988000000000000&seed=1");
  await game.more("Autoplay");
  await game.button("Fast").click();
  release();
  await expect(game.dialog).toContainText("You made 2048");
  await expectStopped(game, questions);
  const { moves } = await game.state();
  await game.press("z");
  await game.expectState({ moves: moves - 1 });
  await game.play("LRUD");
  expect(await game.figure("best")).toBe(0);
});

// The Rust tests cover every input. These each reach the page by a different event.
const INPUTS: Record<string, (game: GamePage) => Promise<unknown>> = {
  "any key": (game) => game.press("x"),
  "a press on the board": (game) => game.board.click(),
  "its own button": (game) => game.button("Autoplay").press("Enter"),
  "a new address": (game) => game.goTo("#seed=5"),
};

for (const [name, input] of Object.entries(INPUTS)) {
  test(`${name} stops autoplay`, async ({ game }) => {
    await game.installClock();
    const questions = await watchQuestions(game);
    await game.open("#seed=42");
    await game.more("Autoplay");
    await expect.poll(() => game.figure("moves")).toBeGreaterThan(2);
    await input(game);
    await expectStopped(game, questions);
  });
}

test("autoplay shows its speed, takes another by keyboard, and keeps the screen awake", async ({ game, page }) => {
  await page.addInitScript(`window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });`);
  await game.open("#seed=42");
  await game.more("Autoplay");
  const speed = page.getByRole("group", { name: "Speed" }).getByRole("button", { pressed: true });
  await expect(speed).toHaveText("Normal");
  await game.press("+");
  await expect(speed).toHaveText("Fast");
  await game.press("Tab", "Tab");
  await game.button("Slow").press("Enter");
  await expect(speed).toHaveText("Slow");
  expect(await page.evaluate("locks")).toBe(1);
  await game.press("Escape");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
  await expect(game.board).toBeFocused();
});

test("the coach is silent until it is switched on, then grades each move and offers to undo a mistake", async ({
  game,
  page,
  site,
}) => {
  await game.open("#position=3456456756782340&seed=1");
  await game.press("ArrowDown", "z");
  await game.more();
  await expect(page.getByRole("switch", { name: "Coach" })).not.toBeChecked();
  expect(site.served.filter(({ path }) => path.startsWith("coach-"))).toEqual([]);
  await page.getByRole("switch", { name: "Coach" }).click();
  await game.closeMenu();

  const release = await game.hold("**/{opening,weights}.bin");
  await game.play("D");
  await game.expectState({ moves: 1 });
  release();
  await expect(page.getByText("Loading the coach")).toHaveCount(0);
  await expect(page.locator(".messages .note:not(:empty)")).toHaveCount(0);
  await expect(game.status).toContainText("New ");

  await game.open("#position=0a961b8313413423&seed=1");
  await game.play("L");
  await expect(game.status).toHaveText(/^(Mistake|Blunder)\. .*oving left.*\. Moving (up|down|right) was better\.$/);
  await expect(page.locator(".mistaken .note").getByText(/was better/)).toHaveCSS("color", "rgb(179, 34, 26)");
  await expect(game.button("Undo")).toHaveClass(/advised/);
  await game.button("Undo").click();
  await expect(page.locator("button.advised")).toHaveCount(0);
});

test("with Coach on, the blunder that ends the game gets its remark", async ({ game }) => {
  await game.open("#position=2321243276439764&seed=1");
  await game.more("Coach");
  await game.closeMenu();
  await game.play("D");
  await expect(game.dialog).toContainText(/Blunder\. Moving down ends the game .* was better\./, { timeout: 30_000 });
});
