import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import { positionCode, type State } from "./golden.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Finger extends Point {
  id?: number;
  radiusX?: number;
  radiusY?: number;
}

export const KEYS: Record<string, string> = {
  U: "ArrowUp",
  D: "ArrowDown",
  L: "ArrowLeft",
  R: "ArrowRight",
  C: "Enter",
  Z: "z",
};

/** Positions that tests start from. */
export const AT = {
  fiveLarge: "#position=dcba123902100000&seed=1",
  sixLarge: "#position=edcb129a03100000&seed=1",
  /** One 2, free to go every way. */
  middle: "#position=0000010000000000&seed=1",
  /** Up and left are blocked. */
  corner: "#position=1200000000000000&seed=1",
  /** Left makes 2048. */
  nearWin: "#position=aa00000000000000&seed=1",
  /** Left makes 2048 and jams the board. */
  winAndJam: "#position=aa34456734564567&seed=1",
  /** Left ends the game. */
  nearEnd: "#position=9934456734564567&seed=1",
  everyTile: "#position=23456789abcdefgh&seed=1",
};

/** These two names go on with more words, as the rows of a menu may. */
const named = (name: string | RegExp) => ({ name, exact: name !== "Continue" && name !== "Bring back" });

/** The game's page, and the review board, which shares its board and figures. */
export class GamePage {
  readonly board: Locator;
  /** The pause, game over, or the end of a task. */
  readonly dialog: Locator;
  readonly menu: Locator;
  readonly status: Locator;
  readonly alert: Locator;
  readonly hint: Locator;
  readonly slider: Locator;
  private session?: CDPSession;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.board = page.getByRole("application");
    this.dialog = page.locator("[role=dialog]");
    this.menu = page.locator("dialog");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.hint = page.getByTestId("hint");
    this.slider = page.getByRole("slider", { name: "Move" });
  }

  /** Loads the page afresh, even where only the fragment differs. */
  async open(address = ""): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.url + address);
    await this.ready();
  }

  /** The table is filled once the game answers input. */
  async ready(): Promise<void> {
    await this.page.locator("td").first().waitFor({ state: "attached" });
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Changes the fragment of the open page, and waits until the page has opened it. */
  async goTo(fragment: string): Promise<void> {
    await this.page.evaluate((fragment) => {
      location.hash = fragment;
      return new Promise((heard) => addEventListener("hashchange", () => heard(null), { once: true }));
    }, fragment);
    // The game's page reads the library first, and marks the history entry once it has its game.
    await this.page.waitForFunction(() => history.state !== null || !document.querySelector("[data-control=new-game]"));
  }

  /** The button of that name in the open menu, or else outside any dialog. */
  button(name: string | RegExp): Locator {
    const inReach = "dialog[open] *, body:not(:has(dialog[open])) :not(.result *)";
    return this.page.getByRole("button", named(name)).and(this.page.locator(inReach));
  }

  /** The row of that name in the open menu. */
  row(name: string): Locator {
    return this.menu.locator("a, button").filter({ hasText: new RegExp(`^\\s*${name}`) });
  }

  /** Opens More afresh, and presses each of these rows in turn. */
  async more(...rows: string[]): Promise<void> {
    await this.closeMenu();
    await this.page.locator("[data-control=more]:visible").click();
    await this.menu.waitFor();
    // Quick clicks in one place would count as a double click.
    for (const name of rows) await this.row(name).press("Enter");
  }

  async closeMenu(): Promise<void> {
    if (await this.menu.isVisible()) await this.menu.locator(".title button").press("Enter");
    await this.page.waitForFunction(() => !Array.isArray(history.state));
  }

  /** Changes one thing in Settings. A switch takes no option. */
  async set(name: string, option?: string): Promise<void> {
    await this.more("Settings");
    if (option) await this.menu.getByRole("combobox", { name }).selectOption({ label: option });
    else await this.menu.getByRole("switch", { name }).press("Enter");
    await this.closeMenu();
  }

  async follow(link: string): Promise<void> {
    await this.page.getByRole("link", { name: link, exact: true }).first().click();
  }

  async openTodaysGame(): Promise<void> {
    await this.button("Today").click();
    await this.row("Today's game").press("Enter");
    await this.page.waitForURL(/#seed=\d{8}$/);
    await this.closeMenu();
  }

  async openReplayPage(): Promise<void> {
    await this.page.evaluate(() => location.assign("replay/"));
    await this.page.locator(".review").waitFor();
    await this.ready();
    await this.board.focus();
  }

  async backToGame(): Promise<void> {
    await this.follow("Back to the game");
    await this.button("New Game").waitFor();
    await this.ready();
  }

  dialogButton(name: string): Locator {
    return this.dialog.getByRole("button", named(name));
  }

  async figure(name: "score" | "moves" | "best"): Promise<number> {
    return Number((await this.page.getByTestId(name).textContent())?.replaceAll(",", ""));
  }

  async state(): Promise<State> {
    const cells = await this.page.getByRole("table", { name: "Tiles" }).locator("td").allTextContents();
    return { board: positionCode(cells), score: await this.figure("score"), moves: await this.figure("moves") };
  }

  async expectState(state: Partial<State>): Promise<void> {
    await expect.poll(() => this.state()).toMatchObject(state);
  }

  async settled(): Promise<void> {
    await this.page.waitForFunction(() => document.getAnimations().length === 0);
  }

  /** The position code of what is drawn, judged by where each tile lies on the screen. */
  async drawn(): Promise<string> {
    await this.settled();
    const cells = await this.page.evaluate(() => {
      const grid = document.querySelector(".grid")?.getBoundingClientRect() as DOMRect;
      const cells: string[] = Array(16).fill("empty");
      for (const tile of document.querySelectorAll(".tile")) {
        const { x, y, width } = tile.getBoundingClientRect();
        const line = (offset: number) => Math.floor((4 * (offset + width / 2)) / grid.width);
        const cell = 4 * line(y - grid.y) + line(x - grid.x);
        cells[cell] = cells[cell] === "empty" ? (tile.textContent ?? "") : "twice";
      }
      return cells;
    });
    return positionCode(cells);
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses the keys for U, D, L, R and C. */
  async play(actions: string): Promise<void> {
    await this.press(...[...actions].map((letter) => KEYS[letter] as string));
  }

  /** Presses the keys for U, D, L, R and Z with no pause, and waits only for the last. */
  async type(actions: string): Promise<void> {
    const devtools = await this.devtools();
    const send = (letter: string) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: KEYS[letter] });
    await Promise.all([...actions].map(send));
  }

  /** Sends a key that Playwright's US keyboard cannot, and says whether the game took it. */
  async sendKey(init: Record<string, string | boolean>): Promise<boolean> {
    return this.page.evaluate((init) => {
      const event = new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true });
      return !document.activeElement?.dispatchEvent(event);
    }, init);
  }

  async centre(of: Locator = this.board): Promise<Point> {
    const box = await this.box(of);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async box(of: Locator): Promise<Point & { width: number; height: number }> {
    const box = await of.boundingBox();
    if (!box) throw new Error(`${of} is not on the page`);
    return box;
  }

  async devtools(): Promise<CDPSession> {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session;
  }

  /** Real touch input. `touchEnd` takes the fingers that lift, and the others all that are down. */
  async touch(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...touchPoints: Finger[]) {
    await (await this.devtools()).send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Puts one finger down and drags it, without lifting it. */
  async drag(from: Point, across: number, down: number): Promise<void> {
    await this.touch("touchStart", from);
    for (const part of [0.3, 0.6, 1])
      await this.touch("touchMove", { x: from.x + across * part, y: from.y + down * part });
  }

  async swipe(across: number, down: number, from?: Point): Promise<void> {
    await this.drag(from ?? (await this.centre()), across, down);
    await this.touch("touchEnd");
  }

  /** Notes whether the game takes each key from now on, and so keeps the browser from acting on it. */
  async watchKeys(): Promise<() => Promise<boolean[]>> {
    const events = await this.page.evaluateHandle(() => {
      const events: Event[] = [];
      addEventListener("keydown", (event) => events.push(event), true);
      return events;
    });
    return () => events.evaluate((events) => events.map((event) => event.defaultPrevented));
  }

  /** Holds back the files that match `pattern`, until the returned function is called. */
  async hold(pattern: string): Promise<() => void> {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await this.page.context().route(pattern, (route) => released.then(() => route.continue()));
    return release;
  }

  /**
   * Installs Playwright's clock, but lets events keep their real times. It would stamp each as it is read,
   * and on a busy machine a click would then seem too late to be its own release's.
   */
  async installClock(options?: { time: number }): Promise<void> {
    const context = this.page.context();
    await context.addInitScript(`window.realStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")`);
    await context.clock.install(options);
    await context.addInitScript(`Object.defineProperty(Event.prototype, "timeStamp", realStamp)`);
  }

  scrolled(): Promise<number> {
    return this.page.evaluate(() => scrollY);
  }

  async copied(button: string): Promise<string> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText("nothing yet"));
    await this.more("Share", button);
    await expect.poll(read).not.toBe("nothing yet");
    await expect(this.status).toContainText("copied");
    await this.closeMenu();
    return read();
  }
}

/** Asks for a hint, and returns the odds that come with it. */
export async function hintedOdds(game: GamePage): Promise<string | null> {
  await game.press("h");
  return game.page.getByText(/^Chance to make/).textContent();
}
