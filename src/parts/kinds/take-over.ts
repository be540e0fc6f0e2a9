// What the kinds share that take over a piece beside them.
import type { Context } from "../../api/context.js";
import type { Cell, PlacedTile } from "../../core/types.js";

/** The cells beside a tile that have a plain piece which may be moved. */
export function plainBeside(context: Context, placed: PlacedTile): Cell[] {
  return context
    .cellsOf(placed)
    .flatMap((cell) => context.neighbors(cell))
    .filter((cell) => context.tileAt(cell)?.kind === "plain" && context.isMovable(cell));
}

/** One of the cells, by chance. With none, nothing is drawn. */
export const drawCell = (context: Context, cells: readonly Cell[]): Cell | undefined =>
  cells.length > 0 ? cells[context.draw(cells.length)] : undefined;
