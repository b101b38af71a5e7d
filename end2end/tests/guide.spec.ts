import { expect, test } from "../support/fixtures.ts";
import { positionCode } from "../support/golden.ts";

test("each tip drills the board that it pictures, again and again", async ({ game, page }) => {
  await game.open();
  const links = page.locator("#tips").getByRole("link");
  await expect(links).toHaveCount(5);
  for (const [index, link] of (await links.all()).entries()) {
    const picture = page.locator("#tips .examples").nth(index).getByRole("img").first();
    const cells = (await picture.getAttribute("aria-label"))?.replaceAll(/Row \d/g, "").match(/\w+/g) ?? [];
    for (const start of [() => link.click(), () => game.button("Try again").click()]) {
      await start();
      await page.getByRole("heading", { name: "Drill" }).waitFor();
      await game.expectState({ board: positionCode(cells), moves: 0 });
      await expect(game.board).toBeInViewport({ ratio: 1 });
      await game.play("DL");
      expect(await game.figure("moves")).toBeGreaterThan(0);
    }
    await page.goBack();
  }
});

test("the contents lead to each section, and the way back brings the keys", async ({ game, page }) => {
  await game.open("#position=0000010000000000");
  for (const link of await page.getByRole("navigation").getByRole("link").all()) {
    await link.click();
    const name = (await link.textContent()) ?? "";
    await expect(page.getByRole("heading", { name, level: 2, exact: true })).toBeInViewport();
    await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
  }
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect.poll(() => game.scrolled()).toBe(0);
  await game.play("L");
  await game.expectState({ moves: 1 });
});

test("How to play opens by mouse and by keyboard", async ({ game, page }) => {
  const link = page.locator("#app").getByRole("link", { name: "How to play" });
  for (const follow of [() => link.click(), () => link.press("Enter")]) {
    await game.open();
    await follow();
    await expect(page.getByRole("heading", { name: "How to play" })).toBeInViewport();
  }
});

test("a first visitor is told the goal, and the way to move that fits the device", async ({ browser, site }) => {
  for (const [hasTouch, way] of [
    [true, "Swipe"],
    [false, "Use the arrow keys"],
  ] as const) {
    const page = await browser.newPage({ hasTouch, isMobile: hasTouch });
    await page.goto(site.url);
    await expect(page.locator(".goal")).toHaveText(new RegExp(`^${way} to join equal tiles and reach 2048`), {
      useInnerText: true,
    });
    await page.close();
  }
});
