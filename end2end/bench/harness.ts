import { type CDPSession, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../support/browsers.ts";

export const browser = await chromium.launch(chromiumOptions());

/** Runs `measure` in a page of a new, empty profile. */
export async function inFreshPage<T>(
  measure: (page: Page, devtools: CDPSession) => Promise<T>,
  serviceWorkers: "allow" | "block" = "block",
): Promise<T> {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, serviceWorkers });
  // The script runner wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript("window.__name = (named) => named");
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  try {
    return await measure(page, devtools);
  } finally {
    await context.close();
  }
}

export async function metric(devtools: CDPSession, name: string): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
}

/** Returns the time of the first frame that has `selector`, by a clock that all pages share. */
export async function shown(page: Page, selector: string): Promise<number> {
  const found = (selector: string) => document.querySelector(selector) && Date.now();
  return Number(await (await page.waitForFunction(found, selector, { timeout: 60_000 })).jsonValue());
}

/** The value that `share` of the samples do not exceed. */
export function quantile(samples: number[], share = 0.5): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? Number.NaN;
}

export const rounded = (value: number): number => Number(value.toPrecision(3));
