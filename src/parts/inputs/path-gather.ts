// Looks for any path that matches, where the beam search has found none. It follows the tiles of one color at a time,
// which on a small board leaves few enough positions to visit them all. Those with the tiles closest together come first.
import type { Grid } from "../../board/grid.js";
import { isWild } from "../../board/tiles.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { follow, stepsBetween, type PathSearch, type Placement } from "./path-follow.js";
import { canLift, pathOf, wouldMatch } from "./path-rule.js";

/** The most positions that are visited, for all colors together. */
const MOST_POSITIONS = 120_000;
/** Of a color with many tiles, only this many are followed beside those that a match needs. */
const SPARE_TILES = 6;
/** How many tiles of a color are tried as the place to gather. */
const MOST_CENTERS = 100;

interface Gathering extends Placement {
  /** How far the nearest tiles, as many as a match needs, are from where they are to gather. */
  readonly distance: number;
}

/** The fewest tiles that make a match. A user's patterns may ask for any. */
function leastMatch({ rules }: Live): number {
  const { line, group, square, test } = rules.shapes;
  return test ? 1 : Math.min(...[line, group, square * square].filter((size) => size > 0));
}

/** Whether some color has enough tiles for a match. A board that runs out of them would be searched after every shuffle. */
export function hasEnoughAlike(live: Live): boolean {
  const { grid, rules } = live;
  const least = leastMatch(live);
  const counts = new Array<number>(rules.level.colors).fill(0);
  let [most, wilds] = [0, 0];
  return rules.cells.some((cell) => {
    const color = grid.keys[cell]!;
    if (color >= 0) most = Math.max(most, ++counts[color]!);
    else if (isWild(grid, cell)) wilds++;
    return most + wilds >= least;
  });
}

export function distanceOf(grid: Grid, cells: readonly number[], center: number, count: number): number {
  const distances = cells.map((cell) => stepsBetween(grid, cell, center)).sort((a, b) => a - b);
  return distances.slice(0, count).reduce((sum, distance) => sum + distance, 0);
}

/** The tiles around the one that has others nearest, with that one first. */
export function clusterOf(grid: Grid, tiles: readonly number[], count: number): number[] {
  const candidates = tiles.slice(0, MOST_CENTERS);
  const distances = candidates.map((cell) => distanceOf(grid, tiles, cell, count));
  const center = candidates[distances.indexOf(Math.min(...distances))]!;
  const nearestFirst = [...tiles].sort(
    (a, b) => stepsBetween(grid, a, center) - stepsBetween(grid, b, center) || a - b,
  );
  return nearestFirst.slice(0, count + SPARE_TILES);
}

/** A path that brings `count` of the tiles into a match near the first, if one is found within `effort` positions. */
function gather(live: Live, tiles: readonly number[], count: number, effort: number): number[] | undefined {
  const { grid, rules } = live;
  const search: PathSearch<Gathering> = {
    placementOf: (cells) => ({
      cells,
      hash: cells.reduce((sum, cell, place) => sum + (mix(32 * cell, grid.keys[tiles[place]!]!) >>> 0), 0),
      distance: distanceOf(grid, cells, tiles[0]!, count),
    }),
    distanceOf: ({ placement }) => placement.distance,
    isFound: (position, hasMoved) => hasMoved && wouldMatch(live, pathOf(position, position.length)),
  };
  const placement = search.placementOf(tiles);
  const starts = Array.from(rules.cells)
    .filter((cell) => canLift(live, cell))
    .map((cell) => ({ cell, before: undefined, length: 1, placement }));
  const found = follow(live, starts, search, { left: effort });
  return found && pathOf(found, found.length);
}

/** Some path that makes a match. */
export function anyMatchingPath(live: Live): number[] | undefined {
  const { grid, rules } = live;
  const least = leastMatch(live);
  const byColor = Array.from({ length: rules.level.colors }, (_, color) =>
    Array.from(rules.cells).filter((cell) => grid.keys[cell] === color || isWild(grid, cell)),
  ).filter((tiles) => tiles.length >= least);
  for (const tiles of byColor) {
    const path = gather(live, clusterOf(grid, tiles, least), least, MOST_POSITIONS / byColor.length);
    if (path) return path;
  }
  return undefined;
}
