import { defineConfig } from "@playwright/test";
import { chromiumOptions, findHeadlessShell } from "./support/browsers.ts";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(findHeadlessShell()),
    viewport: { width: 1280, height: 800 },
    // Only the offline tests allow service workers. Elsewhere they would get between a test and its routes.
    serviceWorkers: "block",
  },
});
