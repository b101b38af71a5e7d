import { expect, test } from "../support/fixtures.ts";

test("each tip leads to a lesson of the name that it gives", async ({ game, page }) => {
  await game.open();
  const links = await page
    .locator("#tips a")
    .evaluateAll((links) => links.map((link) => [link.getAttribute("href"), link.textContent]));
  expect(links).toHaveLength(await page.locator("#tips h3").count());
  for (const [address, words] of links) {
    await game.open(address ?? "");
    await expect(page.getByTestId("task")).toBeVisible();
    expect(words).toBe(`Lesson: ${await page.getByRole("heading", { level: 1 }).textContent()}`);
  }
});

test("the contents lead to each section, and the way back brings the keys", async ({ game, page }) => {
  await game.open("#position=0000010000000000");
  for (const link of await page.getByRole("navigation", { name: "Guide" }).getByRole("link").all()) {
    await link.press("Enter");
    const name = (await link.textContent()) ?? "";
    await expect(page.getByRole("heading", { name, level: 2, exact: true })).toBeInViewport();
    await expect(page.getByRole("link", { name: "Back to the game" })).toBeInViewport();
    const [bar, heading] = [page.locator(".way-back"), page.getByRole("heading", { name, level: 2, exact: true })];
    expect((await game.box(heading)).y).toBeGreaterThan((await game.box(bar)).y + (await game.box(bar)).height);
  }
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expect.poll(() => game.scrolled()).toBe(0);
  await game.play("L");
  await game.expectState({ moves: 1 });
});

test("How to play opens by mouse, by keyboard and from More, however far the game is", async ({ game, page }) => {
  const link = page.locator("#app").getByRole("link", { name: "How to play" });
  for (const follow of [() => link.click(), () => link.press("Enter"), () => game.more("How to play")]) {
    await game.open("#position=9900000000000000");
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
