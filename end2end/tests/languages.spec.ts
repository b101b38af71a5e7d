import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { expectAccessible } from "../support/axe.ts";
import { expect, test } from "../support/fixtures.ts";
import { AT, GamePage } from "../support/game-page.ts";
import { GOLDEN_LINK } from "../support/golden.ts";
import { brokenWords, expectToFit, plainWords, SCREENS } from "../support/languages.ts";
import { POOR_GAME } from "../support/review.ts";
import { DIST, PROJECT } from "../support/server.ts";

const FOLDERS = { en: "", "zh-Hans": "zh/", ru: "ru/", es: "es/", "pt-BR": "pt/", de: "de/" };

const language = (game: GamePage): Locator => game.page.locator("html");
const cells = (game: GamePage) => game.page.locator(".unseen td").allTextContents();
const numbers = async (game: GamePage) => (await cells(game)).map((cell) => Number(cell) || 0);

async function choose(game: GamePage, control: Locator, tag: string): Promise<void> {
  await control.click();
  await expect(language(game)).toHaveAttribute("lang", tag);
  await game.ready();
}

const footerLink = (game: GamePage, name: string) => game.page.locator("footer").getByRole("link", { name });

test("each language has its own pages and manifest, which name all the others", () => {
  const read = (path: string) => readFileSync(join(DIST, path), "utf8");
  const descriptions = new Set<string | undefined>();
  for (const [tag, folder] of Object.entries(FOLDERS)) {
    for (const page of ["", "learn/", "replay/"]) {
      const html = read(`${folder}${page}index.html`);
      expect(html).toContain(`<html lang="${tag}"`);
      descriptions.add(html.match(/name="description" content="([^"]+)"/)?.[1]);
      const resolved = (href = "") => new URL(href, `https://site.test/${folder}${page}`).pathname;
      const alternates = [...html.matchAll(/rel="alternate" hreflang="([\w-]+)" href="([^"]+)"/g)];
      const expected = Object.entries({ ...FOLDERS, "x-default": "" }).map(([tag, other]) => [tag, `/${other}${page}`]);
      expect(alternates.map(([, tag, href]) => [tag, resolved(href)])).toEqual(expected);
      expect(resolved(html.match(/rel="manifest" href="([^"]+)"/)?.[1])).toBe(`/${folder}manifest.webmanifest`);
    }
    expect(read(`${folder}index.html`)).toContain('id="faq"');
    const manifest = JSON.parse(read(`${folder}manifest.webmanifest`));
    const id = new URL(manifest.id ?? manifest.start_url, `https://site.test/2048/${folder}`).href;
    expect([manifest.lang, id]).toEqual([tag, "https://site.test/2048/"]);
    expect(read(join(folder, manifest.icons[0].src))).toContain("<svg");
  }
  expect(descriptions.size).toBe(18);
});

test("a choice in Settings keeps the game, Undo and the best, and holds for a shared link", async ({
  game,
  context,
}) => {
  await game.open();
  await game.play("LDRU".repeat(4));
  const before = await game.state();
  const tiles = await numbers(game);
  await game.more("Settings");
  await game.page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  await expect(language(game)).toHaveAttribute("lang", "de");
  await game.ready();
  expect([await numbers(game), await game.figure("best")]).toEqual([tiles, before.score]);
  await game.press("z");
  await expect(game.page.getByTestId("moves")).toHaveText(`${before.moves - 1}`);

  const tab = new GamePage(await context.newPage(), game.url);
  await tab.open(`ru/replay/${GOLDEN_LINK}`);
  expect(tab.page.url()).toBe(`${game.url}de/replay/${GOLDEN_LINK}`);
  await expect(tab.page.getByTestId("score")).toHaveText(/^\d+\.\d{3}$/);
  await choose(tab, footerLink(tab, "English"), "en");
  await tab.open("de/#seed=42");
  expect(tab.page.url()).toBe(`${game.url}#seed=42`);
});

test("a choice in the footer keeps a review without making it again", async ({ game, page, site }) => {
  await game.open(`replay/${POOR_GAME}&review`);
  await page.getByTestId("ending").waitFor();
  const accuracy = await page.getByTestId("accuracy").textContent();
  site.hangs = /coach-/;
  await choose(game, footerLink(game, "Русский"), "ru");
  await expect(page.getByTestId("ending")).toContainText(/[а-я]{4}/);
  await expect(page.getByTestId("accuracy")).toHaveText(accuracy ?? "");
});

test("Back after a choice opens the earlier screen in the new language", async ({ game, page }) => {
  await game.open("de/learn/");
  await page.getByTestId("lesson").first().click();
  await choose(game, footerLink(game, "English"), "en");
  await expect(page.getByTestId("task")).toContainText("Watch first");
  await page.evaluate(() => history.back());
  await expect(page.getByRole("link", { name: "Today's puzzle" })).toBeVisible();
  expect(page.url()).toBe(`${game.url}learn/`);
});

test("a choice before the app has arrived keeps the early moves", async ({ game, page }) => {
  const arrive = await game.hold("**/game-*.wasm");
  await page.goto(`${game.url}#seed=1`, { waitUntil: "domcontentloaded" });
  await game.play("LD");
  await footerLink(game, "Deutsch").click();
  arrive();
  await expect(language(game)).toHaveAttribute("lang", "de");
  await game.ready();
  await expect(page.getByTestId("moves")).toHaveText("2");
});

test("the coach speaks the page's language, and the visit downloads no other", async ({ game, site }) => {
  await game.open(`zh/${AT.nearEnd}`);
  await game.press("h");
  await expect(game.hint).toHaveText(/^[^A-Za-z]+$/);
  const paths = site.served.map(({ path }) => path).filter((path) => /html|worker/.test(path));
  expect(paths.map((path) => path.replace(/-\w{12}/, ""))).toEqual(["zh/index.html", "coach/zh-worker.js"]);
});

test.describe("a browser that prefers Spanish", () => {
  test.use({ locale: "es-MX" });
  const offer = (game: GamePage) => game.page.locator(".language-offer");

  test("gets one offer in Spanish, and stays where it is", async ({ game, page }) => {
    await game.open();
    await expect(offer(game).getByRole("link")).toHaveText(/español/i);
    await expect(offer(game)).toHaveAttribute("lang", "es");
    await expectAccessible(game);
    await game.reload();
    await expect(page.locator("html.settled")).toHaveAttribute("lang", "en");
    await expect(offer(game)).toBeHidden();
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test("can take the offer in mid-game", async ({ game }) => {
    await game.open(AT.middle);
    await game.play("LD");
    await choose(game, offer(game).getByRole("link"), "es");
    await expect(game.page.getByTestId("moves")).toHaveText("2");
  });

  test("can decline it for good", async ({ game, context }) => {
    await game.page.setViewportSize({ width: 320, height: 568 });
    await game.open("learn/#streak");
    await expect(game.button("Move down")).toBeInViewport({ ratio: 1 });
    await offer(game).getByRole("button").click();
    await expect(offer(game)).toBeHidden();
    const tab = new GamePage(await context.newPage(), game.url);
    await tab.open();
    await expect(tab.page.locator("html.settled")).toHaveAttribute("lang", "en");
    await expect(offer(tab)).toBeHidden();
  });
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("only the latest language is kept, and it opens a link in any", async ({ game, page, site, provoked }) => {
    provoked.push(/Failed to load resource/);
    const kept = () =>
      page.evaluate(async (root) => {
        const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        const paths = lists.flat().map(({ url }) => url.slice(root.length).replace(/-\w{12}/, ""));
        return paths.filter((path) => /(^|\/|manifest|worker\.js)$/.test(path)).sort();
      }, site.url);
    await game.open("pt/");
    await expect.poll(kept).toEqual(["pt/", "pt/learn/", "pt/manifest.webmanifest", "pt/replay/"]);
    await game.press("h");
    await expect.poll(kept).toContain("coach/pt-worker.js");
    await choose(game, footerLink(game, "Deutsch"), "de");
    await expect
      .poll(kept)
      .toEqual(["coach/de-worker.js", "de/", "de/learn/", "de/manifest.webmanifest", "de/replay/"]);

    site.online = false;
    await game.open(AT.nearEnd);
    expect(page.url()).toBe(`${site.url}de/${AT.nearEnd}`);
    await game.press("h");
    await expect(game.hint).toContainText(/links|rechts/);
    await footerLink(game, "Español").click();
    await expect(game.alert).toBeVisible();

    // The choice may name a language that was never kept, and must not send the page round in circles.
    await page.evaluate((root) => localStorage.setItem(`2048 language ${root}`, "1 es"), site.url);
    await game.open("de/learn/");
    await expect(language(game)).toHaveAttribute("lang", "de");
  });

  test("on a stalled connection the plain address opens the chosen language from the offline copy", async ({
    game,
    page,
    site,
    provoked,
  }) => {
    provoked.push(/Failed to load resource|fetching the script/);
    await game.open();
    await choose(game, footerLink(game, "Deutsch"), "de");
    const isKept = (path: string) => page.evaluate(async (url) => Boolean(await caches.match(url)), site.url + path);
    await expect.poll(async () => [await isKept("de/replay/"), await isKept("")]).toEqual([true, false]);
    // The connection drips for ever, so no limit on its silence can end the wait.
    site.drips = { path: /^index\.html$/, between: () => new Promise((next) => setTimeout(next, 15_000).unref()) };
    await game.open("#seed=5");
    expect(page.url()).toBe(`${site.url}de/#seed=5`);
  });

  test("a reload straight after a choice, with the network gone, goes on with the game", async ({
    game,
    page,
    site,
    provoked,
  }) => {
    provoked.push(/Failed to load resource|fetching the script/);
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await game.play("LDRU");
    await choose(game, footerLink(game, "Deutsch"), "de");
    site.online = false;
    await game.play("LDRU");
    const before = await numbers(game);
    await page.evaluate(() => location.reload());
    await page.waitForTimeout(1000);
    await expect.poll(() => numbers(game).catch(() => [])).toEqual(before);
  });

  test("Back to a page in the old language finds its game", async ({ game, page, site }) => {
    await game.open("#seed=5");
    await game.play("LDRU");
    const before = await numbers(game);
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    await choose(game, footerLink(game, "Deutsch"), "de");
    const isKept = (path: string) => page.evaluate(async (url) => Boolean(await caches.match(url)), site.url + path);
    await expect.poll(async () => [await isKept("de/replay/"), await isKept("")]).toEqual([true, false]);
    site.online = false;
    await page.goBack();
    await expect.poll(() => numbers(game)).toEqual(before);
    expect(page.url()).toContain("de/");
  });
});

test.describe("with 200% text on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  for (const [page, screens] of Object.entries(SCREENS)) {
    test(`no Russian word of the ${page} page is broken across lines`, async ({ game }) => {
      await (await game.devtools()).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
      for (const [screen, reach] of Object.entries(screens)) {
        await reach(game, "ru/");
        expect.soft(await brokenWords(game), screen).toEqual([]);
      }
    });
  }
});

test.describe("in a made-up language that is 40% longer", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  for (const [page, screens] of Object.entries(SCREENS)) {
    test(`no word of the ${page} page escapes the catalogue, and all of it fits`, async ({ game, site }) => {
      site.folder = test.info().outputPath("site");
      for (const part of [DIST, join(PROJECT, "target/test-language")]) cpSync(part, site.folder, { recursive: true });
      for (const [screen, reach] of Object.entries(screens)) {
        await game.page.setViewportSize({ width: 320, height: 568 });
        await reach(game, "qaa/");
        expect.soft(await plainWords(game), screen).toEqual([]);
        await expectToFit(game, screen);
        await game.page.setViewportSize({ width: 1280, height: 720 });
        await expectToFit(game, `${screen}, on a laptop`);
      }
    });
  }
});
