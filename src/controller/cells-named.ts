import type { Move } from "../api/moves.js";
import type { Cell } from "../core/types.js";

/** The cells in a move's own fields, in order. */
export function cellsNamed(move: Move): Cell[] {
  // The `at` of a placing is the corner of a box, which the piece need not fill.
  if ("slot" in move) return [];
  const { from, at, to, cells = [] } = move as { from?: Cell; at?: Cell; to?: Cell; cells?: readonly Cell[] };
  return [from, at, to, ...cells].filter((cell) => cell !== undefined);
}
