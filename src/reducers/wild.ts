// Matching with wild tiles. They are painted one color at a time, and the plain rule then finds that color's matches.
import { cellsWithin } from "../board/geometry.js";
import type { Grid, Region } from "../board/grid.js";
import { Key } from "../board/keys.js";
import { isWild } from "../board/tiles.js";
import { isMatched, matchesIn, shapesWith, type GridMatch, type Shapes } from "./shapes.js";

/** The order of the plain rule: rows, each column in turn, slanted lines, groups and squares. */
function rankOf(grid: Grid, { shape, cells }: GridMatch): number {
  const { inRow, inColumn, zigzag } = grid.geometry;
  const step = cells[1]! - cells[0]!;
  if (shape !== "line") return grid.width + (shape === "group" ? 1 : 2);
  return step === zigzag ? grid.width : step === inColumn ? grid.col(cells[0]!) : step === inRow ? -1 : grid.width;
}

function wildsOn(grid: Grid): number[] {
  const wilds: number[] = [];
  const { keys } = grid;
  for (let cell = keys.indexOf(Key.Blank); cell >= 0; cell = keys.indexOf(Key.Blank, cell + 1)) {
    if (isWild(grid, cell)) wilds.push(cell);
  }
  return wilds;
}

function painted<Result>({ keys }: Grid, wilds: readonly number[], color: number, run: () => Result): Result {
  for (const cell of wilds) keys[cell] = color;
  const result = run();
  for (const cell of wilds) keys[cell] = Key.Blank;
  return result;
}

/** As `matchesIn`, where a wild tile joins a match of any color. */
export function matchesWithWilds(grid: Grid, shapes: Shapes, region: Region): GridMatch[] {
  const wilds = wildsOn(grid);
  if (wilds.length === 0) return matchesIn(grid, shapes, region);
  const colors = Array.from(new Set(grid.keys)).filter((key) => key >= 0);
  const found = colors.flatMap((color) =>
    painted(grid, wilds, color, () => matchesIn(grid, shapes, region)).filter(
      (match) => match.color === color && match.cells.some((cell) => grid.keys[cell] === color),
    ),
  );
  return found.sort((a, b) => rankOf(grid, a) - rankOf(grid, b) || a.cells[0]! - b.cells[0]! || a.color - b.color);
}

function test(grid: Grid, shapes: Shapes, cell: number): boolean {
  const { col, row } = grid.at(cell);
  const color = grid.keys[cell]!;
  if (color < 0) {
    const region = { left: col, right: col, top: row, bottom: row };
    return isWild(grid, cell) && matchesWithWilds(grid, shapes, region).some(({ cells }) => cells.includes(cell));
  }
  // If a colored tile is in a match, it is in one of the least size, and that lies within reach.
  const reach = Math.max(shapes.line, shapes.group, shapes.square) - 1;
  const wilds = cellsWithin(grid, { col, row }, reach, reach).filter((other) => isWild(grid, other));
  return painted(grid, wilds, color, () => isMatched(grid, shapes, cell));
}

export function withWilds(shapes: Shapes): Shapes {
  return shapesWith(shapes, {
    wild: {
      find: (grid, region) => matchesWithWilds(grid, shapes, region),
      test: (grid, cell) => test(grid, shapes, cell),
    },
  });
}
