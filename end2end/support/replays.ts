// The other kinds of replay file, made from a Verse file of the current form as docs/formats.md describes them.

import { crc32 } from "node:zlib";

const SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const OLDER_ACCENTS = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/** The other two forms number the moves clockwise from up. */
const CLOCKWISE = [0, 2, 3, 1];

/** A move, and the new tile that followed it. */
function records(verse: string): { move: number; four: number; column: number; row: number }[] {
  return (verse.slice("4x4-1_".length).match(/.../g) ?? []).map((record) => {
    const bits = [...record].reduce((bits, symbol) => bits * 128 + SYMBOLS.indexOf(symbol), 0);
    return { move: CLOCKWISE[bits & 3] ?? 0, four: (bits >> 2) & 1, column: (bits >> 4) & 3, row: (bits >> 7) & 3 };
  });
}

export function olderVerse(verse: string): Buffer {
  const values = records(verse).map(({ move, four, column, row }) => row | (column << 2) | (four << 4) | (move << 5));
  const symbols = values.map((value) => OLDER_ACCENTS[value - 95] ?? String.fromCharCode(32 + value));
  return Buffer.from(`replay_${symbols.join("")}`);
}

export function rpl1(verse: string): Buffer {
  const bytes = records(verse).flatMap(({ move, four, column, row }, index) => {
    const tile = 4 * row + column + 16 * four;
    return index < 2 ? [tile] : [(tile << 2) | move, 100];
  });
  const [body, sum] = [Buffer.from([...Buffer.from("RPL1"), 0x44, 0, 2, ...bytes]), Buffer.alloc(4)];
  sum.writeUInt32LE(crc32(body));
  return Buffer.concat([body, sum]);
}
