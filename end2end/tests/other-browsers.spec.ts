// The end of the golden game, keys, a drag, a hint, a screenshot, a change of language and a lesson in Firefox and WebKit, through WebDriver.

import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { findFirefox, findProgram } from "../support/browsers.ts";
import { GOLDEN, GOLDEN_END, GOLDEN_ENDING, GOLDEN_LINK, positionCode, type State } from "../support/golden.ts";
import { DIST, serve } from "../support/server.ts";
import { type Driver, type Launch, launch } from "../support/webdriver.ts";

/** WebDriver's codes for the arrows and Enter. */
const KEYS: Record<string, string> = { U: "\uE013", D: "\uE015", L: "\uE012", R: "\uE014", C: "\uE007" };

function firefox(): Launch {
  return {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { binary: findFirefox(), args: ["-headless"] } },
  };
}

function webkit(): Launch {
  test.skip(!findProgram(["WebKitWebDriver"]) || !findProgram(["xvfb-run"]), "It needs WebKitWebDriver and xvfb-run.");
  return {
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1024x24", "WebKitWebDriver"],
    capabilities: {},
  };
}

async function state(driver: Driver): Promise<State> {
  const [cells, score, moves] = await driver.run<[string[], number, number]>(`
    const figure = (name) => Number(document.querySelector("[data-testid=" + name + "]").textContent.replaceAll(",", ""));
    return [[...document.querySelectorAll("td")].map((cell) => cell.textContent), figure("score"), figure("moves")];`);
  return { board: positionCode(cells), score, moves };
}

function type(driver: Driver, keys: string[]): Promise<void> {
  const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
  return driver.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
}

async function dragLeft(driver: Driver): Promise<void> {
  const { x, y } = await driver.run<DOMRect>(
    `return document.querySelector(".board").getBoundingClientRect().toJSON()`,
  );
  const to = (across: number) => ({
    type: "pointerMove",
    x: Math.round(x + across),
    y: Math.round(y + 100),
    duration: 50,
  });
  const actions = [to(200), { type: "pointerDown", button: 0 }, to(60), { type: "pointerUp", button: 0 }];
  await driver.send("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

for (const browser of [firefox, webkit]) {
  test(browser.name, async () => {
    test.slow();
    const driver = await launch(browser());
    const site = await serve(DIST);
    const reaches = (expected: Partial<State>) => expect.poll(() => state(driver)).toMatchObject(expected);
    try {
      await driver.send("url", { url: `${site.url}#seed=42` });
      await reaches(GOLDEN[0]?.state ?? {});
      expect(site.served.filter(({ path }) => /^game-.*wasm$/.test(path))).toHaveLength(1);
      await dragLeft(driver);
      await reaches({ moves: 1 });
      await type(driver, ["w", "z", "d", "r", "h"]);
      await reaches({ moves: 0 });
      await expect
        .poll(() => driver.run(`return document.querySelector("[data-testid=hint]").textContent`))
        .toMatch(/^Move /);
      await driver.run(`location.hash = "${GOLDEN_ENDING.link}"`);
      await reaches(GOLDEN.at(-GOLDEN_ENDING.stretches.length - 1)?.state ?? {});
      for (const { actions, state } of GOLDEN_ENDING.stretches) {
        await type(
          driver,
          [...actions].map((letter) => KEYS[letter] as string),
        );
        await reaches(state);
      }
      expect(await driver.run(`return document.querySelector("[role=dialog]").textContent`)).toContain("Game over");
      await type(driver, ["z"]);
      await expect.poll(() => driver.run("return document.getAnimations().length")).toBe(0);
      writeFileSync(test.info().outputPath("game.png"), await driver.send<string>("screenshot"), "base64");
      const fits = `return [...document.querySelectorAll(".board, .pad")].map((part) => {
        const { width, right, bottom } = part.getBoundingClientRect();
        return width > 140 && right <= innerWidth && bottom <= innerHeight;
      })`;
      expect(await driver.run(fits)).toEqual([true, true]);

      await driver.send("url", { url: `${site.url}replay/${GOLDEN_LINK}` });
      await reaches(GOLDEN_END);

      // A page that is being replaced cannot run a script, so these are tried until they hold.
      const reads = (selector: string, words: string) =>
        expect(async () => {
          expect(await driver.run(`return document.querySelector("${selector}").textContent`)).toContain(words);
        }).toPass({ timeout: 20_000 });
      await driver.send("url", { url: `${site.url}#position=1100000000000000&seed=1` });
      await reaches({ board: "1100000000000000" });
      await type(driver, ["a"]);
      await reaches({ score: 4 });
      await driver.run(`document.querySelector("footer [hreflang=ru]").click()`);
      await reads("title", "4 очка");
      await driver.run(`location.href = "${site.url}learn/#lesson=pick-a-corner"`);
      await reads("[lang=ru] [data-testid=task]", "угл");
      await type(driver, ["a", "a"]);
      await reads(".feedback[data-tone=right]", "!");
    } finally {
      await driver.quit();
      await site.close();
    }
  });
}
