// Run links, written and read as docs/formats.md describes.

import { crc32 } from "node:zlib";

const SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

export function runLink({ seed = "1", position = "0", score = 0, moves = 0, played = [] as number[] }): string {
  let symbols = "";
  for (let index = 0; index < played.length; index += 3) {
    symbols += SYMBOLS[played.slice(index, index + 3).reduceRight((bits, move) => bits * 4 + move)];
  }
  const body = `1.${seed}.${position}.${score}.${moves}.0.1024.${played.length}.${symbols}`;
  return `#run=${body}.${crc32(body).toString(16).padStart(8, "0")}`;
}

/** A link's seed and moves: 0 up, 1 down, 2 left, 3 right. */
export function linkMoves(link: string): { seed: string; moves: number[] } {
  const [, seed = "", , , , , , count, symbols = ""] = link.split(".");
  const moves = [...symbols].flatMap((symbol) => [0, 2, 4].map((shift) => (SYMBOLS.indexOf(symbol) >> shift) & 3));
  return { seed, moves: moves.slice(0, Number(count)) };
}
