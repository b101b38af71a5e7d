// Keeps the keys, taps and swipes made before the app has arrived, and then repeats them to it. It
// knows no rule. A control has the same `data-control` in the first frame and in the live page.
{
  /** @param {EventTarget | null} target */
  const nameOf = (target) =>
    target instanceof Element ? target.closest("[data-control]")?.getAttribute("data-control") : undefined;
  /** @param {string | null | undefined} name */
  const control = (name) => /** @type {HTMLElement | null} */ (document.querySelector(`[data-control="${name}"]`));

  /** @type {[Event, string | null | undefined][]} */
  const kept = [];
  const board = control("board");
  const recording = new AbortController();
  /** @type {string | null | undefined} */
  let focused;

  /** @param {Event} event */
  const keep = (event) => {
    if (!board?.isConnected) return;
    const name = nameOf(event.target);
    if (event instanceof KeyboardEvent) {
      const { top, height } = board.getBoundingClientRect();
      if (name !== "board" || top < -height / 2 || event.ctrlKey || event.altKey || event.metaKey) return;
      if (/^(Arrow| )/.test(event.key)) event.preventDefault();
    }
    // A link to the replay page waits for the run that it must carry.
    if (event.type === "click" && name) event.preventDefault();
    // As in the app, a clicked button leaves the keys with the board.
    if (event.type === "mousedown") return name && name !== "board" && event.preventDefault();
    if (event.type === "focusin") focused = name;
    else kept.push([event, name]);
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "pointercancel", "mousedown", "click", "focusin"]) {
    addEventListener(type, keep, { signal: recording.signal });
  }

  addEventListener("game-failed", () => recording.abort());
  addEventListener("game-started", () => {
    recording.abort();
    // The board was in view when the keys were pressed, so it must be as they are repeated.
    const top = scrollY;
    if (top) scrollTo(0, 0);
    for (const [event, name] of kept.splice(0)) {
      const Kind = /** @type {typeof Event} */ (event.constructor);
      if (event.type === "keydown") control(name)?.focus({ preventScroll: true });
      (control(name) ?? document.body).dispatchEvent(new Kind(event.type, event));
    }
    if (top) scrollTo(0, top);
    if (focused !== "board") control(focused)?.focus({ preventScroll: true });
  });

  if (!/^#[a-z-]+$/.test(location.hash)) board?.focus({ preventScroll: true });
}
