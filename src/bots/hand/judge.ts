// How good a position is in a game whose pieces come from a hand. The unit is that of the input's `merit`: about a tile.
import { charOf } from "../../board/rows.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { raterOf } from "../rating.js";
import type { Judge } from "../stacking.js";
import { goalLinesRater, savedLinesRater } from "./lines.js";

const WORTH = {
  /** One tile toward a color goal. The other goals are weighed against that as in every game. */
  goal: 3,
  /**
   * A goal's tile in a line that is nearly full. It must be worth less than a hit, or a bot would never finish the
   * line.
   */
  goalLine: 4.5,
  /** A color that a goal still needs, and that will not be dealt again. */
  lostColor: 100,
  /** A point, where the game is played for points. */
  point: 1,
  /** A line that is saved up for points. */
  savedLine: 15,
  /** The square root of the points, in any other game. One large clearing would otherwise outweigh every goal. */
  rootOfPoints: 0.2,
};

/** Whether a game's state has a `hand`. */
export const hasHand = ({ keepers }: Rules): boolean => keepers.some(({ required }) => required?.hand);

/**
 * Counts the goals whose color is gone for good. Where a board can be cleared, the hand is dealt only the colors that
 * are left on the board, unless rising rows bring the others back.
 */
function lostColors({ grid, rules, saved: { goals, hand } }: Live): number {
  if (rules.isEndless || rules.level.rise) return 0;
  const isLost = (color: number): boolean => !grid.keys.includes(color) && !hand!.includes(charOf(color));
  return goals.filter(({ color, left }) => color !== undefined && left > 0 && isLost(color)).length;
}

/**
 * Points are not the aim where the board can be cleared, or a bot would keep adding pieces to score with and never
 * finish.
 */
function isForPoints({ rules: { level, isEndless }, saved }: Live): boolean {
  return (isEndless && level.goals.length === 0) || saved.score < (level.target ?? 0);
}

/**
 * When the goals have fewer tiles left, those count for as much as this many. Otherwise a tidy board would matter more.
 */
const FEW_LEFT = 20;

function urgencyOf({ saved: { goals } }: Live): number {
  const left = goals.reduce((total, goal) => total + goal.left, 0);
  return left > 0 ? Math.max(FEW_LEFT / left, 1) : 1;
}

/**
 * `savesLines` rewards nearly full lines. It is only for a bot that plans its whole hand: any other would soon be
 * stuck.
 */
export function handJudge(rules: Rules, savesLines: boolean): Judge {
  const rateGoals = raterOf(rules, Infinity);
  const rateGoalLines = goalLinesRater(rules);
  const rateSavedLines = savedLinesRater(rules);

  function ratePoints(after: Live, before: Live): number {
    const points = Math.max(after.saved.score - before.saved.score, 0);
    if (!isForPoints(before)) return WORTH.rootOfPoints * Math.sqrt(points);
    return WORTH.point * points + (savesLines ? WORTH.savedLine * rateSavedLines(after) : 0);
  }

  return (after, before) =>
    (rules.input.merit?.(after) ?? 0) +
    urgencyOf(before) * (WORTH.goal * rateGoals(after) + WORTH.goalLine * rateGoalLines(after)) -
    WORTH.lostColor * lostColors(after) +
    ratePoints(after, before);
}
