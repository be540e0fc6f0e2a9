import type { Scene } from "../api/level.js";
import type { Move } from "../api/moves.js";
import { checkCell, isHole, tileAt } from "../board/board.js";
import { pointOf, rectangle, tilingOf } from "../board/plane.js";
import { ghostKey, inDrawingOrder, restingSprites, type Sprite } from "../board/sprites.js";
import { terrainOf } from "../board/terrain.js";
import { lastOf } from "../core/built-ins.js";
import { badArgument } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkNumber } from "../core/numbers.js";
import type { Board, Cell } from "../core/types.js";
import { inCells } from "./pixels.js";

/** A row or column that is being dragged. */
export interface Drag {
  /** The cell that the pointer went down on. */
  readonly at: Cell;
  /** `null` until the pointer is more than 5 px from its start. From then on it does not change. */
  readonly axis: "row" | "column" | null;
  /** In cells along the axis. Positive is right or down. */
  readonly offset: number;
}

const LOCK_PIXELS = 5;
const AXES: readonly unknown[] = ["row", "column", null];

function checkDrag(drag: Drag): Drag {
  if (!isRecord(drag) || !AXES.includes(drag.axis)) badArgument("drag", "what startDrag or moveDrag returned", drag);
  return { at: checkCell("drag.at", drag.at), axis: drag.axis, offset: checkNumber("drag.offset", drag.offset) };
}

/**
 * Begins to drag the row or the column of a cell.
 *
 * @example
 * ```ts
 * const drag = moveDrag(startDrag({ col: 2, row: 4 }), 110, 8, 50);
 * endDrag(drag); // { type: "shift", axis: "row", index: 4, by: 2 }
 * ```
 */
export function startDrag(at: Cell): Drag {
  return { at: checkCell("at", at), axis: null, offset: 0 };
}

/** Follows the pointer. `dx` and `dy` are pixels since the start of the drag, not since the last call. */
export function moveDrag(drag: Drag, dx: number, dy: number, tileSize: number): Drag {
  const { at, axis: locked } = checkDrag(drag);
  const offsets = { row: inCells("dx", dx, tileSize), column: inCells("dy", dy, tileSize) };
  if (!locked && dx * dx + dy * dy <= LOCK_PIXELS * LOCK_PIXELS) return { at, axis: null, offset: 0 };
  const axis = locked ?? (Math.abs(dy) > Math.abs(dx) ? "column" : "row");
  return { at, axis, offset: offsets[axis] };
}

/** The shift by the nearest whole number of tiles, halves away from zero; `undefined` if that is none. */
export function endDrag(drag: Drag): Move<"shift"> | undefined {
  const { at, axis, offset } = checkDrag(drag);
  const by = Math.sign(offset) * Math.round(Math.abs(offset));
  return axis && by !== 0 ? { type: "shift", axis, index: axis === "row" ? at.row : at.col, by } : undefined;
}

/** The cells of the dragged line, less its holes and whatever lies outside `scene`. */
export function draggedLine(board: Board, { at, axis }: Drag, scene?: Scene): Cell[] {
  const { col, row } = scene ? checkCell("scene.at", scene.at) : { col: 0, row: 0 };
  const { width, height } = scene ?? board;
  const line = axis === "row" ? rectangle({ ...at, col }, width, 1) : rectangle({ ...at, row }, 1, height);
  return line.filter((cell) => !isHole(board, cell));
}

const isPinned = (board: Board, cell: Cell): boolean =>
  tileAt(board, cell, "cover") !== undefined || tileAt(board, cell)?.fixed === true;

/** Whether a wall stands between the first of a line's cells and the last. */
function isDivided(board: Board, cells: readonly Cell[]): boolean {
  const [first, last] = [cells[0], lastOf(cells)];
  if (!first || !last) return false;
  const isBetween = ({ col, row }: Cell): boolean =>
    col >= first.col && col <= last.col && row >= first.row && row <= last.row;
  return terrainOf(board).walls.some(({ from, to }) => isBetween(from) && isBetween(to));
}

/**
 * The whole board in mid-drag, from bottom to top. The dragged pieces jump holes, and the one that wraps has a second
 * sprite on the far side. A line with a fixed or covered piece or a wall stays still, as does one that zigzags. On
 * release, pass these to `buildTimeline` as `startFrom`, so that the line glides on from where the pointer left it. In a
 * level with `scenes`, pass the present one, within which the line wraps.
 */
export function dragSprites(board: Board, drag: Drag, scene?: Scene): Sprite[] {
  const { at, axis, offset } = checkDrag(drag);
  const tiling = tilingOf(board);
  const sprites = inDrawingOrder(restingSprites(board));
  const grabbed = pointOf(at, tiling);
  const inLine = ({ x, y }: Sprite): boolean => (axis === "row" ? y === grabbed.y : x === grabbed.x);
  if (!axis || tiling === (axis === "row" ? "hex" : "hexRows")) return sprites;

  const along = axis === "row" ? "x" : "y";
  const cells = draggedLine(board, drag, scene);
  if (cells.some((cell) => isPinned(board, cell)) || isDivided(board, cells)) return sprites;
  const open = cells.map((cell) => pointOf(cell, tiling)[along]);
  const whole = Math.floor(offset);
  const part = offset - whole;

  return sprites.flatMap((sprite) => {
    if (sprite.layer !== "piece" || !inLine(sprite) || !open.includes(sprite[along])) return sprite;

    const slot = (open.indexOf(sprite[along]) + (whole % open.length) + open.length) % open.length;
    const [here = 0, next] = open.slice(slot, slot + 2);
    if (next !== undefined || part === 0) return { ...sprite, [along]: here + ((next ?? here) - here) * part };
    return [
      { ...sprite, [along]: here + part, alpha: 1 - part },
      { ...sprite, [along]: (open[0] ?? 0) - 1 + part, alpha: part, key: ghostKey(sprite.tile) },
    ];
  });
}
