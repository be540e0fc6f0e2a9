// The moves that a comparison makes: one that is `tried`, and may well be rejected, and a legal `move`.
import { swapOf } from "../support/words.js";
import { squareAt } from "./board.js";
import { isSpecial } from "./kinds.js";
import { candidates } from "./moves.js";

/** Often a move of special pieces, which a random one seldom is, and swaps in both directions. */
export function chooseMoves({ rows, level }, legal, { percent, pick }) {
  const tried = pick(candidates(rows, level));
  const cellsOf = (move) => [move.at, move.from, move.to].filter(Boolean);
  const special = legal.filter((move) => cellsOf(move).every((cell) => isSpecial(squareAt(rows, cell))));
  const move = pick(special.length > 0 && percent(60) ? special : legal);
  return { tried, move: move.type === "swap" && percent(50) ? swapOf(move.to, move.from) : move };
}
