export {};

declare global {
  /** What `crates/opening` exports. */
  type Engine = {
    deal(seed: bigint): void;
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
