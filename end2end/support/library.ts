// Your games and the stored library, as docs/formats.md describes them.

import { crc32 } from "node:zlib";
import { GamePage } from "./game-page.ts";

export const REMEMBER = "Remember on this device";

export async function newTab(game: GamePage, address = ""): Promise<GamePage> {
  const tab = new GamePage(await game.page.context().newPage(), game.url);
  await tab.open(address);
  return tab;
}

/** Returns the moves of each game that a new tab lists, the latest first. */
export async function listedMoves(game: GamePage): Promise<number[]> {
  const { page } = await newTab(game, "replay/#games");
  const rows = await page.getByTestId("game").allTextContents();
  await page.close();
  return rows.map((row) => Number(row.match(/([\d,]+) moves?/)?.[1]?.replace(",", "")));
}

const checksum = (text: string) => crc32(text).toString(16).padStart(8, "0");

interface Stored {
  /** It is also the game's place in time. */
  id: number;
  link: string;
  board: string;
  score: number;
  moves: number;
  /** The day on which it was played and ended. */
  date?: number;
}

export function recordLine({ id, link, board, score, moves, date = 20261225 }: Stored): string {
  const counts = [date, date, score, moves, 0, moves, score, 512, 0, 0, 2].join(".");
  const body = `1,${id}.${id}.${id},${counts},${id}.${moves},,${board},${link.replace("#run=", "")}`;
  return `${body},${checksum(body)}`;
}

export function backup(lines: string[]): string {
  const body = ["2048-backup,1", ...lines].map((line) => `${line};`);
  return `${body.join("\n")}\n2048-backup-end,${checksum(body.join(""))};\n`;
}

export function chooseFile(game: GamePage, text: string): Promise<void> {
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
  return game.page.locator("input[type=file]").setInputFiles(file);
}
