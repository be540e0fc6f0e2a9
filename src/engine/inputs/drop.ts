import { NOWHERE } from "../../core/keys.js";
import { allMatches } from "../../reducers/shapes.js";
import { type Live } from "../live.js";
import type { Move, Rejection } from "../moves.js";
import { enterPiece, fitsAt, movePiece, spinPiece } from "../piece.js";
import { settle } from "../settle.js";
import type { Input } from "./input.js";

/** Why the piece cannot be steered to a column. */
export function refuseColumn(live: Live, col: number): Rejection | undefined {
  if (col < 0 || col > live.grid.width - 2) return "off-board";
  const distance = col - live.grid.col(live.piece);
  for (let offset = distance; offset !== 0; offset -= Math.sign(distance)) if (!fitsAt(live, offset)) return "blocked";
  return undefined;
}

// Each column has four slots, one for each number of turns.
export const drop: Input<Move<"drop">> = {
  slots: ({ grid }) => 4 * (grid.width - 1),

  isLegal: (live, slot) => live.piece !== NOWHERE && refuseColumn(live, slot >> 2) === undefined,

  moveAt: (_, slot) => ({ type: "drop", col: slot >> 2, turns: slot & 3 }),

  refuse(live, { col }) {
    if (live.piece === NOWHERE) return "blocked";
    return col === undefined ? undefined : refuseColumn(live, col);
  },

  make(live, { col, turns = 0 }) {
    const { grid } = live;
    for (let left = ((turns % 4) + 4) % 4; left > 0; left--) spinPiece(live, "cw");
    const offset = col === undefined ? 0 : col - grid.col(live.piece);
    if (offset !== 0) movePiece(live, offset, "steer");
    live.piece = NOWHERE;
    grid.touchAll();
    settle(live, false, "drop");
  },

  enterPiece,

  /** Matches that wait for the sweep line are best, then pieces beside their own color, and a tall stack is bad. */
  merit({ grid, rules }) {
    const { keys, stride, height } = grid;
    let merit = 40 * allMatches(grid, rules.shapes).length;
    for (const cell of rules.cells) {
      const color = keys[cell]!;
      if (color < 0) continue;
      merit +=
        4 * (Number(keys[cell + 1] === color) + Number(keys[cell + stride] === color)) - (height - grid.row(cell));
    }
    return merit;
  },
};
