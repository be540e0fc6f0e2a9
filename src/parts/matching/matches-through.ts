import type { Live } from "../../kernel/live/live.js";
import { matchesIn, type GridMatch } from "../../reducers/shapes.js";

/** The matches that include a cell. */
export function matchesThrough({ grid, rules }: Live, cell: number): GridMatch[] {
  const { col, row } = grid.at(cell);
  return matchesIn(grid, rules.shapes, { left: col, right: col, top: row, bottom: row });
}
