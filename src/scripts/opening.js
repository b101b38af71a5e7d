// Deals the opening tiles before the first paint, with `crates/opening`, and leaves their seed for
// the app. An address that may name a run gets none, since they would be the wrong ones.
const isPlain = /^(#[a-z-]{0,12})?$/.test(location.hash) && !/run|seed|pos|board|^.\w{13}/i.test(location.search);
if (isPlain && typeof WebAssembly === "object") {
  const wasm = Uint8Array.from(atob("{{wasm}}"), (byte) => byte.charCodeAt(0));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm));
  const tile = /** @type {(seed: bigint, cell: number) => number} */ (exports.tile);
  const [seed] = crypto.getRandomValues(new BigUint64Array(1));
  document.querySelector("meta[name=seed]")?.setAttribute("content", `${seed}`);
  for (let cell = 0; cell < 16; cell++) {
    const value = tile(seed, cell);
    const drawn = { className: `tile v${value} at${cell}`, textContent: value };
    if (value) document.querySelector("[data-tiles]")?.append(Object.assign(document.createElement("div"), drawn));
  }
}
