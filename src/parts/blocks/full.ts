// The match rules `full` and `box`: rows, columns and boxes that have no empty cell, whatever their colors.
import { footprintOf, topLeftOf } from "../../board/footprint.js";
import { blockCells } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { kindOf, type Catalog } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { isMatched, matchesIn, shapesWith, type GridMatch, type Shapes } from "../../reducers/shapes.js";

export type Area = Omit<GridMatch, "color">;

/** Rows, then columns, then the boxes that lie whole on the board, each without its holes. */
export function areasOf({ level, layout }: Rules): Area[] {
  const { full, box } = level.match;
  const areas: Area[] = [];
  const cover = (shape: Area["shape"], width: number, height: number): void => {
    for (let row = 0; row + height <= layout.height; row += height) {
      for (let col = 0; col + width <= layout.width; col += width) {
        const cells = blockCells(layout, layout.index(col, row), width, height);
        areas.push({ shape, cells: cells.filter((cell) => layout.isOpen(cell)) });
      }
    }
  };
  if (full) {
    cover("line", layout.width, 1);
    cover("line", 1, layout.height);
  }
  if (box) cover("square", box, box);
  return areas;
}

/** Whether hits wear a cell's cover or piece away. An area with no such cell would stay full, and match for ever. */
function breaks(catalog: Catalog, grid: Grid, cell: number): boolean {
  const { cover, piece } = grid.layers;
  const tile = grid.isLayered ? (cover[cell] ?? piece[cell]) : undefined;
  if (!tile) return true;
  const { indestructible, onHit, colored } = kindOf(catalog, tile);
  const isShielded = tile.size && footprintOf(grid, topLeftOf(grid, cell), tile).some((other) => cover[other]);
  return !indestructible && !isShielded && (!onHit || colored === true);
}

/** The piece that has just been placed has the highest ids, so its color is that of every area that it fills. */
function newestColor({ keys, ids }: Grid, cells: readonly number[]): number {
  const [newest] = cells.filter((cell) => keys[cell]! >= 0).sort((a, b) => ids[b]! - ids[a]!);
  return newest ? keys[newest]! : 0;
}

/** The level's match rule, and its full areas too. None stands at rest, so all are looked at whatever the region. */
export function withFullAreas(rules: Rules): Shapes {
  const { shapes, catalog } = rules;
  const areas = areasOf(rules);
  const fullOn = (grid: Grid): Area[] =>
    areas.filter(
      ({ cells }) => cells.every((cell) => grid.hasPiece(cell)) && cells.some((cell) => breaks(catalog, grid, cell)),
    );
  return shapesWith(shapes, {
    find: (grid, region) => [
      ...matchesIn(grid, shapes, region),
      ...fullOn(grid).map(({ shape, cells }) => ({ shape, color: newestColor(grid, cells), cells })),
    ],
    test: (grid, cell) => isMatched(grid, shapes, cell) || fullOn(grid).some(({ cells }) => cells.includes(cell)),
  });
}
