// How good a position is, by what the level asks for. The unit is one tile toward a color goal.
import { isFor } from "../api/goals.js";
import type { GoalState } from "../api/state.js";
import type { Tile } from "../core/types.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { resultSoFar } from "../kernel/turn/endings.js";
import { Appraisals, type Appraisal } from "./appraisals.js";
import { Routes } from "./routes.js";

export type Rater = (live: Live) => number;

/** Whether a game is won, or would be if it stopped now. */
export const isWinning = (live: Live): boolean =>
  (live.saved.status === "playing" ? resultSoFar(live) : live.saved.status) === "won";

// Tuned on the example levels, for the fewest moves to a win.
const WORTH = {
  /** A hit on a tile that a goal names by kind. */
  goalHit: 2,
  /** A loop toward a goal. A board seldom has one, so it is worth more than a long link of a goal's color. */
  loop: 15,
  /** A hit on any other blocker. */
  blockerHit: 0.7,
  /** One cell of an ingredient's way to its exit. */
  step: 2,
  /** A special piece on the board. If it were worth much more, a bot would never fire it. */
  special: 1.6,
  /** A special piece in a level with no goals, where every piece that it clears is of use. */
  specialForPoints: 3,
  /** A special piece that a goal asks for. Making it earns half of that, and firing it the rest. */
  goalSpecial: 12,
  /** A tile that loses the game after one more move. A later deadline costs less. */
  alarm: 100,
  /** The points for one piece, in a level with goals. */
  points: 0.15,
  /** What those points add while they count toward a target. */
  pointsToTarget: 0.15,
  /** A gap that a refill will close. Any new piece may start a cascade, so a large clearing helps every goal. */
  gap: 0.3,
};
/** The worth of meeting every goal, and the cost of losing. */
export const ENDING = 1e6;

/** What one piece scores in a modest match, so that points can be weighed against tiles under any scoring rule. */
function pointsForPiece({ scoring }: Rules): number {
  const size = 4;
  const points = scoring.points({ shape: "line", color: 0, size, cleared: size, hits: 0, wave: 1, matches: 1 });
  const match = {
    shape: "line",
    color: 0,
    cells: Array.from({ length: size }, (_, col) => ({ col, row: 0 })),
  } as const;
  const byWave =
    scoring.wave?.({ wave: 1, matches: [match], cleared: size, removed: () => 0, removedBefore: () => 0 }) ?? 0;
  return Math.max((scoring.perTile ? points : points / size) + byWave / size, 1);
}

/** The index of the first unmet goal that names a tile by its kind, or -1. */
export function goalNaming(goals: readonly GoalState[], tile: Tile): number {
  for (let index = 0; index < goals.length; index++) {
    const goal = goals[index]!;
    if (goal.kind !== undefined && goal.left > 0 && isFor(goal, tile)) return index;
  }
  return -1;
}

/**
 * A rating ignores the moves left. So a bot plays alike under every move limit, and one run gives the win rate of each.
 * `unit` is how many points are worth a tile.
 */
export function raterOf(rules: Rules, unit = pointsForPiece(rules)): Rater {
  const { level, catalog, cells } = rules;
  const special = level.goals.length > 0 ? WORTH.special : WORTH.specialForPoints;
  const routes = level.goals.map(({ kind }) => {
    const exit = kind === undefined ? undefined : kindOf(catalog, { kind }).needs;
    return exit === undefined ? undefined : new Routes(rules, exit);
  });
  const goalWorth = level.goals.map(({ kind = "plain", loops }, index) => {
    if (loops) return WORTH.loop;
    if (kindOf(catalog, { kind }).fire) return WORTH.goalSpecial;
    const route = routes[index];
    return route ? WORTH.step * (route.longest + 2) : kind === "plain" ? 1 : WORTH.goalHit;
  });

  const spreading = level.goals.findIndex(({ kind = "plain" }) => kindOf(catalog, { kind }).spreads);

  /** The worth of a hit on a floor that no goal names. It may still hide a goal's tile, or keep one from spreading. */
  function floorHit({ grid, saved: { goals } }: Live, cell: number): number {
    const hidden = grid.layers.ground[cell];
    if (hidden && goalNaming(goals, hidden) >= 0) return WORTH.goalHit;
    return spreading >= 0 && goals[spreading]!.left > 0 ? WORTH.blockerHit : 0;
  }

  /** Returns a number if the worth depends only on the tile and on which goals are unmet, and otherwise a function. */
  function appraise(goals: readonly GoalState[], tile: Tile): Appraisal {
    const { layer, fire, family, indestructible, needs, countsWhenPlaced, deadline } = kindOf(catalog, tile);
    const hits = tile.hits ?? 1;
    const goal = goalNaming(goals, tile);
    if (fire && goal >= 0) return WORTH.goalSpecial / 2;
    // A special piece that clears a whole color reaches about twice as far as the others.
    if (fire) return family === "color" ? 2 * special : special;
    if (tile.wild) return special;
    if (indestructible === true || countsWhenPlaced === true) return 0;
    if (deadline) {
      const moves = Math.max(deadline(tile.data), 1);
      return -WORTH.alarm / (moves * Math.sqrt(moves));
    }
    const route = goal < 0 ? undefined : routes[goal];
    if (route) return ({ grid }, cell) => WORTH.step * (route.longest - route.distance(grid, cell));
    // The goal itself counts the last hit. A big tile is rated in each of its cells.
    if (goal >= 0) return (-WORTH.goalHit * (hits - 1)) / (tile.size ? tile.size.width * tile.size.height : 1);
    if (layer === "floor") return (live, cell) => -floorHit(live, cell) * hits;
    const blocks = layer === "cover" || (layer === "piece" && tile.color === null && needs === undefined);
    return blocks ? -WORTH.blockerHit * hits : 0;
  }

  const ofLayer = (): Appraisals => new Appraisals(rules.layout.keys.length, appraise);
  const [floors, pieces, covers] = [ofLayer(), ofLayer(), ofLayer()];
  let unmet: readonly boolean[] = [];

  return (live) => {
    const { grid } = live;
    const { goals, score } = live.saved;
    let rating = score / unit;
    if (goals.length > 0) {
      rating = (WORTH.points * score + WORTH.pointsToTarget * Math.min(score, level.target ?? 0)) / unit;
      if (resultSoFar(live) === "won") return rating + ENDING;
      goals.forEach(({ left }, index) => (rating -= left * goalWorth[index]!));
    }
    if (live.turn.losses.length > 0) rating -= ENDING;
    if (!grid.isLayered) return rating;
    if (goals.some(({ left }, index) => left > 0 !== unmet[index])) {
      unmet = goals.map(({ left }) => left > 0);
      for (const known of [floors, pieces, covers]) known.forget();
    }
    const { floor, piece, cover } = grid.layers;
    for (let place = 0; place < cells.length; place++) {
      const cell = cells[place]!;
      if (floor[cell]) rating += floors.worthOf(live, cell, floor[cell]);
      if (piece[cell]) rating += pieces.worthOf(live, cell, piece[cell]);
      if (cover[cell]) rating += covers.worthOf(live, cell, cover[cell]);
    }
    return rating;
  };
}

/** Adds to `rate` the worth of the refills that are due. It is for probes, which stop before anything falls. */
export function withRefills({ level }: Rules, rate: Rater): Rater {
  return level.refill ? (after) => rate(after) + WORTH.gap * after.turn.removed : rate;
}
