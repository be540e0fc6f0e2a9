// Rates a well by how many more tiles it would take to match each of the fixed pieces that the goals ask for.
import type { Grid } from "../board/grid.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { firstVisibleRow, isDropGame } from "../parts/falling/shapes.js";
import type { Judge } from "./stacking.js";

// The unit is one tile that has yet to be dropped.
const COST = {
  /** A target that is still on the board, on top of the cost of the tiles that would match it. */
  target: 4,
  /** A tile of another color in the line, which must be cleared first. */
  wrongTile: 4,
  /** A tile that lies over a cell of the line. */
  roof: 2,
  /** An empty cell under a cell of a row, which must be filled to hold a tile up. */
  prop: 0.8,
  /** Any loose tile. `clash` is added if the tile lies on another color or hangs over one. */
  tile: 0.15,
  clash: 1.2,
  /** The square of how far a tile is into the top rows. */
  height: 0.5,
};
const TOP_ROWS = 4;

/** The cost of getting a color into a cell. Cells of an upright line hold one another up, and share one roof. */
function costOfCell(grid: Grid, cell: number, color: number, isUpright: boolean): number {
  const { inColumn } = grid.geometry;
  if (grid.keys[cell] === color) return 0;
  if (!grid.isOpen(cell)) return Infinity;
  if (!grid.isFree(cell)) return 1 + COST.wrongTile;
  if (isUpright) return 1;
  let cost = 1 + costOfRoof(grid, cell, color);
  for (let below = cell + inColumn; grid.isFree(below); below += inColumn) cost += COST.prop;
  return cost;
}

/**
 * The cost of clearing the tiles above a cell. A run of one color is cleared at once, so each change of color counts.
 */
function costOfRoof(grid: Grid, cell: number, color: number): number {
  const { inColumn } = grid.geometry;
  let cost = 0;
  for (let above = cell - inColumn; grid.isOpen(above); above -= inColumn) {
    if (!grid.hasPiece(above)) continue;
    cost += grid.keys[above] === color ? COST.tile : COST.roof;
    color = grid.keys[above]!;
  }
  return cost;
}

/** The cost of the cheapest line through a target. */
function costOfTarget(grid: Grid, target: number, length: number): number {
  const { inRow, inColumn } = grid.geometry;
  const color = grid.keys[target]!;
  const [col, row] = [grid.col(target), grid.row(target)];
  let least = length * (1 + COST.wrongTile) + costOfRoof(grid, target, color);
  for (let back = 0; back < length; back++) {
    if (col >= back && col - back + length <= grid.width) {
      let cost = 0;
      for (let place = 0; place < length; place++)
        cost += costOfCell(grid, target + (place - back) * inRow, color, false);
      least = Math.min(least, cost);
    }
    if (row >= back && row - back + length <= grid.height) {
      let cost = costOfRoof(grid, target - back * inColumn, color);
      for (let place = 0; place < length; place++) {
        const cell = target + (place - back) * inColumn;
        // Nothing falls through the target to a gap under it.
        cost += place > back && grid.isFree(cell) ? 1 + COST.wrongTile : costOfCell(grid, cell, color, true);
      }
      least = Math.min(least, cost);
    }
  }
  return least;
}

function costOfLooseTile(grid: Grid, cell: number): number {
  const { inColumn } = grid.geometry;
  let below = cell + inColumn;
  while (grid.isFree(below)) below += inColumn;
  return COST.tile + (grid.hasPiece(below) && grid.keys[below] !== grid.keys[cell] ? COST.clash : 0);
}

export function digJudge(rules: Rules): Judge | undefined {
  const { level, catalog, shapes } = rules;
  const targets = level.goals.map(({ kind = "plain" }) => kind);
  const isDug = (kind: string): boolean =>
    Boolean(kindOf(catalog, { kind }).fixed && kindOf(catalog, { kind }).colored);
  const suits = isDropGame(level) && (level.piece ?? "quad") !== "quad" && rules.cascades && shapes.line > 0;
  if (!suits || targets.length === 0 || !targets.every(isDug)) return undefined;
  const safeRow = firstVisibleRow(level) + TOP_ROWS;

  return ({ grid }) => {
    let cost = 0;
    for (const cell of rules.cells) {
      if (!grid.hasPiece(cell)) continue;
      const kind = grid.layers.piece[cell]?.kind;
      const over = Math.max(safeRow - grid.row(cell), 0);
      if (kind !== undefined && targets.includes(kind)) cost += COST.target + costOfTarget(grid, cell, shapes.line);
      else cost += costOfLooseTile(grid, cell) + COST.height * over * over;
    }
    return -cost;
  };
}
