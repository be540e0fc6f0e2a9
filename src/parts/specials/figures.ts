// Figures, which are matches joined by the tiles that they share.
import { runsAlongRow } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { cellsOfAll } from "../../reducers/merge-lines.js";
import type { GridMatch } from "../../reducers/shapes.js";

export interface Figure {
  readonly color: number;
  /** The place of its first match in the wave's list. */
  readonly first: number;
  /** In reading order. */
  readonly cells: readonly number[];
  /** The lengths of its longest row and column. */
  readonly row: number;
  readonly column: number;
  readonly hasSquare: boolean;
  readonly isCross: boolean;
  /** Where two lines cross, or else the middle. */
  readonly heart: number;
}

const cellsOf = (matches: readonly GridMatch[]): readonly number[] =>
  matches.length === 1 ? matches[0]!.cells : cellsOfAll(matches);

const longest = (lines: GridMatch[]): number => lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** The first cell of the columns that is also in a row. */
function crossingOf(rows: GridMatch[], columns: GridMatch[]): number | undefined {
  if (rows.length === 0 || columns.length === 0) return undefined;
  const inRows = new Set(cellsOf(rows));
  for (const { cells } of columns) for (const cell of cells) if (inRows.has(cell)) return cell;
  return undefined;
}

/** Where two rows or two columns share a cell, as slanted ones can. */
function crossingAmong(lines: GridMatch[]): number | undefined {
  if (lines.length < 2) return undefined;
  const cells = lines.flatMap((line) => line.cells).sort((a, b) => a - b);
  return cells.find((cell, place) => cell === cells[place + 1]);
}

function describe(grid: Grid, matches: readonly GridMatch[], first: number): Figure {
  const cells = cellsOf(matches);
  const rows: GridMatch[] = [];
  const columns: GridMatch[] = [];
  for (const match of matches)
    if (match.shape === "line") (runsAlongRow(grid, match.cells) ? rows : columns).push(match);
  const crossing = crossingOf(rows, columns) ?? crossingAmong(rows) ?? crossingAmong(columns);
  let spine = (rows[0] ?? columns[0])?.cells ?? cells;
  // Reading order does not follow a rising line of hexes.
  if (grid.geometry.zigzag && rows[0]) spine = [...spine].sort((a, b) => grid.col(a) - grid.col(b));
  return {
    color: matches[0]!.color,
    first,
    cells,
    row: longest(rows),
    column: longest(columns),
    hasSquare: matches.some(({ shape }) => shape === "square"),
    isCross: crossing !== undefined || (rows.length > 0 && columns.length > 0),
    heart: crossing ?? spine[(spine.length - 1) >> 1]!,
  };
}

/** Matches of several colors may share a wild tile, which joins only those of one. */
function firstThrough(matches: readonly GridMatch[], cell: number, color: number): number {
  return matches.findIndex((match) => match.color === color && match.cells.includes(cell));
}

/** Joins a wave's matches into figures. `owners` is working memory, with a place for each cell, and is left zeroed. */
export function figuresOf(grid: Grid, matches: readonly GridMatch[], owners: Int32Array): Figure[] {
  if (matches.length === 1) return [describe(grid, matches, 0)];
  const parents = matches.map((_, place) => place);
  const rootOf = (place: number): number => {
    while (parents[place] !== place) place = parents[place] = parents[parents[place]!]!;
    return place;
  };
  matches.forEach(({ cells, color }, place) => {
    for (const cell of cells) {
      const own = rootOf(place);
      const first = (owners[cell] ||= place + 1) - 1;
      const other = rootOf(matches[first]!.color === color ? first : firstThrough(matches, cell, color));
      parents[Math.max(own, other)] = Math.min(own, other);
    }
  });
  const members = matches.map((): GridMatch[] => []);
  matches.forEach((match, place) => {
    members[rootOf(place)]!.push(match);
    for (const cell of match.cells) owners[cell] = 0;
  });
  return parents.filter((root, place) => root === place).map((first) => describe(grid, members[first]!, first));
}

/** The size of a figure as each kind of rule measures it: 0 if it is not of that shape. */
export const FIGURE_SIZES: Readonly<Record<string, (figure: Figure) => number>> = {
  line: ({ row, column }) => Math.max(row, column),
  row: ({ row }) => row,
  column: ({ column }) => column,
  cross: ({ isCross, cells }) => (isCross ? cells.length : 0),
  square: ({ hasSquare, cells }) => (hasSquare ? cells.length : 0),
  group: ({ cells }) => cells.length,
};
