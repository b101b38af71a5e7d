import { expect, test } from "../support/fixtures.ts";
import { comment, moveButton, odds } from "../support/review.ts";

test("a board is set up by keys or pasted, outlasts a reload, and is played from", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("replay/");
  await game.more("Set up");
  await expect(comment(game)).toContainText("The board is empty");
  await game.press(..."131072", "ArrowRight", ..."131072");
  await expect(comment(game)).toContainText("impossible");
  await game.button("Play from here").click();
  await game.press("Backspace", "4");
  await game.expectState({ board: "h200000000000000" });

  await page.evaluate(() => navigator.clipboard.writeText("2\t4\t8\t16\n0\t0\t0\t0\n0\t0\t0\t0\n0\t0\t0\t2"));
  await game.press("ControlOrMeta+v");
  await game.expectState({ board: "1234000000000001" });
  await game.reload();
  await game.press("ArrowDown", "8");
  await expect.poll(async () => (await odds(game)).join()).toMatch(/^(\d+%,?){4}$/);
  await game.button("Play from here").click();
  await game.button("Hint").waitFor();
  await game.expectState({ board: "1234300000000001", moves: 0 });
});

test("every label fits its chip", async ({ game, page }) => {
  await game.open("replay/");
  await game.more("Set up");
  for (const width of [320, 500, 600, 820, 1366]) {
    await page.setViewportSize({ width, height: 1180 });
    const spills = (chips: HTMLElement[]) => chips.filter((chip) => chip.scrollWidth > chip.clientWidth).length;
    expect(await page.locator(".palette button").evaluateAll(spills), `${width}`).toBe(0);
  }
});

test("a drill keeps its tally through the visit, and its link opens it for a friend", async ({ game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open("replay/#position=9900000000000000");
  await game.button("Drill").click();
  await game.play("L");
  await expect(comment(game)).toContainText("You made 1024!");
  await game.button("Try again").click();
  await game.press("ArrowDown", "r");
  await game.reload();
  await expect(page.getByTestId("tally")).toHaveText("Made in 1 of 2 tries.");
  await page.getByRole("combobox", { name: "Goal" }).selectOption("2048");
  await game.button("Copy link").click();
  await expect(game.status).toHaveText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${game.url}replay/#position=9900000000000000&drill=2048`);
  await game.open(link.replace(game.url, ""));
  await expect(comment(game)).toContainText("Make 2048");
  await game.play("LD");
  await game.button("Review this try").click();
  await expect(page.getByTestId("accuracy")).toBeVisible();
  await game.button("Back to the drill").click();
  await expect(page.getByTestId("match")).toHaveText(/^\d+% match$/);
  await game.expectState({ moves: 2 });
  await game.button("Try again").click();
  await expect(page.getByTestId("tally")).toHaveText("Made in 0 of 1 try.");
  await game.expectState({ board: "9900000000000000" });
});

test("a drill that is made after an Undo is called neither made nor missed", async ({ game, page }) => {
  await game.open("replay/#position=9900000000000000&drill=1024");
  await game.play("L");
  await expect(page.getByTestId("outcome")).toHaveText("Made it");
  await game.button("Try again").click();
  await game.press("ArrowDown", "z", "ArrowLeft");
  await expect(comment(game)).toContainText("does not change your tally");
  await expect(page.getByTestId("outcome")).toBeEmpty();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a game from elsewhere is followed by a swipe and a tap on its new tile", async ({ game, page }) => {
    await game.open("replay/");
    await game.more("Set up");
    const cell = (row: number, column: number) => game.button(new RegExp(`^Row ${row}, column ${column}:`));
    await cell(2, 2).tap();
    await cell(2, 4).tap();
    await page.getByRole("group", { name: "Tile for the chosen cell" }).getByRole("button", { name: "64" }).tap();
    await game.expectState({ board: "0000010600000000" });
    await game.swipe(-90, 0, await game.centre(cell(3, 3)));
    await expect(comment(game)).toContainText("Where did the new tile land?");
    await cell(4, 1).tap();
    await cell(4, 1).tap();
    await game.expectState({ board: "0000160000002000" });
    await expect(comment(game)).toContainText("The best move here");
  });

  test("a sliding tap on a direction counts once in a drill", async ({ game }) => {
    await game.open("replay/#position=0000010000000000&drill=128");
    for (const direction of ["left", "right"]) {
      await game.swipe(0, -22, await game.centre(moveButton(game, direction)));
    }
    await game.expectState({ moves: 2 });
    expect(await game.scrolled()).toBe(0);
  });
});
