import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_LINK, savedData } from "../support/golden.ts";

const VERSE = readFileSync(savedData("golden-game.vrs"));
const MIDWAY = GOLDEN[3]?.state as typeof GOLDEN_END;

function choose(game: GamePage, buffer: Buffer): Promise<void> {
  return game.page.locator("input[type=file]").setInputFiles({ name: "game.vrs", mimeType: "text/plain", buffer });
}

async function paste(game: GamePage, text: string): Promise<void> {
  await game.more("Open a replay");
  await game.page.getByRole("textbox").fill(text);
  await game.button("Open").click();
}

// A file's review would go on to its first mistake. These tests are of the game itself.
test.beforeEach(({ game }) => game.hold("**/weights.bin"));

const WAYS_IN: Record<string, (game: GamePage) => Promise<unknown>> = {
  "a link": (game) => game.goTo(GOLDEN_LINK),
  "a chosen file": (game) => choose(game, VERSE),
  "a UTF-16 file": (game) =>
    choose(game, Buffer.from(`\ufeff${VERSE.toString("latin1").normalize("NFD")}\r\n`, "utf16le")),
  "a dropped file": async (game) => {
    const data = { items: [], files: [savedData("golden-game-older.txt")], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await (await game.devtools()).send("Input.dispatchDragEvent", {
        type,
        data,
        ...(await game.centre(game.page.locator(".drop"))),
      });
    }
  },
  "a pasted replay": (game) => paste(game, VERSE.toString("latin1")),
  "a pasted link": (game) => paste(game, `Look (${game.url}${GOLDEN_LINK}). Good?\n`),
};

for (const [name, open] of Object.entries(WAYS_IN)) {
  test(`it opens ${name}`, async ({ game }) => {
    await game.open("replay/");
    await open(game);
    await game.expectState(GOLDEN_END);
    await expect(game.slider).toHaveValue(`${GOLDEN_END.moves}`);
  });
}

test("it opens the current game, and either way back loses nothing", async ({ game, page }) => {
  for (const back of [() => page.goBack(), () => page.getByRole("link", { name: "Back to the game" }).click()]) {
    await game.open();
    await game.play("LDRULD");
    const run = await game.state();
    await game.openReplayPage();
    await game.expectState(run);
    await back();
    await game.button("Undo").waitFor();
    await game.ready();
    await game.expectState(run);
    await game.open("replay/");
    await game.expectState(run);
  }
});

test("the slider, the keys and the jumps move through the game", async ({ game }) => {
  await game.open(`replay/${GOLDEN_LINK}`);
  await game.press("Home", "ArrowLeft", "PageUp", "ArrowRight", "ArrowRight", "ArrowLeft");
  await game.expectState({ moves: 11 });
  await expect(game.status).toContainText("Move 11 of 1,163");
  await game.slider.fill(`${MIDWAY.moves}`);
  await game.expectState(MIDWAY);
  expect(await game.drawn()).toBe(MIDWAY.board);
  await game.page.getByText("Stage by stage").click();
  await game.button(/^First 2048/).click();
  expect((await game.state()).board).toContain("b");
  await game.button("Step back").click();
  expect((await game.state()).board).not.toContain("b");
  await expect(game.page.getByRole("img", { name: "The score over the game" })).toBeVisible();
});

test("it plays and pauses, and stops at the end", async ({ game, page }) => {
  await game.installClock({ time: 0 });
  await game.open(`replay/${GOLDEN_LINK}`);
  await page.clock.pauseAt(3_600_000);
  await game.button("Play").click();
  await page.clock.runFor(600);
  await game.expectState({ moves: 2 });
  await game.button("Pause").click();
  await page.clock.runFor(600);
  await game.expectState({ moves: 2 });
  await page.clock.resume();
  await game.board.press("Space");
  await page.getByRole("combobox").selectOption("250");
  await game.expectState(GOLDEN_END);
  await expect(game.button("Play")).toBeVisible();
});

test("Play from here keeps our game's history and future, and an import's scoreboard", async ({ game }) => {
  await game.open(`replay/${GOLDEN_LINK}`);
  await game.slider.fill(`${MIDWAY.moves}`);
  await game.more("Play from here");
  await game.button("Undo").click();
  await game.ready();
  await game.play(`${GOLDEN[3]?.actions.at(-1)}${GOLDEN[4]?.actions}`);
  await game.expectState(GOLDEN[4]?.state ?? {});

  await game.open("replay/");
  await choose(game, VERSE);
  await game.expectState(GOLDEN_END);
  await game.slider.fill(`${MIDWAY.moves}`);
  await game.more("Play from here");
  await game.button(/^Bring back/).waitFor();
  await game.expectState(MIDWAY);
});

test("with no game, the page is a place to open or set up one", async ({ game, page }) => {
  await game.open("replay/");
  for (const part of [game.board, game.button("Review"), page.getByTestId("odds-up")]) await expect(part).toBeHidden();
  for (const part of [page.locator("input[type=file]"), page.getByRole("textbox")]) await expect(part).toBeInViewport();
  await game.button("Set up a board").click();
  await expect(game.board).toBeVisible();
});

test("an imported game is still there after a reload", async ({ game }) => {
  await game.open("replay/#seed=1");
  await choose(game, VERSE);
  await game.expectState(GOLDEN_END);
  await game.reload();
  await game.expectState(GOLDEN_END);
});

test("it saves a Verse file", async ({ game, page }) => {
  await game.open(`replay/${GOLDEN_LINK}`);
  const download = page.waitForEvent("download");
  await game.more("Save as Verse file");
  expect(readFileSync(await (await download).path())).toEqual(readFileSync(savedData("golden-game-ascii.vrs")));
});

test("a pasted board can be played from, and offers its link in place of a Verse file", async ({ game, page }) => {
  const board = { board: "edc1ba9187611110", score: 400_000 };
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("replay/");
  await paste(game, readFileSync(savedData("pasted/board-gamestate.json"), "utf8"));
  await game.expectState(board);
  await game.more("Save as Verse file");
  await game.button("Copy link").click();
  await expect(game.status).toHaveText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByRole("textbox", { name: "Link to copy" })).toHaveValue(link);
  await game.button("Dismiss").click();
  await game.button("Play from here").click();
  await game.button("Undo").waitFor();
  await game.expectState(board);
  await game.open(link.replace(game.url, ""));
  await game.expectState(board);
});

test("a link to the review board holds the game as soon as it is touched", async ({ game, page }) => {
  await game.open(GOLDEN_LINK);
  const link = page.locator(".toolbar").getByRole("link", { name: "Review" });
  await game.press("z");
  await link.dispatchEvent("pointerdown");
  await expect(link).toHaveAttribute("href", /^replay\/#run=1\.42\..*\.1162\..*&review$/);
});

test("a refusal leaves the way back to the game free", async ({ game, page }) => {
  await game.open("replay/#run=bad");
  await expect(game.alert).toBeVisible();
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect(page).toHaveURL(game.url);
});

test("a bad file names its cause, and the game on show stays", async ({ game }) => {
  await game.open(`replay/${GOLDEN_LINK}`);
  for (const [file, cause] of [
    ["3x3-1_00000g", "board size is 3x3"],
    ["4x4-1_00000g010", "Move 1 is illegal"],
    ["2 4 8 16\n2 4 3 16\n0 0 0 0\n0 0 0 0", "column 3 holds “3”"],
    ["<script>alert(1)</script>", "not a replay"],
    [`4x4-1_${"000".repeat(200_003)}`, "200,000 moves"],
    ["0".repeat(5_000_000), "4 MB"],
  ] as const) {
    await choose(game, Buffer.from(file));
    await expect(game.alert).toContainText(cause);
    await expect(game.alert).toBeInViewport();
    await game.expectState(GOLDEN_END);
  }
});
