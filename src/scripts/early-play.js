// Lets the player move before the app has arrived, by the engine's rules in the small wasm of `crates/opening`.
// Any other press waits for the app, and no move is taken while one is waiting. All that was taken is then
// repeated to the app, which has the same seed and so reaches the same board.
// A stored game is painted from its picture. Where there is no board to show, no key or move is taken.
// A control has the same `data-control` in the built HTML and in the live page.
{
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  const control = (/** @type {string} */ name) => find(`[data-control="${name}"]`);
  const nameOf = (/** @type {Event} */ { target }) =>
    (target instanceof Element && target.closest("[data-control]")?.getAttribute("data-control")) || "";

  // Until the app has opened the game, a reload finds how the page was reached, its seed and its moves here.
  const html = document.documentElement;
  const root = find("meta[name=game-root]")?.getAttribute("content");
  const noteKey = STORED.early + root;
  const here = location.search + location.hash;
  /** @type {{ here: string, arrival?: string, seed?: string, moves: string[] }} */
  let note = { here, arrival: html.dataset.arrival, moves: [] };
  /** @param {() => void} use */
  const withStorage = (use) => {
    try {
      if (OPENING) use();
    } catch {
      // Storage is blocked, so the moves last only until a reload.
    }
  };
  withStorage(() => {
    const earlier = JSON.parse(sessionStorage.getItem(noteKey) ?? "{}");
    if (html.dataset.arrival === "reload" && earlier.here === here) note = earlier;
    html.dataset.arrival = note.arrival;
  });
  const saveNote = () => withStorage(() => sessionStorage.setItem(noteKey, JSON.stringify(note)));

  /** Reads what `src/library/picture.rs` wrote. */
  const picture = (/** @type {"sessionStorage" | "localStorage"} */ area) => {
    let text = "";
    withStorage(() => {
      text = window[area].getItem(STORED.picture + root) ?? "";
    });
    if (!/^[0-9a-h]{16} 1(\.\d{1,20}){3}(\.\d{1,10}){5}$/.test(text)) return;
    const [board = "", , id, seed = "", ...numbers] = text.split(/[ .]/);
    const [drawn = 0, passed, score = 0, moves = 0, best = 0, ended] = numbers.map(Number);
    return { board, id, seed, drawn: Math.min(drawn, 200_000), pauses: !passed, score, moves, best, ended };
  };

  /** Returns the game that the app will open, unless only the app can tell. Without a board, it is a new one. */
  const expected = () => {
    const [address, seed, board = "", seedOfBoard] = (OPENING && here.match(OPENING.address)) || [];
    const [own, remembered] = [picture("sessionStorage"), picture("localStorage")];
    // After Back the history entry names its game, and after a link the address does.
    const named = note.arrival === "return" ? `${history.state ?? "#back"}` : location.hash;
    if (note.arrival === "reload" || named === "#back" || named === `#game=${own?.id}`) return own;
    if (note.arrival !== "fresh" || address === undefined) return;
    if (!seed && !board && html.dataset.preferences?.split(" ").includes(STORED.remember)) {
      const now = new Date();
      const today = 10_000 * now.getFullYear() + 100 * (now.getMonth() + 1) + now.getDate();
      // A new day does not open on an earlier day's game over.
      if (!remembered?.ended || remembered.ended >= today) return remembered;
    }
    note.seed ??= seed ?? seedOfBoard ?? `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
    find("meta[name=seed]")?.setAttribute("content", note.seed);
    const best = Math.max(own?.best ?? 0, remembered?.best ?? 0);
    return { board, seed: note.seed, drawn: 0, pauses: !/[b-h]/.test(board), score: 0, moves: 0, best };
  };

  const game = expected();
  const deal = () => {
    if (!OPENING || !game || !window.WebAssembly) return;
    const code = Uint8Array.from(atob(OPENING.wasm), (byte) => byte.charCodeAt(0));
    const engine = /** @type {Engine} */ (new WebAssembly.Instance(new WebAssembly.Module(code)).exports);
    if (game.board) engine.resume(BigInt(game.seed), game.drawn, game.pauses);
    else engine.deal(BigInt(game.seed));
    for (const [cell, symbol] of [...game.board].entries()) engine.place(cell, Number.parseInt(symbol, 36));
    return engine;
  };
  const engine = deal();
  const values = () => [...Array(16).keys()].map((cell) => engine?.value(cell));
  const firstBoard = `${values()}`;

  let moves = 0;
  const draw = () => {
    if (!engine || !game) return;
    const tiles = values().map((value, cell) => (value ? `<div class="tile v${value} at${cell}">${value}</div>` : ""));
    Object.assign(find("[data-tiles]") ?? {}, { innerHTML: tiles.join("") });
    const figures = { score: game.score + engine.score(), moves: game.moves + moves, best: game.best };
    for (const [name, figure] of Object.entries(figures)) {
      // The browser is slow to format its first number, so one without thousands is left as it is.
      find(`[data-figure=${name}]`)?.replaceChildren(figure < 1000 ? `${figure}` : figure.toLocaleString(html.lang));
    }
  };

  /** @type {(() => void)[]} */
  const kept = [];
  let isPressWaiting = false;
  /**
   * @param {string} name A direction, or else any other press.
   * @param {() => void} repeat Gives the same input to the app.
   */
  const take = (name, repeat) => {
    const direction = INPUT.directions.indexOf(name);
    if (direction < 0) isPressWaiting = true;
    else if (isPressWaiting) return;
    else if (engine?.push(direction)) {
      moves++;
      draw();
    }
    kept.push(repeat);
    if (direction >= 0) note.moves.push(name);
    saveNote();
  };

  const waiting = new AbortController();
  const press = (/** @type {string} */ name) => {
    const click = () => control(name)?.click();
    if (waiting.signal.aborted) click();
    else if (engine || !isPad(name)) take(name, click);
  };
  /** @type {<K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const untilStarted = (type, listener) => addEventListener(type, listener, { signal: waiting.signal });

  /** @type {Map<number, { name: string, x: number, y: number }>} */
  const contacts = new Map();
  const isPad = (/** @type {string} */ name) => control(name)?.hasAttribute("data-pad");

  untilStarted("keydown", (event) => {
    const { top = 0, height = 0 } = control("board")?.getBoundingClientRect() ?? {};
    const isOnBoard = nameOf(event) === "board" || event.target === document.body;
    if (!isOnBoard || top < -height / 2 || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
    if (event.key === "Escape") contacts.clear();
    if (/^(Arrow| )/.test(event.key)) event.preventDefault();
    if (!engine) return;
    const repeat = () => {
      control("board")?.focus({ preventScroll: true });
      control("board")?.dispatchEvent(new KeyboardEvent("keydown", event));
    };
    // A non-Latin letter counts as the Latin letter on the same key.
    const key = (event.key >= INPUT.firstNonLatin ? event.code.slice("Key".length) : event.key).toLowerCase();
    // A key that the game does not use cannot change its board, so moves go on after it.
    if (INPUT.moveKeys[key] || INPUT.otherKeys.includes(key)) take(INPUT.moveKeys[key] ?? key, repeat);
    else kept.push(repeat);
  });

  untilStarted("pointerdown", (event) => {
    if (event.button === 0) contacts.set(event.pointerId, { name: nameOf(event), x: event.x, y: event.y });
  });
  // This listener stays, to finish a swipe or a press that is under way as the app arrives.
  addEventListener("pointerup", (event) => {
    const { name = "", x = 0, y = 0 } = contacts.get(event.pointerId) ?? {};
    contacts.delete(event.pointerId);
    const [across, down] = [event.x - x, event.y - y];
    const length = Math.max(Math.abs(across), Math.abs(down));
    const swipe = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    if (name === "board" && length >= INPUT.swipe) {
      // Two fingers make one move.
      contacts.clear();
      press(swipe);
    }
    // No click follows a finger that slides on the pad, nor a mouse whose button the app has replaced meanwhile.
    const getsClick = waiting.signal.aborted ? event.pointerType !== "mouse" : !isPad(name);
    if (getsClick || !name || name === "board") return;
    const { left = 0, right = 0, top = 0, bottom = 0 } = control(name)?.getBoundingClientRect() ?? {};
    if (Math.max(left - event.x, event.x - right, top - event.y, event.y - bottom) <= INPUT.slip) press(name);
  });
  untilStarted("click", (event) => {
    const name = nameOf(event);
    if (!name || name === "board" || (isPad(name) && event.detail > 0)) return;
    // A link works without the app, and waits only if there are moves to keep.
    if (control(name) instanceof HTMLAnchorElement && !kept.length) return;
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
    withStorage(() => sessionStorage.removeItem(noteKey));
    // A picture is never the source of a game. If the app has opened another, what was played on it is dropped.
    const opened = [...document.querySelectorAll("#app td")].map((cell) => Number(cell.textContent) || 0);
    if (engine && `${opened}` !== firstBoard) kept.length = 0;
    // The board was in view when the keys were pressed, so it must be now too.
    const top = scrollY;
    if (top) scrollTo(0, 0);
    for (const repeat of kept.splice(0)) repeat();
    if (top) scrollTo(0, top);
    if (focused !== "board") control(focused)?.focus({ preventScroll: true });
  });

  note.moves.splice(0).forEach(press);
  saveNote();
  draw();
  // In a frame the keys stay with the page around it.
  if (top === self && !/^#(?!back$)[a-z-]+$/.test(location.hash)) control("board")?.focus({ preventScroll: true });
}
