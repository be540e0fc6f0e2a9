// Figures, which are matches joined by the tiles that they share, and the special pieces that they make.
import { spawnTile } from "../core/tiles.js";
import type { GridMatch } from "../reducers/shapes.js";
import type { SpecialRule } from "./level.js";
import type { Live } from "./live.js";
import { makeTile } from "./make-tile.js";

interface Figure {
  readonly color: number;
  /** The place of its first match in the wave's list. */
  readonly first: number;
  /** In reading order. */
  readonly cells: readonly number[];
  /** The lengths of its longest row and column. */
  readonly row: number;
  readonly column: number;
  readonly hasSquare: boolean;
  /** Where a row and a column cross, or else the middle. */
  readonly heart: number;
}

const isRow = ({ shape, cells }: GridMatch): boolean => shape === "line" && cells[1] === cells[0]! + 1;
const isColumn = (match: GridMatch): boolean => match.shape === "line" && !isRow(match);
const longest = (matches: GridMatch[]): number => matches.reduce((most, { cells }) => Math.max(most, cells.length), 0);

function describe(matches: GridMatch[], first: number): Figure {
  const cells = [...new Set(matches.flatMap((match) => match.cells))].sort((a, b) => a - b);
  const rows = matches.filter(isRow);
  const columns = matches.filter(isColumn);
  const inRows = new Set(rows.flatMap((match) => match.cells));
  const crossing = columns.flatMap((match) => match.cells).find((cell) => inRows.has(cell));
  const spine = (rows[0] ?? columns[0])?.cells ?? cells;
  return {
    color: matches[0]!.color,
    first,
    cells,
    row: longest(rows),
    column: longest(columns),
    hasSquare: matches.some(({ shape }) => shape === "square"),
    heart: crossing ?? spine[(spine.length - 1) >> 1]!,
  };
}

function figuresOf(matches: readonly GridMatch[]): Figure[] {
  const parents = matches.map((_, place) => place);
  const rootOf = (place: number): number => {
    while (parents[place] !== place) place = parents[place] = parents[parents[place]!]!;
    return place;
  };
  const owners = new Map<number, number>();
  matches.forEach(({ cells }, place) => {
    for (const cell of cells) {
      const [a, b] = [rootOf(place), rootOf(owners.get(cell) ?? place)];
      parents[Math.max(a, b)] = Math.min(a, b);
      owners.set(cell, place);
    }
  });
  const members = new Map<number, GridMatch[]>();
  matches.forEach((match, place) => {
    const root = rootOf(place);
    if (root === place) members.set(root, []);
    members.get(root)!.push(match);
  });
  return [...members].map(([first, joined]) => describe(joined, first));
}

/** The size of a figure as each kind of rule measures it: 0 if it is not of that shape. */
export const FIGURE_SIZES: Readonly<Record<string, (figure: Figure) => number>> = {
  line: ({ row, column }) => Math.max(row, column),
  row: ({ row }) => row,
  column: ({ column }) => column,
  cross: ({ row, column, cells }) => (row > 0 && column > 0 ? cells.length : 0),
  square: ({ hasSquare, cells }) => (hasSquare ? cells.length : 0),
  group: ({ cells }) => cells.length,
};

function fits(rule: SpecialRule, figure: Figure): boolean {
  return FIGURE_SIZES[rule.figure]!(figure) >= (rule.size ?? 1);
}

/** Leaves the special pieces that the wave's matches have earned. `sources` are their `matched` events. */
export function makeSpecials(live: Live, matches: readonly GridMatch[], sources: readonly number[]): void {
  const { grid, rules } = live;
  const { log } = grid;
  log?.nextStep();
  for (const figure of figuresOf(matches)) {
    const rule = rules.level.specials.find((candidate) => fits(candidate, figure));
    if (!rule) continue;
    const { cells, heart, color } = figure;
    const landed = live.landed.filter((cell) => cells.includes(cell));
    const wanted = landed.includes(heart) ? heart : (landed[0] ?? heart);
    const cell = [wanted, ...cells].find((candidate) => grid.isFree(candidate));
    if (cell === undefined) continue;
    const kind = typeof rule.kind === "string" ? rule.kind : rule.kind[live.chance(rule.kind.length)]!;
    if (log) log.source = sources[figure.first]!;
    spawnTile(
      grid,
      cell,
      "piece",
      makeTile(rules.catalog, { kind }, () => color),
      "match",
    );
  }
}
