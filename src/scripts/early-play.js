// Lets the player move before the app has arrived. The rules are the engine's, in the small wasm of
// `crates/opening`. All input is kept and then repeated to the app, which so reaches the same board.
// A control has the same `data-control` in the built HTML and in the live page.
{
  /** In the engine's order. */
  const DIRECTIONS = ["up", "down", "left", "right"];
  /** @type {Record<string, string>} */
  const KEYS = { w: "up", s: "down", a: "left", d: "right", z: "undo", y: "redo", r: "restart" };
  const SWIPE_PX = 18;
  const SLIP_PX = 44;

  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  const control = (/** @type {string} */ name) => find(`[data-control="${name}"]`);
  const nameOf = (/** @type {Event} */ { target }) =>
    (target instanceof Element && target.closest("[data-control]")?.getAttribute("data-control")) || "";

  // The replay page has no wasm here, and only the app can read an address that holds more than a seed.
  const code = Uint8Array.from(atob("{{wasm}}"), (byte) => byte.charCodeAt(0));
  const address = location.hash.match(/^(?:#[a-z-]{0,12}|#seed=(\d{1,19})(?:&beat=\d+)?)?$/);
  const canDeal = code.length && address && !/run|seed|pos|board|^.\w{13}/i.test(location.search) && window.WebAssembly;
  let engine = canDeal && /** @type {Engine} */ (new WebAssembly.Instance(new WebAssembly.Module(code)).exports);
  const seed = address?.[1] ? BigInt(address[1]) : crypto.getRandomValues(new BigUint64Array(1))[0];
  find("meta[name=seed]")?.setAttribute("content", `${seed}`);

  /** @type {number[]} */
  let moves = [];
  /** Draws the run after the command of that name. */
  const play = (name = "") => {
    // What these two lead to is known only to the app.
    if (name === "redo" || name === "new-game") engine = null;
    if (!engine) return;
    if (DIRECTIONS.includes(name) && engine.push(DIRECTIONS.indexOf(name))) moves.push(DIRECTIONS.indexOf(name));
    if (name === "undo") moves.pop();
    if (name === "restart") moves = [];
    engine.deal(seed);
    for (const move of moves) engine.push(move);
    const values = [...Array(16).keys()].map(engine.value);
    const tiles = values.map((value, cell) => (value ? `<div class="tile v${value} at${cell}">${value}</div>` : ""));
    Object.assign(find("[data-tiles]") ?? {}, { innerHTML: tiles.join("") });
    find("[data-testid=score]")?.replaceChildren(`${engine.score()}`);
    find("[data-testid=moves]")?.replaceChildren(`${moves.length}`);
  };

  /** @type {(() => void)[]} */
  const kept = [];
  const waiting = new AbortController();
  const press = (/** @type {string} */ name) => {
    if (waiting.signal.aborted) return control(name)?.click();
    kept.push(() => control(name)?.click());
    play(name);
  };
  /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const untilStarted = (type, listener) => addEventListener(type, listener, { signal: waiting.signal });

  untilStarted("keydown", (event) => {
    const { top = 0, height = 0 } = control("board")?.getBoundingClientRect() ?? {};
    if (nameOf(event) !== "board" || top < -height / 2 || event.ctrlKey || event.altKey || event.metaKey) return;
    if (/^(Arrow| )/.test(event.key)) event.preventDefault();
    kept.push(() => {
      control("board")?.focus({ preventScroll: true });
      control("board")?.dispatchEvent(new KeyboardEvent("keydown", event));
    });
    // A non-Latin letter counts as the Latin letter on the same key.
    const key = (event.key >= "\u0370" ? event.code.slice("Key".length) : event.key).toLowerCase();
    if (!event.isComposing && !(event.repeat && key === "r")) play(KEYS[key] ?? key.match(/^arrow(.*)/)?.[1]);
  });

  /** @type {Map<number, { name: string, x: number, y: number }>} */
  const contacts = new Map();
  untilStarted("pointerdown", (event) => {
    if (event.button === 0) contacts.set(event.pointerId, { name: nameOf(event), x: event.x, y: event.y });
  });
  // This listener stays, to finish a swipe that is under way as the app arrives.
  addEventListener("pointerup", (event) => {
    const { name = "", x = 0, y = 0 } = contacts.get(event.pointerId) ?? {};
    contacts.delete(event.pointerId);
    const [across, down] = [event.x - x, event.y - y];
    const length = Math.max(Math.abs(across), Math.abs(down));
    const swipe = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    if (name === "board" && length >= SWIPE_PX) press(swipe);
    // A press on the pad cannot wait for a click, since none follows a finger that slides.
    if (DIRECTIONS.includes(name) && length <= SLIP_PX && !waiting.signal.aborted) press(name);
  });
  untilStarted("click", (event) => {
    const name = nameOf(event);
    if (!name || name === "board" || (DIRECTIONS.includes(name) && event.detail > 0)) return;
    // A link to the replay page waits for the run that it must carry.
    event.preventDefault();
    press(name);
  });

  // As in the app, a clicked button leaves the keys with the board.
  untilStarted("mousedown", (event) => ["", "board"].includes(nameOf(event)) || event.preventDefault());
  let focused = "";
  const builtBoard = control("board");
  untilStarted("focusin", (event) => {
    // Once the app has replaced the built page, it is the app that moves the focus.
    if (builtBoard?.isConnected) focused = nameOf(event);
  });

  addEventListener("game-failed", () => waiting.abort());
  addEventListener("game-started", () => {
    waiting.abort();
    // The board was in view when the keys were pressed, so it must be now too.
    const top = scrollY;
    if (top) scrollTo(0, 0);
    for (const repeat of kept.splice(0)) repeat();
    if (top) scrollTo(0, top);
    if (focused !== "board") control(focused)?.focus({ preventScroll: true });
  });

  play();
  if (!/^#[a-z-]+$/.test(location.hash)) control("board")?.focus({ preventScroll: true });
}
