// The places where a path could build a match.
import { cellsAround } from "../../board/geometry.js";
import type { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import type { Live } from "../../kernel/live/live.js";
import { allMatches, shapesOf, type GridMatch } from "../../reducers/shapes.js";
import { stepsBetween } from "./path-follow.js";

/** Room for a match: a whole run, group or square of pieces that can move, or one of a mechanic's patterns. */
export interface Site {
  /** How many tiles a match takes here. */
  readonly size: number;
  readonly cells: readonly number[];
  readonly shape: GridMatch["shape"] | "pattern";
}

/** The sites of a board: the matches that there would be if all pieces that can move had one color. */
export function sitesOf({ grid, rules }: Live): Site[] {
  const shapes = shapesOf(rules.level.match);
  const keys = grid.keys.slice();
  for (const cell of rules.cells) grid.keys[cell] = grid.canMove(cell) ? 0 : Key.Blank;
  const matches = allMatches(grid, shapes);
  grid.keys.set(keys);
  const patterns = (rules.shapes.patterns ?? []).filter((cells) => cells.every((cell) => grid.canMove(cell)));
  return [
    ...matches.map(({ shape, cells }) => ({ shape, cells, size: shape === "square" ? cells.length : shapes[shape] })),
    ...patterns.map((cells): Site => ({ shape: "pattern", cells, size: cells.length })),
  ];
}

export function nearestOf(grid: Grid, cells: readonly number[], to: number): number {
  return cells.reduce((best, cell) => (stepsBetween(grid, cell, to) < stepsBetween(grid, best, to) ? cell : best));
}

/** The cells of a smallest match in a site, as near to `center` as it can lie, in an order in which they can be filled. */
export function targetsIn({ grid, rules }: Live, { shape, size, cells }: Site, center: number): readonly number[] {
  const nearest = nearestOf(grid, cells, center);
  if (shape === "line") {
    // Reading order does not follow a rising line, except where the columns zigzag.
    const { zigzag, inColumn } = grid.geometry;
    const line = zigzag === inColumn ? cells : [...cells].sort((a, b) => grid.col(a) - grid.col(b) || a - b);
    const first = Math.min(Math.max(line.indexOf(nearest) - (size >> 1), 0), line.length - size);
    return line.slice(first, first + size);
  }
  if (shape !== "group") return cells;
  const group = new Set([nearest]);
  for (const cell of group) {
    for (const next of cellsAround(grid, cell, rules.shapes.diagonal)) {
      if (group.size < size && grid.canMove(next)) group.add(next);
    }
  }
  return Array.from(group);
}
