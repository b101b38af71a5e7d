export {};

declare global {
  // `crates/site` writes these four constants in front of the scripts. `mod.rs` has the first two.
  /** The last two are words of the preferences. Each of the others, followed by the site's address, is a storage key. */
  const STORED: Record<"preferences" | "language" | "offered" | "hidden" | "early" | "picture", string> & {
    themes: string[];
    remember: string;
  };
  const INPUT: {
    /** In the engine's order. */
    directions: string[];
    /** Each key that moves, in lower case, with its direction. */
    moveKeys: Record<string, string>;
    otherKeys: string[];
    firstNonLatin: string;
    /** A drag of this many pixels is a swipe. */
    swipe: number;
    /** A press on the pad may end this many pixels outside its button. */
    slip: number;
  };
  /** The engine in base64, and the pattern of the addresses that it deals for. Only the game's page has one. */
  const OPENING: { wasm: string; address: string } | null;
  const WORDS: Record<string, string>;

  /** What `crates/opening` exports. */
  type Engine = {
    deal(seed: bigint): void;
    resume(seed: bigint, drawn: number, pauses: boolean): void;
    place(cell: number, exponent: number): void;
    push(direction: number): number;
    value(cell: number): number;
    score(): number;
  };

  interface Window {
    /** The download that `head.js` starts, for `loader.js`. */
    appWasm: Promise<Response>;
    /** Returns the address of the open page in the language with that code. */
    pageIn(code: string): string;
    reopenIn(code: string): void;
  }
}
