// Builds a match as one solves a sliding puzzle. The carried piece is the gap: it fetches tiles of its own color one by
// one, and then takes the last cell itself. On an open board that always works, however long the match has to be.
import { isWild } from "../../board/tiles.js";
import { lastOf } from "../../core/built-ins.js";
import { mix } from "../../core/dice.js";
import type { Live } from "../../kernel/live/live.js";
import { follow, stepsBetween, type Position, type PathSearch, type Placement } from "./path-follow.js";
import { clusterOf, distanceOf } from "./path-gather.js";
import { pathOf, stepsOf, wouldMatch } from "./path-rule.js";
import { nearestOf, sitesOf, targetsIn, type Site } from "./path-sites.js";

/** The most positions that a whole build may visit. Walls or holes may keep the tiles from every site. */
const MOST_EFFORT = 400_000;
/** The effort that the plan for one site counts as, in positions. */
const PLANNING = 200;
/** What one search may take, beside a few positions for each cell. */
const EFFORT_A_SEARCH = 5000;
/** Moving a tile by a cell takes the carried piece several steps around it. */
const STEPS_A_CELL = 4;

interface Effort {
  left: number;
}

interface Fetching extends Placement {
  /** The tiles that are wanted and not yet in place, and how far they are from the free targets in all. */
  readonly strays: readonly number[];
  readonly distance: number;
}

/** One step of the build: the first tiles are to lie on the `targets`, and then the carried piece in `end`, if given. */
interface Task {
  readonly targets: readonly number[];
  readonly end: number | undefined;
}

/** For each cell that has a way to `target` around the avoided ones, its length. */
function waysTo(live: Live, target: number, avoided: ReadonlySet<number>): Map<number, number> {
  const steps = live.own(stepsOf);
  const ways = new Map([[target, 0]]);
  for (const [cell, way] of ways) {
    for (const next of steps[cell]!)
      if (!ways.has(next) && !avoided.has(next) && live.grid.canMove(next)) ways.set(next, way + 1);
  }
  return ways;
}

/** What to search for in a task, in which the first `fixed` targets are left as they are. */
function searchFor(live: Live, { targets, end }: Task, fixed: number): PathSearch<Fetching> {
  const { grid, rules } = live;
  const avoided = new Set(targets.slice(0, fixed));
  const open = targets.slice(fixed).map((target) => ({ target, ways: waysTo(live, target, avoided) }));
  const workLeft = ({ cell, placement: { strays, distance } }: Position<Fetching>): number =>
    STEPS_A_CELL * distance +
    stepsBetween(grid, cell, strays.length > 0 ? nearestOf(grid, strays, cell) : (end ?? cell));
  return {
    avoided,
    placementOf(cells) {
      const wanted = cells.slice(0, targets.length).filter((cell) => !avoided.has(cell));
      const strays = wanted.filter((cell) => !targets.includes(cell));
      const free = open.filter(({ target }) => !wanted.includes(target));
      const wayOf = (cell: number): number => Math.min(...free.map(({ ways }) => ways.get(cell) ?? rules.cells.length));
      const hash = wanted.reduce((sum, cell) => sum + (mix(cell, 0) >>> 0), 0);
      return { cells, hash, strays, distance: strays.reduce((sum, cell) => sum + wayOf(cell), 0) };
    },
    // The length counts a little, since a path has a limit.
    distanceOf: (position) => position.length + 3 * workLeft(position),
    isFound: (position) => workLeft(position) === 0,
  };
}

/**
 * Searches for the end of a task. The tiles that are in place can mostly stay, but in a corner some must give way: as
 * few of the latest as will do.
 */
function carryOut(live: Live, task: Task, from: Position<Placement>, effort: Effort): Position<Placement> | undefined {
  const placed = task.targets.length - 1;
  for (let loose = 0; effort.left > 0; loose = 2 * loose + 1) {
    const search = searchFor(live, task, Math.max(placed - loose, 0));
    const start = { ...from, placement: search.placementOf(from.placement.cells) };
    const most = EFFORT_A_SEARCH * (loose + 1) + 4 * live.rules.cells.length;
    const share = { left: most };
    const found = search.isFound(start, false) ? start : follow(live, [start], search, share);
    effort.left -= most - share.left;
    if (found || loose >= placed) return found;
  }
  return undefined;
}

/** A path that fills the targets with the tiles, of which it carries the last. */
function fill(live: Live, tiles: readonly number[], targets: readonly number[], effort: Effort): number[] | undefined {
  const placement = { cells: tiles.slice(0, -1), hash: 0 };
  let reached: Position<Placement> | undefined = { cell: lastOf(tiles)!, before: undefined, length: 1, placement };
  for (let placed = 0; reached && placed < targets.length - 1; placed++) {
    const done = reached.placement.cells.slice(0, placed);
    const rest = reached.placement.cells.slice(placed);
    const next = nearestOf(live.grid, rest, targets[placed]!);
    const cells = [...done, next, ...rest.filter((cell) => cell !== next)];
    const task = {
      targets: targets.slice(0, placed + 1),
      end: placed === targets.length - 2 ? lastOf(targets) : undefined,
    };
    reached = carryOut(live, task, { ...reached, placement: { cells, hash: 0 } }, effort);
  }
  return reached && pathOf(reached, reached.length);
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
  const effort = { left: MOST_EFFORT };
  for (const [tiles, site] of plansFor(live)) {
    const path = fill(live, tiles, targetsIn(live, site, tiles[0]!), effort);
    if (path && path.length > 1 && wouldMatch(live, path)) return path;
    if ((effort.left -= PLANNING) <= 0) break;
  }
  return undefined;
}
