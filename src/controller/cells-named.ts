import type { Move } from "../api/moves.js";
import type { Cell } from "../core/types.js";

/** The cells in a move's own fields, in order. That of a piece from a slot is only a corner of its box, and counts as none. */
export function cellsNamed(move: Move): Cell[] {
  if ("slot" in move) return [];
  const { from, at, to, cells = [] } = move as { from?: Cell; at?: Cell; to?: Cell; cells?: readonly Cell[] };
  return [from, at, to, ...cells].filter((cell) => cell !== undefined);
}
