// What wasm-bindgen makes of `crates/coach-worker`.

export default function init(options: { module_or_path: string }): Promise<unknown>;

export class Desk {
  constructor(weights: Uint8Array);
  advise(board: string): string;
  begin_review(game: string): void;
  review_on(): string | undefined;
  review_percent(): number;
}
