import { test as base, expect } from "@playwright/test";
import { GamePage } from "./game-page.ts";
import { DIST, type Site, serve } from "./server.ts";

interface Fixtures {
  site: Site;
  game: GamePage;
  /** Errors that a test provokes on purpose. Any other fails it. */
  provoked: RegExp[];
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(DIST);
    await use(site);
    await site.close();
  },
  provoked: [
    async ({ context, site }, use) => {
      const provoked: RegExp[] = [];
      const errors: string[] = [];
      // A breach of the Content-Security-Policy is a console error too.
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("request", (request) => {
        if (!request.url().replace("blob:", "").startsWith(new URL(site.url).origin))
          errors.push(`requested ${request.url()}`);
      });
      await use(provoked);
      expect(errors.filter((error) => !provoked.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  game: async ({ page, site }, use) => use(new GamePage(page, site.url)),
});

export { expect };
