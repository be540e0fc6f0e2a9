// The `merge` of a match rule: lines of one color that cross or share an edge are one match.
import { sidesOf } from "../board/geometry.js";
import { isInRegion, type Grid } from "../board/grid.js";
import { inReadingOrder } from "../board/reading-order.js";
import { allMatches, shapesWith, type GridMatch, type Shapes } from "./shapes.js";

/** The cells of several matches, each once and in reading order. */
export function cellsOfAll(matches: readonly Pick<GridMatch, "cells">[]): number[] {
  return inReadingOrder(matches.flatMap(({ cells }) => cells));
}

/** For each match, the place of the first that it is joined to, which may be its own. */
function leadersOf(grid: Grid, matches: readonly GridMatch[]): number[] {
  const leaders = matches.map((_, place) => place);
  const leaderOf = (place: number): number =>
    leaders[place] === place ? place : (leaders[place] = leaderOf(leaders[place]!));
  // By cell and color, since a wild tile may be in lines of several.
  const owners = new Map<number, number>();
  matches.forEach(({ shape, color, cells }, place) => {
    const join = (cell: number): void => {
      const owner = owners.get(32 * cell + color);
      if (owner === undefined) return;
      const [a, b] = [leaderOf(place), leaderOf(owner)];
      leaders[Math.max(a, b)] = Math.min(a, b);
    };
    if (shape !== "line") return;
    for (const cell of cells) {
      join(cell);
      for (const step of sidesOf(grid, cell)) join(cell + step);
    }
    for (const cell of cells) owners.set(32 * cell + color, place);
  });
  return leaders.map(leaderOf);
}

/** Each merged match takes the place of its first line. */
export function mergeLines(grid: Grid, matches: GridMatch[]): GridMatch[] {
  const colors = new Set(matches.map(({ color }) => color));
  if (colors.size === matches.length) return matches;
  const joined = matches.map((): GridMatch[] => []);
  leadersOf(grid, matches).forEach((leader, place) => joined[leader]!.push(matches[place]!));
  return joined
    .filter((lines) => lines.length > 0)
    .map((lines) =>
      lines.length === 1 ? lines[0]! : { shape: "group", color: lines[0]!.color, cells: cellsOfAll(lines), lines },
    );
}

/** A rule with its `merge` in force. A line in the region may join one that is far from it, so the whole board is searched. */
export function merging(shapes: Shapes): Shapes {
  if (!shapes.merge) return shapes;
  return shapesWith(shapes, {
    find: (grid, region) =>
      mergeLines(grid, allMatches(grid, shapes)).filter(({ cells }) =>
        cells.some((cell) => isInRegion(grid, region, cell)),
      ),
  });
}
