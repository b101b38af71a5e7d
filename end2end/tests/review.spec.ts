import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import type { GamePage } from "../support/game-page.ts";
import { savedData } from "../support/golden.ts";
import { linkMoves, runLink } from "../support/links.ts";
import { atFirstMistake, comment, drawnMove, moveButton, odds, POOR_GAME, REVIEW_STATES } from "../support/review.ts";

const SWIPES: Record<string, [number, number]> = { up: [0, -70], down: [0, 70], left: [-70, 0], right: [70, 0] };

async function mistakeCount(game: GamePage): Promise<number> {
  return Number.parseInt((await game.page.locator(".legend .mistakes").textContent()) ?? "", 10);
}

test("each mistake has its grade, its two moves on the board and four numbers, and the count is true", async ({
  game,
}) => {
  await atFirstMistake(game);
  const seen = new Set<number>();
  for (let left = await mistakeCount(game); left > 0; left--) {
    await expect(comment(game)).toContainText(/^(Mistake|Blunder): you moved /);
    const [played, best] = [await drawnMove(game, "played"), await drawnMove(game, "best")];
    await expect(comment(game)).toContainText(new RegExp(`moved ${played} .* ${best} was better`, "i"));
    await expect(moveButton(game, best)).toContainText("best");
    await expect(moveButton(game, played)).toContainText("played");
    for (const figure of await odds(game)) expect(figure).toMatch(/^(\d+%|blocked)$/);
    seen.add(await game.figure("moves"));
    await game.button("Next mistake").click();
  }
  expect([seen.size, await game.figure("moves")]).toEqual([await mistakeCount(game), Math.min(...seen)]);
  // The keys are still the board's after all those clicks.
  await game.press("p");
  await game.expectState({ moves: Math.max(...seen) });
});

test("a comment rings its tiles, and each direction pictures where it leads", async ({ game, page }) => {
  await game.open(`replay/${runLink({ position: "0000102143127654", played: [0] })}&review`);
  await game.press("Home");
  await expect(comment(game)).toContainText("128");
  await expect(page.locator(".marked")).toHaveText(["128"]);
  await expect(page.getByTestId("odds-down")).toHaveText("blocked");
  const cells = moveButton(game, "left").locator(".miniature i");
  await expect(cells.nth(5)).toHaveClass("v4");
  await expect(cells.nth(5)).toBeVisible();
});

test("a press on the chart goes there, and to a mistake that is near", async ({ game, page }) => {
  await atFirstMistake(game);
  const [mistake, moves] = [await game.figure("moves"), Number(await game.slider.getAttribute("max"))];
  const { x, y, width } = await game.box(page.getByRole("img", { name: /^Danger/ }));
  await page.mouse.click(x + (width * 10) / moves, y + 20);
  await game.expectState({ moves: 10 });
  await page.mouse.click(x + (width * mistake) / moves - 6, y + 20);
  await game.expectState({ moves: mistake });
  await comment(game).click();
  await game.press("ArrowLeft");
  await game.expectState({ moves: mistake - 1 });
});

test("a long game lists its stages, and the chart shows the one that the player is in", async ({ game, page }) => {
  const { seed, moves } = linkMoves(readFileSync(savedData("long-game.link"), "utf8").trim());
  await game.open(`replay/${runLink({ seed, played: moves.slice(0, 2500) })}&review`);
  const stage = page.getByTestId("stage").filter({ hasText: /^2048\s*Moves/ });
  await stage.getByRole("button").click({ timeout: 60_000 });
  const range = await page.locator(".legend .range").innerText();
  await expect(stage).toContainText(range);
  const { x, y } = await game.box(game.slider);
  await page.mouse.click(x + 1, y + 20);
  const first = Number(range.match(/[\d,]+/)?.[0].replace(",", ""));
  await expect.poll(async () => Math.abs((await game.figure("moves")) - first)).toBeLessThan(30);
  await expect(game.slider).toHaveAttribute("max", "2500");
});

test("the review outlasts Play from here, Back and a reload, and the game leads back to it", async ({ game, page }) => {
  await game.open();
  const wayBack = page.getByRole("link", { name: "Back to the review" });
  await expect(wayBack).toBeHidden();
  await game.open("replay/");
  await page.locator("input[type=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer: Buffer.from(POOR_GAME) });
  await page.getByTestId("accuracy").waitFor();
  await game.press("Home", "n", "n");
  await expect(comment(game)).toContainText("was better");
  const seen = async () => [await game.state(), await comment(game).innerText(), await odds(game)];
  const [before, state] = [await seen(), await game.state()];
  for (const goBack of [() => page.goBack(), () => wayBack.click()]) {
    await game.more("Play from here");
    await game.button("Hint").waitFor();
    await game.ready();
    await game.expectState(state);
    await goBack();
    await page.getByTestId("accuracy").waitFor();
    await expect.poll(seen).toEqual(before);
    await game.reload();
    await expect.poll(seen).toEqual(before);
  }
});

test("a file's review shows progress, and can be cancelled and begun again", async ({ game, page }) => {
  const release = await game.hold("**/weights.bin");
  await game.open("replay/");
  const buffer = readFileSync(savedData("golden-game.vrs"));
  await page.locator("input[type=file]").setInputFiles({ name: "a.vrs", mimeType: "text/plain", buffer });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await game.button("Cancel").click();
  release();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await game.button("Review").press("Enter");
  await expect(game.status).toContainText("Review finished", { timeout: 60_000 });
  await game.goTo("#seed=1");
  await expect(page.getByTestId("accuracy")).toHaveCount(0);
});

test("if the coach fails, the game can still be stepped through, and Retry reviews it", async ({
  game,
  context,
  provoked,
}) => {
  provoked.push(/Failed to load|weights/);
  await context.route("**/weights.bin", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await game.open(`replay/${POOR_GAME}&review`);
  await expect(game.alert).toContainText("coach could not be loaded");
  await game.press("Home", "ArrowRight");
  await expect(game.page.getByText(/Reviewing|0 mistakes|0 unlucky/)).toHaveCount(0);
  await game.button("Retry").click();
  await expect(game.page.getByTestId("accuracy")).toBeVisible();
  await game.expectState({ moves: 1 });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

  test("a swipe or a tap opens a judged what-if line, and one step returns", async ({ game }) => {
    await atFirstMistake(game);
    const [state, best] = [await game.state(), await drawnMove(game, "best")];
    for (const [move, wayBack] of [
      [() => game.swipe(...(SWIPES[best] as [number, number])), "Step back"],
      [() => moveButton(game, best).tap(), `Back to move ${state.moves + 1}`],
    ] as const) {
      await move();
      await expect(comment(game)).toContainText("Your last move: Best");
      await game.expectState({ moves: state.moves + 1 });
      await game.button(wayBack).tap();
      await game.expectState(state);
    }
    expect(await game.scrolled()).toBe(0);
  });

  test("the moves have few controls, and the chart is in view and is the slider", async ({ game, page }) => {
    await atFirstMistake(game);
    const controls = await page.locator(".review :is(a, button, input, select):visible").all();
    expect(controls.length).toBeLessThanOrEqual(12);
    for (const control of controls) await expect(control).toBeInViewport({ ratio: 0.99 });
    const { x, y, width } = await game.box(game.slider);
    await game.swipe(-width / 2, 0, { x: x + width * 0.75, y: y + 20 });
    await expect.poll(async () => Math.round((await game.figure("moves")) / 7)).toBe(5);
    await game.button(/^Chance to/).tap();
    await expect(page.getByText(/^Each number is/)).toBeVisible();
  });

  test("practice hides the answer, judges each try, and ends with a tally", async ({ game, page }) => {
    await atFirstMistake(game);
    const count = await mistakeCount(game);
    const [played, best] = [await drawnMove(game, "played"), await drawnMove(game, "best")];
    for (const name of ["Summary", "Practise mistakes", "Finish", "Practise every mistake"])
      await game.button(name).press("Enter");
    await expect(page.getByRole("heading", { name: `Find the better move, 1 of ${count}` })).toBeInViewport();
    await moveButton(game, played).tap();
    await expect(comment(game)).toContainText("Try again");
    await expect(page.locator(".marker.advised")).toBeHidden();
    expect((await odds(game)).join()).not.toContain("%");
    await game.swipe(...(SWIPES[best] as [number, number]));
    await expect(comment(game)).toContainText(`Correct: move ${best}`);
    await game.button("Next").tap();
    await game.reload();
    await expect(page.getByRole("heading", { name: `Find the better move, 2 of ${count}` })).toBeVisible();
    for (let left = count - 1; left > 0; left--) await game.press("h", "Enter");
    await expect(comment(game)).toHaveText(`You found 1 of ${count} 1 at a later try, ${count - 1} shown.`);
    await game.button("Back to the review").tap();
    await expect(page.getByTestId("accuracy")).toBeVisible();
  });
});

for (const [name, reach] of Object.entries(REVIEW_STATES)) {
  test(`in ${name} the board and its comment are in view, fingers have room, and axe-core finds no fault`, async ({
    game,
    page,
  }) => {
    await reach(game);
    for (const [width, height] of [
      [320, 568],
      [360, 560],
      [390, 844],
      [568, 320],
      [844, 390],
      [820, 1180],
      [1024, 768],
      [1366, 625],
      [1920, 1080],
    ] as const) {
      await page.setViewportSize({ width, height });
      await page.evaluate("scrollTo(0, 0)");
      for (const part of [game.board, comment(game)]) {
        await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.99 });
      }
      const faults = await page.evaluate(() => {
        const controls = [...document.querySelectorAll<HTMLElement>(".review :is(button, a, select, input)")];
        const small = controls.filter(({ offsetWidth, offsetHeight }) => {
          return offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44;
        });
        return [document.documentElement.scrollWidth - innerWidth > 0, small.map((control) => control.outerHTML)];
      });
      expect(faults, `${width}×${height}`).toEqual([false, []]);
    }
    await expectAccessible(game);
  });
}
