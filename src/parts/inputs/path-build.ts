// Builds a match as one solves a sliding puzzle. The carried piece is the gap: it fetches tiles of its own color one by
// one, and then takes the last cell itself. On an open board that always works, however long the match has to be.
import { isWild } from "../../board/tiles.js";
import { lastOf } from "../../core/built-ins.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { follow, stepsBetween, type Position, type Quest, type Spread } from "./path-follow.js";
import { clusterOf, distanceOf } from "./path-gather.js";
import { pathOf, stepsOf, wouldMatch } from "./path-rule.js";
import { nearestOf, sitesOf, targetsIn, type Site } from "./path-sites.js";

/** Where walls or holes keep the tiles from a site, the search gives up on it after this many positions. */
const EFFORT_A_SITE = 20_000;
const MOST_EFFORT = 200_000;
/** What planning for a site is counted as, in positions. */
const PLANNING = 200;
/** Moving a tile by a cell takes the carried piece several steps around it. */
const STEPS_A_CELL = 4;

interface Fetching extends Spread {
  /** The tiles that are wanted and not yet in place, and how far they are from the free targets in all. */
  readonly strays: readonly number[];
  readonly distance: number;
}

/** Brings as many of the first tiles as there are `targets` onto those, and then the carried piece to `end`, if given. */
function questFor({ grid }: Live, targets: readonly number[], end: number | undefined): Quest<Fetching> {
  const wayTo = (cells: readonly number[], from: number): number =>
    stepsBetween(grid, from, nearestOf(grid, cells, from));
  const distanceOf = ({ cell, spread: { strays, distance } }: Position<Fetching>): number =>
    strays.length > 0 ? STEPS_A_CELL * distance + wayTo(strays, cell) : stepsBetween(grid, cell, end ?? cell);
  return {
    spreadOf(cells) {
      const wanted = cells.slice(0, targets.length);
      const strays = wanted.filter((cell) => !targets.includes(cell));
      const free = targets.filter((cell) => !wanted.includes(cell));
      const hash = wanted.reduce((sum, cell) => sum + (mix(cell, 0) >>> 0), 0);
      return { cells, hash, strays, distance: strays.reduce((sum, cell) => sum + wayTo(free, cell), 0) };
    },
    distanceOf,
    isFound: (position) => distanceOf(position) === 0,
  };
}

/** A path that fills the targets with the tiles, of which it carries the last. */
function fill(
  live: Live,
  tiles: readonly number[],
  targets: readonly number[],
  effort: { left: number },
): number[] | undefined {
  let cells: readonly number[] = tiles.slice(0, -1);
  let reached: Omit<Position<Fetching>, "spread"> = { cell: lastOf(tiles)!, before: undefined, length: 1 };
  for (let placed = 0; placed < targets.length - 1; placed++) {
    const rest = cells.slice(placed);
    const next = nearestOf(live.grid, rest, targets[placed]!);
    const isLast = placed === targets.length - 2;
    const quest = questFor(live, targets.slice(0, placed + 1), isLast ? lastOf(targets) : undefined);
    const spread = quest.spreadOf([...cells.slice(0, placed), next, ...rest.filter((cell) => cell !== next)]);
    const start = { ...reached, spread };
    const found = quest.isFound(start, false) ? start : follow(live, [start], quest, effort);
    if (!found) return undefined;
    [reached, cells] = [found, found.spread.cells];
  }
  return pathOf(reached, reached.length);
}

/** For each color that has enough tiles, those that lie closest together, with the middle one first. Best color first. */
function clustersOf({ grid, rules }: Live, size: number): number[][] {
  const movable = Array.from(rules.cells).filter((cell) => grid.canMove(cell));
  const clusters = Array.from({ length: rules.level.colors }, (_, color) => {
    const own = movable.filter((cell) => grid.keys[cell] === color);
    // A match needs one tile that is not wild.
    const wilds = movable.filter((cell) => isWild(grid, cell)).slice(0, size - 1);
    return own.length + wilds.length < size ? [] : clusterOf(grid, [...own, ...wilds], size).slice(0, size);
  }).filter((cluster) => cluster.length > 0);
  const spanOf = (cluster: number[]): number => distanceOf(grid, cluster, cluster[0]!, size);
  return clusters.sort((a, b) => spanOf(a) - spanOf(b) || a[0]! - b[0]!);
}

/** Every cluster with every site of its size: the smallest matches first, and for each cluster the nearest sites. */
function* plansFor(live: Live): Generator<[tiles: number[], site: Site]> {
  const { grid } = live;
  const sites = sitesOf(live);
  for (const size of Array.from(new Set(sites.map((site) => site.size))).sort((a, b) => a - b)) {
    for (const tiles of clustersOf(live, size)) {
      const center = tiles[0]!;
      const nearestFirst = sites
        .filter((site) => site.size === size)
        .map((site, place) => ({ site, place, way: stepsBetween(grid, nearestOf(grid, site.cells, center), center) }))
        .sort((a, b) => a.way - b.way || a.place - b.place);
      for (const { site } of nearestFirst) yield [tiles, site];
    }
  }
}

/** In a corridor no tile can be fetched, but there a path is no more than its two ends, so all can be tried. */
function alongCorridor(live: Live): number[] | undefined {
  const { grid, rules } = live;
  const steps = live.own(stepsOf);
  for (const start of rules.cells) {
    const paths = grid.canMove(start) ? [[start]] : [];
    for (const path of paths) {
      if (path.length > 1 && wouldMatch(live, path)) return path;
      for (const next of steps[lastOf(path)!]!)
        if (grid.canMove(next) && !path.includes(next)) paths.push([...path, next]);
    }
  }
  return undefined;
}

/** Some path that makes a match. */
export function buildMatchingPath(live: Live): number[] | undefined {
  if (Math.min(live.grid.width, live.grid.height) === 1) return alongCorridor(live);
  let left = MOST_EFFORT;
  for (const [tiles, site] of plansFor(live)) {
    const effort = { left: EFFORT_A_SITE };
    const path = fill(live, tiles, targetsIn(live, site, tiles[0]!), effort);
    if (path && path.length > 1 && wouldMatch(live, path)) return path;
    left -= PLANNING + EFFORT_A_SITE - effort.left;
    if (left <= 0) break;
  }
  return undefined;
}
