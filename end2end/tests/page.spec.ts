import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { positionCode } from "../support/golden.ts";
import { DIST, serve } from "../support/server.ts";

const SECTIONS = ["About", "How to play", "Controls", "Levels and progress", "Tips", "FAQ"];

test("the scoreboard and the tab's title follow the game", async ({ game, page }) => {
  await game.open("#position=9900000000000000");
  await game.play("L");
  await game.expectState({ score: 1024, moves: 1 });
  await expect(page).toHaveTitle("1,024 points · 2048");
  await expect(page.locator(".gain")).toHaveText("+1024");
  await expect(page.locator(".gain")).toBeHidden();
  await game.button("New Game").click();
  await game.expectState({ score: 0, moves: 0 });
  expect(await game.figure("best")).toBe(1024);
  await game.reload();
  expect(await game.figure("best")).toBe(1024);
  await game.open("replay/#seed=1");
  await expect(page).toHaveTitle("Review, 0 points · 2048");
});

test("the pause comes first, then game over, and each offers its choices", async ({ game }) => {
  await game.open(AT.winAndJam);
  await game.play("L");
  await expect(game.dialog.locator("> .choices > *")).toHaveText(["Continue to 4096", "Review", "Undo", "Share"]);
  const paused = await game.state();
  await game.play("RD");
  await game.dialogButton("Continue").click();
  await expect(game.dialog).toContainText("Game over");
  await expect(game.dialog).toContainText("2,048");
  await expect(game.dialog.locator("> .choices > *")).toHaveText(["Review", "New Game", "Undo", "Share"]);
  await expect(game.dialog.locator("> .choices .primary")).toHaveText("Review");
  await game.expectState(paused);
  await game.dialogButton("Undo").click();
  await expect(game.dialog).toContainText("You made 2048");
  await game.dialogButton("Continue").click();
  await game.button("Restart").dblclick();
  await game.expectState({ board: "aa34456734564567", moves: 0 });
});

test("tiles slide, merge and appear along the engine's paths", async ({ game, page }) => {
  await game.open("#position=0101000200000000&seed=1");
  // This finds what is in sight at the start of a move's animations, and how many pieces are not yet.
  const start = (key: string) =>
    page.evaluate(async (key) => {
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((next) => setTimeout(next));
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = 0;
      }
      const grid = document.querySelector(".grid")?.getBoundingClientRect() as DOMRect;
      const cells: string[] = Array(16).fill("empty");
      let unseen = 0;
      for (const tile of document.querySelectorAll(".ghost, .tile")) {
        const { x, y, width } = tile.getBoundingClientRect();
        const line = (offset: number) => Math.floor((4 * (offset + width / 2)) / grid.width);
        const cell = 4 * line(y - grid.y) + line(x - grid.x);
        if (width < 1) unseen++;
        else cells[cell] = cells[cell] === "empty" ? (tile.textContent ?? "") : "twice";
      }
      return { cells, unseen };
    }, key);
  const first = await start("a");
  expect([positionCode(first.cells), first.unseen]).toEqual(["0101000200000000", 2]);
  // Each move starts from the whole board before it, though that board's animations are held.
  for (const key of "sdwasdwasdwa") {
    const { board } = await game.state();
    expect(positionCode((await start(key)).cells), key).toBe(board);
  }
  await game.expectState({ moves: 13 });
  expect(await game.drawn()).toBe((await game.state()).board);
});

test("a blocked move nudges the tiles, each time", async ({ game, page }) => {
  await game.open(AT.corner);
  for (const _ of [1, 2]) {
    const started = page.evaluate(
      () => new Promise((seen) => addEventListener("animationstart", (event) => seen(event.animationName))),
    );
    await game.state();
    await game.play("L");
    expect(await started).toMatch(/^nudge/);
  }
});

test("nothing is kept between visits", async ({ game, page, context }) => {
  await game.open();
  await game.play("LDRULDRU");
  await game.open();
  await game.expectState({ moves: 0 });
  expect(await page.evaluate(async () => [localStorage.length, (await indexedDB.databases()).length])).toEqual([0, 0]);
  expect(await context.cookies()).toEqual([]);
});

test("the site works at a server's root too", async ({ browser }) => {
  const site = await serve(DIST, "/");
  const game = new GamePage(await browser.newPage(), site.url);
  await game.open(AT.middle);
  await game.play("L");
  await game.expectState({ moves: 1 });
  await game.page.close();
  await site.close();
});

test("the first visit stays within 260,000 B, gzipped", async ({ game, site, page }) => {
  await game.open();
  // A headless browser skips these two, and a player's does not.
  for (const name of ["icon.svg", "manifest.webmanifest"]) await page.request.get(site.url + name);
  const sizes = new Map(site.served.map(({ path, bytes }) => [path, bytes]));
  const total = [...sizes.values()].reduce((sum, bytes) => sum + bytes);
  console.log(`First visit: ${total} B`, sizes);
  expect(total).toBeLessThanOrEqual(260_000);
  expect([...sizes.keys()].filter((path) => /coach|replay|learn/.test(path))).toEqual([]);
});

test("no published wasm names a folder of the machine that built it", () => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".wasm"));
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  expect(files).toHaveLength(4);
  expect(files.filter((path) => readFileSync(join(DIST, path)).includes(cargoHome))).toEqual([]);
});

test("a missing address has a page, in every language", async ({ page, site }) => {
  await page.goto(`${site.url}404.html`);
  await expect(page.getByRole("link")).toHaveCount(6);
  await expect(page.getByText("There is no page at this address.")).toBeVisible();
});

test("in a frame the game leaves the keys with the page around it, until it is pressed", async ({ game, page }) => {
  const body = `<div style="height: 2000px"></div><iframe src="${game.url}${AT.middle}" width="400" height="700"></iframe>`;
  await page.route("**/around", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${game.url}around`);
  const frame = page.frameLocator("iframe");
  await frame.locator("html.settled").waitFor();
  await game.play("D");
  await expect.poll(() => game.scrolled()).toBeGreaterThan(0);
  await frame.getByRole("application").click();
  await game.play("L");
  await expect(frame.getByTestId("moves")).toHaveText("1");
});

test("the guide is in no wasm", () => {
  const wasms = readdirSync(DIST).filter((name) => name.endsWith(".wasm"));
  expect(wasms).toHaveLength(3);
  expect(readFileSync(join(DIST, "index.html")).includes("How do tiles merge")).toBe(true);
  for (const name of wasms) expect(readFileSync(join(DIST, name)).includes("How do tiles merge")).toBe(false);
});

test("the Content-Security-Policy stops an inline script", async ({ game, page, provoked }) => {
  provoked.push(/Content Security Policy/);
  for (const address of ["", "replay/"]) {
    await game.open(address);
    await expect(page.addScriptTag({ content: "document.body.remove()" })).rejects.toThrow();
    await expect(game.board).toBeVisible();
  }
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so, and holds the guide and its tags", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(page.locator(".fault")).toBeVisible();
    expect(await page.locator(".fault").innerText()).toContain("needs JavaScript");
    for (const name of SECTIONS) await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
    await expect(page.locator("#how-to-play ol")).toContainText(/90%.*1,024/);
    await expect(page).toHaveTitle(/2048/);
    for (const tag of ["meta[name=description]", "meta[property='og:title']", "link[rel=icon]"]) {
      await expect(page.locator(tag)).toHaveCount(1);
    }
    const image = await page.locator("meta[property='og:image']").getAttribute("content");
    expect((await page.request.get(site.url + image)).ok()).toBe(true);
  });

  test("no button of either page is blank", async ({ page, site }) => {
    for (const path of ["", "replay/"]) {
      await page.goto(site.url + path);
      const names = await page.locator("button").allTextContents();
      expect(names.length).toBeGreaterThan(5);
      expect(names).not.toContain("");
    }
  });
});

for (const file of ["wasm", "js"]) {
  test(`if the ${file} fails to load, the page says so`, async ({ game, page, provoked }) => {
    provoked.push(/fetch|Failed to load/i);
    await page.route(`**/*.${file}`, (route) => route.abort());
    await page.goto(game.url);
    await expect(game.alert).toContainText("could not be loaded");
    await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  });
}

test("a failure that is not the connection's is named", async ({ game, page, provoked }) => {
  provoked.push(/./);
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(game.alert).toContainText("opened as a file");

  const slashless = game.url.slice(0, -1);
  await page.route(slashless, (route) => route.fulfill({ path: join(DIST, "index.html") }));
  await page.goto(slashless);
  await expect(game.alert).toContainText("needs a slash");

  await page.addInitScript("WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError())");
  await page.goto(game.url);
  await expect(game.alert).toContainText(/too old.*Safari 16\.4/);
});

test("after a panic the page says so, and a reload goes on with the game", async ({ game, page, provoked }) => {
  provoked.push(/panicked|unreachable/);
  const logged = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await game.open("#position=9934456734564567&seed=1");
  await game.play("L");
  await page.waitForFunction(() => Object.values(sessionStorage).some((run) => run.includes(".1.1.C.")));
  await game.press("z");
  // Leptos panics when the browser refuses to make an element, here the dialog's.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name: string) => create(name === "div" ? "<" : name);
  });
  await game.play("L");
  await expect(game.alert).toContainText("crashed");
  expect((await logged).text()).toMatch(/^panicked at \S+\.rs:\d+/);
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await game.reload();
  await game.expectState({ score: 1024 });
});
