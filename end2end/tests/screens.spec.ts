import type { Locator } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { AT, type GamePage } from "../support/game-page.ts";
import { runLink } from "../support/links.ts";

const BUTTONS = [
  "Move up",
  "Move down",
  "Move left",
  "Move right",
  "Undo",
  "Hint",
  "Restart",
  "New Game",
  "Today",
  "More",
];
const SCREENS = [
  [320, 568],
  [360, 560],
  [390, 844],
  [568, 320],
  [667, 375],
  [844, 390],
  [768, 1024],
  [820, 1180],
  [1024, 768],
  [800, 720],
  [1280, 560],
  [1280, 600],
  [1366, 650],
  [1920, 1080],
  [2560, 1300],
] as const;
/** A seven-digit score, with left ending the game. */
const HIGH_SCORE = runLink({ position: "9934456734564567", score: 3_888_888, moves: 128_888 });

async function gap(game: GamePage, one: Locator, other: Locator): Promise<number> {
  const [a, b] = [await game.box(one), await game.box(other)];
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** Returns whatever is wider than its box or the page, or is a target under 44 px. */
function flaws(game: GamePage): Promise<string[]> {
  return game.page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    for (const element of document.querySelectorAll("#app :is(button, .button, dd, dt, .tile)")) {
      if (!element.checkVisibility()) continue;
      const box = element.getBoundingClientRect();
      const text = document.createRange();
      text.selectNodeContents(element);
      if (text.getBoundingClientRect().width > box.width + 0.5) found.push(`spills: ${element.textContent}`);
      if (element.matches("button, .button") && Math.min(box.width, box.height) < 43.99)
        found.push(`small: ${element.textContent}`);
    }
    return found;
  });
}

async function expectUndoApart(game: GamePage): Promise<void> {
  for (const name of ["Restart", "New Game"])
    expect(await gap(game, game.button("Undo"), game.button(name))).toBeGreaterThan(44);
}

/** Ends the game of `HIGH_SCORE`, and checks that the dialog covers no tile. */
async function loseInPlainView(game: GamePage): Promise<void> {
  await game.play("L");
  await game.settled();
  expect(await flaws(game)).toEqual([]);
  for (const tile of await game.page.locator(".tile").all())
    expect(await gap(game, tile, game.dialog)).toBeGreaterThan(0);
  await expect(game.dialog.getByRole("link", { name: "Review" })).toBeInViewport({ ratio: 0.999 });
}

for (const [width, height] of SCREENS) {
  test(`${width}×${height}: the game fits the first screen, around a large board`, async ({ game, page }) => {
    // The page opens the other way up, so that this tests rotation too.
    await page.setViewportSize({ width: height, height: width });
    await game.open(HIGH_SCORE);
    await page.setViewportSize({ width, height });
    const buttons = BUTTONS.map((name) => game.button(name));
    for (const part of [page.getByRole("heading", { level: 1 }), page.getByTestId("score"), game.board, ...buttons]) {
      await expect(part).toBeInViewport({ ratio: 0.999 });
    }
    const board = await game.box(game.board);
    expect(board.height).toBeCloseTo(board.width, 0);
    // The board stops growing at about 640 px, and on a tablet leaves room for buttons of 72 px.
    const [across, down] = Math.min(width, height) > 600 ? [540, 440] : [345, 280];
    expect(board.width).toBeGreaterThan(
      Math.min(620, Math.max(Math.min(width - 42, height - down), Math.min(height - 82, width - across))),
    );
    await expect(page.locator(".goal")).toBeInViewport({ ratio: 0.999 });
    for (const button of buttons) expect(await gap(game, button, game.board)).toBeGreaterThan(0);
    await expectUndoApart(game);

    const tools = () => Promise.all(buttons.slice(6).map((button) => game.box(button)));
    const toolsBefore = await tools();
    await loseInPlainView(game);
    // The question about Remember may be a scroll away.
    for (const part of await game.dialog.locator("> :not(.question)").all())
      await expect(part).toBeInViewport({ ratio: 0.999 });
    expect([await game.box(game.board), await tools()]).toEqual([board, toolsBefore]);
    await game.press("r");
    await expect(game.button("Bring back")).toBeInViewport({ ratio: 0.999 });
    expect(await flaws(game)).toEqual([]);
    expect([await game.box(game.board), await tools()]).toEqual([board, toolsBefore]);
  });
}

test("a wide system font leaves the tiles in view on the smallest screens", async ({ game, page }) => {
  await game.open(HIGH_SCORE);
  await page.locator("html").evaluate((html) => html.style.setProperty("font-family", "DejaVu Sans, Verdana"));
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(size);
    await loseInPlainView(game);
    await game.press("z");
  }
});

test("on a tablet the direction keys are large, under one thumb, with Undo and Hint under the other", async ({
  game,
  page,
}) => {
  await game.open();
  for (const side of ["Right", "Left"]) {
    await game.set("Direction buttons", side);
    for (const [width, height] of [
      [768, 1024],
      [1024, 768],
      [1180, 820],
    ] as const) {
      await page.setViewportSize({ width, height });
      for (const name of BUTTONS.slice(0, 6)) {
        const { x, y } = await game.centre(game.button(name));
        const onRight = name.startsWith("Move") === (side === "Right");
        expect(Math.max(onRight ? width - x : x, height - y), name).toBeLessThan(240);
        const box = await game.box(game.button(name));
        expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(72);
      }
    }
  }
});

test("every value has its own shade, 4.5:1 contrast, and a number that fills its tile", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const shades: number[][] = [];
    for (const position of ["1234567890000000", "abcdefgh00000000"]) {
      await game.open(`#position=${position}`);
      const tiles = await page.locator(".tile").evaluateAll((tiles) =>
        tiles.map((tile) => {
          const style = getComputedStyle(tile);
          const text = document.createRange();
          text.selectNodeContents(tile);
          const [ink, shade] = [style.color, style.backgroundColor].map(
            (colour) => colour.match(/\d+/g)?.map(Number) ?? [],
          );
          return {
            value: Number(tile.textContent),
            ink,
            shade,
            fill: text.getBoundingClientRect().width / tile.clientWidth,
          };
        }),
      );
      for (const { value, ink = [], shade = [], fill } of tiles) {
        const [dark = 0, light = 0] = [ink, shade].map(luminance).sort((a, b) => a - b);
        expect((light + 0.05) / (dark + 0.05), `${value}`).toBeGreaterThanOrEqual(4.5);
        expect(fill, `${value}`).toBeGreaterThan(value < 10 ? 0.3 : 0.6);
        expect(fill, `${value}`).toBeLessThan(0.95);
        for (const other of shades)
          expect(Math.hypot(...shade.map((part, index) => part - (other[index] ?? 0))), `${value}`).toBeGreaterThan(35);
        shades.push(shade);
      }
    }
    expect(shades).toHaveLength(17);
  }
});

/** Machado, Oliveira and Fernandes (2009) give these matrices for linear RGB. */
const SIGHTS = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

test("neighbouring values differ at a glance, with any common colour blindness", async ({ game, page }) => {
  await game.open();
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const [sight, matrix] of Object.entries(SIGHTS)) {
      const steps = await page.evaluate((matrix) => {
        const probe = document.body.appendChild(document.createElement("i"));
        const convert = (space: string, colour: string) => {
          probe.style.color = `color-mix(in ${space}, ${colour}, ${colour})`;
          return (getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? []).map(Number);
        };
        const seen = Array.from({ length: 17 }, (_, index) => {
          probe.className = `v${2 << index}`;
          const light = convert("srgb-linear", getComputedStyle(probe).backgroundColor);
          const row = (start: number) => light.reduce((sum, part, at) => sum + part * (matrix[start + at] ?? 0), 0);
          const clipped = [0, 3, 6].map((start) => Math.min(1, Math.max(0, row(start))));
          return convert("oklab", `color(srgb-linear ${clipped.join(" ")})`);
        });
        return seen
          .slice(1)
          .map((colour, index) => Math.hypot(...colour.map((part, at) => part - (seen[index]?.[at] ?? 0))));
      }, matrix);
      // In Oklab, 0.02 is a difference that can just be seen.
      expect(Math.min(...steps), `${sight}, ${colorScheme}`).toBeGreaterThan(0.075);
    }
  }
});

test("Left moves the pad to the other thumb on a sideways phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await game.open();
  expect((await game.centre(game.button("Move down"))).x).toBeGreaterThan(667 - 120);
  await game.set("Direction buttons", "Left");
  expect((await game.centre(game.button("Move down"))).x).toBeLessThan(120);
  expect(await game.scrolled()).toBe(0);
});

test("form controls have text of 16 px, so that iOS does not zoom in on them", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open(`replay/${HIGH_SCORE}`);
  const sizes = await page
    .locator("input, select, textarea")
    .evaluateAll((controls) => controls.map((control) => getComputedStyle(control).fontSize));
  expect([...new Set(sizes)]).toEqual(["16px"]);
});

function luminance(colour: number[]): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("200% text spills nowhere", async ({ game, page }) => {
  await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const [width, height] of [
    [320, 568],
    [667, 375],
    [1366, 650],
  ] as const) {
    await page.setViewportSize({ width, height });
    await game.open(HIGH_SCORE);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    // Upright on a small phone, the tools are a scroll away.
    for (const part of [
      game.board,
      ...BUTTONS.slice(0, width > height ? undefined : 6).map((name) => game.button(name)),
    ])
      await expect(part).toBeInViewport({ ratio: 0.999 });
    await loseInPlainView(game);
    for (const button of await game.button(/./).and(page.locator("#app *")).all())
      expect(await gap(game, button, game.dialog)).toBeGreaterThan(0);
    await game.dialogButton("New Game").click();
    await game.expectState({ moves: 0 });
  }
});

test("with 200% text, a tool below the first screen brings its new board into view", async ({ game, page }) => {
  await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.setViewportSize({ width: 360, height: 560 });
  await game.open();
  await page.evaluate(() => scrollTo(0, 400));
  await game.openTodaysGame();
  await expect(game.board).toBeInViewport({ ratio: 0.999 });
});

test("200% text enlarges the score on a small phone", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const height = async () => {
    await game.open(HIGH_SCORE);
    return (await game.box(page.getByTestId("score"))).height;
  };
  const usual = await height();
  await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  expect(await height()).toBeGreaterThan(1.25 * usual);
});

test("right-to-left mirrors neither the board nor the controls", async ({ game, page }) => {
  await game.open(AT.corner);
  await page.evaluate(() => document.documentElement.setAttribute("dir", "rtl"));
  await game.play("D");
  expect(await game.drawn()).toBe((await game.state()).board);
  expect((await game.centre(game.button("Move left"))).x).toBeLessThan(
    (await game.centre(game.button("Move right"))).x,
  );
  expect(await flaws(game)).toEqual([]);
  for (const size of [
    { width: 320, height: 568 },
    { width: 667, height: 375 },
  ]) {
    await page.setViewportSize(size);
    await expectUndoApart(game);
    expect(await flaws(game)).toEqual([]);
  }
});

test("browser translation freezes nothing", async ({ game, page }) => {
  // A browser's translator swaps each text node for elements of its own.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes: Text[] = [];
      while (walker.nextNode()) nodes.push(walker.currentNode as Text);
      for (const node of nodes.filter((node) => node.parentElement?.translate))
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    });
  await game.open(AT.winAndJam);
  for (const [key, status] of [
    ["a", /win/],
    ["Enter", /Game over/],
    ["r", /Restarted/],
  ] as const) {
    await translate();
    await game.press(key);
    await expect(game.status).toHaveText(status);
    expect(await game.drawn()).toBe((await game.state()).board);
  }
  await game.expectState({ board: "aa34456734564567", score: 0 });
  await expect(game.dialog).toBeHidden();
});

for (const [width, height] of [
  [320, 568],
  [820, 1180],
  [1366, 650],
] as const) {
  test(`${width}×${height}: nothing shifts as the wasm arrives`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    const boxes = () =>
      page
        .locator("h1, dt, dd, .board, button, .goal, #about h2")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    let before: unknown[] = [];
    await page.route("**/*.wasm", async (route) => {
      await page.locator("footer").waitFor();
      before = await boxes();
      await route.continue();
    });
    await game.open();
    expect(await boxes()).toEqual(before);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().length;
    });
    expect(shifts).toBe(0);
  });
}
