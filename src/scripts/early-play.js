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
  const address = location.hash.match(/^(?:#[a-z-]{0,12}|#seed=(\d+)(?:&beat=\d+)?)?$/);
  const queryHasRun = /\b(run|seed|pos|position|board)(=|%3d)|^.[\da-h]{13}/i.test(location.search);
  const freshSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
  let seed = address?.[1] ? BigInt(address[1]) : freshSeed();
  // A reload, Back or Remember on this device goes on with a stored run.
  const isRemembered = /\bremember\b/.test(document.documentElement.dataset.preferences ?? "");
  const goesOn = typeof history.state === "string" || (isRemembered && !address?.[1]);
  const canDeal = code.length && address && !queryHasRun && !goesOn && seed < 2n ** 64n && window.WebAssembly;
  const engine = canDeal && /** @type {Engine} */ (new WebAssembly.Instance(new WebAssembly.Module(code)).exports);
  /** The app takes the seed of its next new run from here. */
  const handOver = (/** @type {bigint} */ seed) => find("meta[name=seed]")?.setAttribute("content", `${seed}`);
  handOver(seed);

  /** @type {(() => void)[]} */
  const kept = [];
  /** @type {number[]} */
  let moves = [];
  /** How many of the moves are on the board. Redo repeats the others. */
  let made = 0;
  /** Draws the run after the command of that name. */
  const play = (name = "") => {
    if (!engine) return;
    const direction = DIRECTIONS.indexOf(name);
    if (direction >= 0 && engine.push(direction)) moves = [...moves.slice(0, made++), direction];
    if (name === "undo" && made > 0) made--;
    if (name === "redo" && made < moves.length) made++;
    const before = seed;
    if (name === "today") seed = BigInt(new Date().toISOString().slice(0, 10).replaceAll("-", ""));
    if (name === "new-game") {
      seed = freshSeed();
      kept.push(handOver.bind(null, seed));
    }
    if (name === "restart" || seed !== before) [moves, made] = [[], 0];
    engine.deal(seed);
    for (const move of moves.slice(0, made)) engine.push(move);
    const values = [...Array(16).keys()].map(engine.value);
    const tiles = values.map((value, cell) => (value ? `<div class="tile v${value} at${cell}">${value}</div>` : ""));
    Object.assign(find("[data-tiles]") ?? {}, { innerHTML: tiles.join("") });
    // The browser is slow to format its first number, so a score without thousands is left as it is.
    const score = engine.score();
    find("[data-testid=score]")?.replaceChildren(
      score < 1000 ? `${score}` : score.toLocaleString(document.documentElement.lang),
    );
    find("[data-testid=moves]")?.replaceChildren(`${made}`);
  };

  const waiting = new AbortController();
  let wantsLearn = false;
  const press = (/** @type {string} */ name) => {
    if (waiting.signal.aborted) return control(name)?.click();
    play(name);
    // Learn leaves the page, so it goes last, when the app has every move.
    if (name === "learn") wantsLearn = true;
    else kept.push(() => control(name)?.click());
  };
  /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const untilStarted = (type, listener) => addEventListener(type, listener, { signal: waiting.signal });

  /** @type {Map<number, { name: string, x: number, y: number }>} */
  const contacts = new Map();
  const isPad = (/** @type {string} */ name) => control(name)?.hasAttribute("data-pad");

  untilStarted("keydown", (event) => {
    const { top = 0, height = 0 } = control("board")?.getBoundingClientRect() ?? {};
    const isOnBoard = nameOf(event) === "board" || event.target === document.body;
    if (!isOnBoard || top < -height / 2 || event.ctrlKey || event.altKey || event.metaKey) return;
    if (event.key === "Escape") contacts.clear();
    if (/^(Arrow| )/.test(event.key)) event.preventDefault();
    kept.push(() => {
      control("board")?.focus({ preventScroll: true });
      control("board")?.dispatchEvent(new KeyboardEvent("keydown", event));
    });
    // A non-Latin letter counts as the Latin letter on the same key.
    const key = (event.key >= "\u0370" ? event.code.slice("Key".length) : event.key).toLowerCase();
    if (!event.isComposing && !(event.repeat && key === "r")) play(KEYS[key] ?? key.match(/^arrow(.*)/)?.[1]);
  });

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
    if (name === "board" && length >= SWIPE_PX) {
      // Two fingers make one move.
      contacts.clear();
      press(swipe);
    }
    // A press on the pad cannot wait for a click, since none follows a finger that slides.
    if (isPad(name) && length <= SLIP_PX && !waiting.signal.aborted) press(name);
  });
  untilStarted("click", (event) => {
    const name = nameOf(event);
    if (!name || name === "board" || (isPad(name) && event.detail > 0)) return;
    // The link to Learn waits only if there is a run to keep.
    if (name === "learn" && !kept.length) return;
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
    if (wantsLearn) control("learn")?.click();
    if (focused !== "board") control(focused)?.focus({ preventScroll: true });
  });

  play();
  if (!/^#[a-z-]+$/.test(location.hash)) control("board")?.focus({ preventScroll: true });
}
