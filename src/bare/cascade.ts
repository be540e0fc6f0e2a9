import { MAX_COLORS } from "../board/board.js";
import { checkFunction, checkInteger } from "../core/errors.js";
import { checkFields } from "../core/options.js";
import type { Rng } from "../core/rng.js";
import type { Board, Match, MatchRule } from "../core/types.js";
import type { LiveBoard } from "../kernel/live/live-board.js";
import { addPoints, anchorOf } from "../kernel/turn/score.js";
import { runWaves } from "../kernel/turn/waves.js";
import type { GravityOptions } from "../reducers/flow.js";
import { withLongFalls } from "../reducers/long-falls.js";
import type { RandomReduction } from "../reducers/reduce-randomly.js";
import { MOST_BEFORE, MOST_POINTS } from "../reducers/score.js";
import { toMatch, type GridMatch } from "../reducers/shapes.js";
import { liveOn, reduceLive } from "./on-board.js";

/** How `cascade` matches, falls and refills. */
export interface CascadeOptions extends GravityOptions {
  /** `{ line: 3 }` unless given. */
  readonly match?: MatchRule;
  /** How many colors refills have, from 3 to 26. Left out, nothing refills. */
  readonly colors?: number;
  /** Empty columns close toward the left. */
  readonly compress?: boolean;
  /** Returns the integer that a match pays. Waves count from 1. Each match that pays gets a `scored` event. */
  readonly points?: (match: Match, wave: number) => number;
  /** The score so far, from which the `total` of those events counts on: 0 unless given. */
  readonly before?: number;
}

/** As in a game, a match that lies wholly under covers pays nothing, since its tiles stay. */
function payMatch(live: LiveBoard, match: GridMatch, points: NonNullable<CascadeOptions["points"]>): void {
  if (live.wave.covered?.has(match)) return;
  const paid = checkInteger(
    "the result of points",
    points(toMatch(live.grid, match), live.turn.wave),
    -MOST_POINTS,
    MOST_POINTS,
  );
  addPoints(live, paid, anchorOf(match), "match");
}

/**
 * Clears matches, lets pieces fall and refills, wave after wave, until the board is at rest. Events carry their `wave`,
 * from 1, and each match has a `matched` event. Nothing is scored unless you give `points`.
 *
 * @example
 * ```ts
 * const { board, events, rng } = cascade(parseBoard("BCB/AAA"), createRng(1), { colors: 5 });
 * ```
 */
export function cascade(board: Board, rng: Rng, options: CascadeOptions = {}): RandomReduction {
  checkFields("options", options, ["match", "colors", "throughHoles", "slide", "compress", "points", "before"]);
  const { match = { line: 3 }, colors, points, before = 0, ...falling } = options;
  if (points !== undefined) checkFunction("points", points);
  const refill = colors !== undefined;
  const live = liveOn(board, { ...falling, match, colors: refill ? colors : MAX_COLORS, refill, mustMatch: false });
  Object.assign(live.rules, { flow: withLongFalls(live.rules.flow) });
  live.saved.score = checkInteger("before", before, -MOST_BEFORE, MOST_BEFORE);
  if (points) live.rules.hooks.afterMatch.push((_, cleared) => payMatch(live, cleared, points));
  return reduceLive(live, rng, runWaves);
}
