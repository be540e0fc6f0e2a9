import { checkCell, isHole, listTiles } from "../core/board.js";
import { badArgument } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import { checkNumber } from "../core/numbers.js";
import { ghostKey, inDrawingOrder, restingSprite, type Sprite } from "../core/sprites.js";
import type { Board, Cell } from "../core/types.js";
import type { Move } from "../engine/moves.js";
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

/**
 * The whole board in mid-drag, from bottom to top. The dragged pieces jump holes, and the one that wraps has a second
 * sprite on the far side. A line that holds a fixed or covered piece stays still. On release, pass these to
 * `buildTimeline` as `startFrom`, so that the line glides on from where the pointer left it.
 */
export function dragSprites(board: Board, drag: Drag): Sprite[] {
  const { at, axis, offset } = checkDrag(drag);
  const sprites = inDrawingOrder(listTiles(board).map(({ tile, layer, at }) => restingSprite(tile, layer, at)));
  const inLine = ({ x, y }: Sprite): boolean => (axis === "row" ? y === at.row : x === at.col);
  const held = ({ tile, layer }: Sprite): boolean => layer === "cover" || (layer === "piece" && tile.fixed === true);
  if (!axis || sprites.some((sprite) => inLine(sprite) && held(sprite))) return sprites;

  const along = axis === "row" ? "x" : "y";
  const slots = Array.from({ length: axis === "row" ? board.width : board.height }, (_, n) => n);
  const whole = Math.floor(offset);
  const part = offset - whole;
  let open: number[] | undefined;
  return sprites.flatMap((sprite) => {
    if (sprite.layer !== "piece" || !inLine(sprite)) return sprite;
    open ??= slots.filter((n) => !isHole(board, axis === "row" ? { ...at, col: n } : { ...at, row: n }));
    const slot = (open.indexOf(sprite[along]) + (whole % open.length) + open.length) % open.length;
    const [here = 0, next] = open.slice(slot, slot + 2);
    if (next !== undefined || part === 0) return { ...sprite, [along]: here + ((next ?? here) - here) * part };
    return [
      { ...sprite, [along]: here + part, alpha: 1 - part },
      { ...sprite, [along]: (open[0] ?? 0) - 1 + part, alpha: part, key: ghostKey(sprite.tile) },
    ];
  });
}
