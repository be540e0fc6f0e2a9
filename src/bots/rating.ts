// How good a position is, by what the level asks for. The unit is one tile toward a color goal.
import type { Tile } from "../core/types.js";
import { standing } from "../engine/endings.js";
import type { Live } from "../engine/live.js";
import { isFor, kindOf, type Rules } from "../engine/rules.js";
import { Routes } from "./routes.js";

export type Rater = (live: Live) => number;

// Tuned on the example levels, for the fewest moves to a win.
const WORTH = {
  /** A hit on a tile that a goal names by kind. */
  goalHit: 2,
  /** A hit on any other blocker. */
  blockerHit: 0.7,
  /** A cell of an ingredient's way. */
  step: 2,
  /** A special piece in hand. Much more, and it would never be fired. */
  special: 1.3,
  /** The same, where only points count and so every piece that it clears is of use. */
  specialForPoints: 3,
  /** A countdown with one move left. It is less with more. */
  alarm: 100,
  /** The points for one piece, in a level with goals. */
  points: 0.05,
  /** What those points add while they count toward a target. */
  pointsToTarget: 0.25,
  /** Meeting every goal, or losing. */
  ending: 1e6,
};

/** What one piece scores in a modest match, so that points can be weighed against tiles under any scoring rule. */
function pointsForPiece({ scoring }: Rules): number {
  const size = 4;
  const points = scoring.points({ shape: "line", color: 0, size, cleared: size, hits: 0, wave: 1, matches: 1 });
  return Math.max(scoring.perTile ? points : points / size, 1);
}

/** It never looks at the moves left. So a bot plays alike under every limit, and one run can answer for them all. */
export function raterOf(rules: Rules): Rater {
  const { level, catalog, cells } = rules;
  const unit = pointsForPiece(rules);
  const special = level.goals.length > 0 ? WORTH.special : WORTH.specialForPoints;
  const routes = level.goals.map(({ kind }) => {
    const exit = kind === undefined ? undefined : kindOf(catalog, { kind }).needs;
    return exit === undefined ? undefined : new Routes(rules, exit);
  });
  const goalWorth = level.goals.map(({ kind = "plain" }, index) => {
    const route = routes[index];
    return route ? WORTH.step * (route.longest + 2) : kind === "plain" ? 1 : WORTH.goalHit;
  });

  function rateTile(live: Live, cell: number, tile: Tile): number {
    const { layer, fire, indestructible, needs, countsWhenPlaced } = kindOf(catalog, tile);
    const hits = tile.hits ?? 1;
    // Where tiles are swapped, one with no color fires with any neighbor.
    if (fire) return tile.color === null && level.input === "swap" ? 2 * special : special;
    if (indestructible === true || countsWhenPlaced === true) return 0;
    if (tile.kind === "countdown") {
      const moves = Math.max((tile.data as { moves: number }).moves, 1);
      return -WORTH.alarm / (moves * Math.sqrt(moves));
    }
    const goal = live.goals.findIndex((each) => each.left > 0 && each.kind !== undefined && isFor(each, tile));
    const route = routes[goal];
    if (route) return WORTH.step * (route.longest - route.distance(live.grid, cell));
    // The goal itself counts the last hit.
    if (goal >= 0) return -WORTH.goalHit * (hits - 1);
    const blocks = layer === "cover" || (layer === "piece" && tile.color === null && needs === undefined);
    return blocks ? -WORTH.blockerHit * hits : 0;
  }

  return (live) => {
    const { grid, goals, score } = live;
    let rating = score / unit;
    if (goals.length > 0) {
      rating = (WORTH.points * score + WORTH.pointsToTarget * Math.min(score, level.target ?? 0)) / unit;
      if (standing(live) === "won") return rating + WORTH.ending;
      goals.forEach(({ left }, index) => (rating -= left * goalWorth[index]!));
    }
    if (live.doom !== undefined) rating -= WORTH.ending;
    if (!grid.rich) return rating;
    const { floor, piece, cover } = grid.layers;
    for (const cell of cells) {
      if (floor[cell]) rating += rateTile(live, cell, floor[cell]);
      if (piece[cell]) rating += rateTile(live, cell, piece[cell]);
      if (cover[cell]) rating += rateTile(live, cell, cover[cell]);
    }
    return rating;
  };
}
