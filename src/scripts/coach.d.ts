// What wasm-bindgen makes of `crates/coach-worker`.

export default function init(options: { module_or_path: Uint8Array }): Promise<unknown>;

export class CoachWorker {
  constructor(weights: Uint8Array, isOpening: boolean);
  ready(): Uint8Array;
  speak(tag: string, messages: string): void;
  receive(request: Uint8Array): void;
  needs_weights(): boolean;
  learn_weights(weights: Uint8Array): void;
  needs_table(): boolean;
  learn_table(table: Uint8Array): void;
  table_news(): Uint8Array;
  is_busy(): boolean;
  step(): Uint8Array | undefined;
}
