import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

/** The first of `names` that exists, as a path of its own or on PATH. */
export function findProgram(names: (string | undefined)[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = (name: string) => (name.includes("/") ? [name] : folders.map((folder) => join(folder, name)));
  return names.flatMap((name) => (name ? places(name) : [])).find(existsSync);
}

export function findChromium(): string | undefined {
  if (process.env.CHROMIUM) return findProgram([process.env.CHROMIUM]);
  return findProgram([
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ]);
}

/** Chromium without its own interface. It opens a page far sooner, so the tests prefer it. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM ? undefined : findProgram(["chromium-headless-shell"]);
}

export function findFirefox(): string | undefined {
  return findProgram([
    process.env.FIREFOX,
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
  ]);
}

export function chromiumOptions(executablePath = findChromium()): LaunchOptions {
  if (!executablePath) throw new Error("No Chromium found. Install it, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-quic"] };
}
