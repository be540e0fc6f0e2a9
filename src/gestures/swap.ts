import { checkCell } from "../core/board.js";
import type { Cell } from "../core/types.js";
import type { Move } from "../engine/moves.js";
import { inCells } from "./pixels.js";

/** In cells. Far enough that a shaky click is no swipe, and near enough to answer before the finger leaves the tile. */
const SWIPE = 1 / 3;

/**
 * Swapping by two clicks. The first selects; the same tile again deselects; a neighbor swaps; any other tile becomes
 * the selection.
 *
 * @example
 * ```ts
 * selectTile({ col: 1, row: 1 }, { col: 1, row: 2 }); // { selected: null, move: { type: "swap", ... } }
 * ```
 */
export function selectTile(selected: Cell | null, clicked: Cell): { selected: Cell | null; move?: Move<"swap"> } {
  const to = checkCell("clicked", clicked);
  if (!selected) return { selected: to };
  const from = checkCell("selected", selected);
  const distance = Math.abs(from.col - to.col) + Math.abs(from.row - to.row);
  if (distance === 1) return { selected: null, move: { type: "swap", from, to } };
  return { selected: distance === 0 ? null : to };
}

/**
 * Swapping by a swipe that began on `at` and has gone `dx` and `dy` pixels since. Gives the swap with the neighbor that
 * way once the pointer has gone a third of a tile, and `undefined` until then.
 */
export function swipeTile(at: Cell, dx: number, dy: number, tileSize: number): Move<"swap"> | undefined {
  const from = checkCell("at", at);
  const across = Math.abs(inCells("dx", dx, tileSize));
  const down = Math.abs(inCells("dy", dy, tileSize));
  if (Math.max(across, down) < SWIPE) return undefined;
  const to = down > across ? { ...from, row: from.row + Math.sign(dy) } : { ...from, col: from.col + Math.sign(dx) };
  return { type: "swap", from, to };
}
