import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runLink } from "./links.ts";
import { PROJECT } from "./server.ts";

export interface State {
  /** The position code. */
  board: string;
  score: number;
  moves: number;
}

export const savedData = (name: string): string => join(PROJECT, "crates/saved/tests/data", name);

/** The engine's golden game from seed 42: stretches of U, D, L, R and C, and the state after each. */
export const GOLDEN: { actions: string; state: State }[] = readFileSync(
  join(PROJECT, "crates/engine/tests/data/golden-game.txt"),
  "utf8",
)
  .trim()
  .split("\n")
  .map((line) => {
    const [actions = "", board = "", score, moves] = line.split(" ");
    return { actions: actions.replace("-", ""), state: { board, score: Number(score), moves: Number(moves) } };
  });

export const GOLDEN_END = GOLDEN.at(-1)?.state as State;
export const GOLDEN_LINK = readFileSync(savedData("golden-game.link"), "utf8").trim();

/** The golden game's link just before its win, and the stretches that are left: the pause, and the end. */
const BEFORE_WIN = GOLDEN.findIndex(({ state }) => state.board.includes("b"));
const opening = GOLDEN.slice(0, BEFORE_WIN).flatMap(({ actions }) => [...actions]);
export const GOLDEN_ENDING = {
  link: runLink({ seed: "42", played: opening.map((letter) => "UDLR".indexOf(letter)) }),
  stretches: GOLDEN.slice(BEFORE_WIN),
};

/** The position code of the sixteen texts of the Tiles table. */
export function positionCode(cells: string[]): string {
  return cells.map((cell) => (cell === "empty" ? "0" : Math.log2(Number(cell)).toString(18))).join("");
}
