import type { Move } from "../api/moves.js";
import { checkCell } from "../board/board.js";
import { areNeighbors, type Tiling } from "../board/geometry.js";
import { cellUnder, hasHexes, pointOf, tilingOf } from "../board/plane.js";
import type { Board, Cell } from "../core/types.js";
import { inCells } from "./pixels.js";

/**
 * The length of a swipe, in tiles. A shaky click is shorter, and a swipe is answered before the finger leaves the tile.
 */
const SWIPE = 1 / 3;

/**
 * Swapping by two clicks. The first selects; the same tile again deselects; a neighbor swaps; any other tile becomes
 * the selection. Pass the `board` if it may be one of hexes.
 *
 * @example
 * ```ts
 * selectTile({ col: 1, row: 1 }, { col: 1, row: 2 }); // { selected: null, move: { type: "swap", ... } }
 * ```
 */
export function selectTile(
  selected: Cell | null,
  clicked: Cell,
  board?: Board,
): { selected: Cell | null; move?: Move<"swap"> } {
  const to = checkCell("clicked", clicked);
  if (!selected) return { selected: to };
  const from = checkCell("selected", selected);
  if (areNeighbors(from, to, board && tilingOf(board))) return { selected: null, move: { type: "swap", from, to } };
  return { selected: from.col === to.col && from.row === to.row ? null : to };
}

/** One tile from the center of a hex, in any direction, is a neighbor. */
function swipeHex(from: Cell, dx: number, dy: number, tiling: Tiling): Move<"swap"> {
  const { x, y } = pointOf(from, tiling);
  const angle = Math.atan2(dy, dx);
  return { type: "swap", from, to: cellUnder({ x: x + 0.5 + Math.cos(angle), y: y + 0.5 + Math.sin(angle) }, tiling) };
}

/**
 * Swapping by a swipe that began on `at` and has gone `dx` and `dy` pixels since. Gives the swap with the neighbor that
 * way once the pointer has gone a third of a tile, and `undefined` until then. Pass the `board` if it may be one of
 * hexes.
 */
export function swipeTile(at: Cell, dx: number, dy: number, tileSize: number, board?: Board): Move<"swap"> | undefined {
  const from = checkCell("at", at);
  const across = Math.abs(inCells("dx", dx, tileSize));
  const down = Math.abs(inCells("dy", dy, tileSize));
  if (board !== undefined && hasHexes(board))
    return Math.hypot(across, down) < SWIPE ? undefined : swipeHex(from, dx, dy, tilingOf(board));
  if (Math.max(across, down) < SWIPE) return undefined;
  const to = down > across ? { ...from, row: from.row + Math.sign(dy) } : { ...from, col: from.col + Math.sign(dx) };
  return { type: "swap", from, to };
}
