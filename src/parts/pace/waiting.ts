// The ticks by which a player waits for a moving board.
import type { Move } from "../../api/moves.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Saved } from "../../kernel/live/saved.js";
import { ticksToNextTimer } from "../clock/tick.js";
import { cascadesOf } from "./cascade.js";
import { ticksToNextPhase } from "./schedule.js";

/** Far more than any cascade needs. But an `onTick` may begin a new one on each tick on which the board comes to rest. */
const MOST_WAITS = 10_000;

/** Waits for the next phase of a cascade. */
export const nextWait = (saved: Saved): Move<"tick"> => ({ type: "tick", count: ticksToNextPhase(saved) });

/**
 * The waits until the board is at rest, or `MOST_WAITS` of them if it never is. The caller plays each, and `current`
 * gives the game as it is then.
 */
export function* waitsForRest({ timers }: Rules, current: () => Saved): Generator<Move<"tick">> {
  const firstId = cascadesOf(current())[0]?.firstId;
  let areOthersBegun = false;
  for (let waits = 0; waits < MOST_WAITS && current().isMoving; waits++) {
    const saved = current();
    areOthersBegun ||= cascadesOf(saved).some((cascade, place) => place > 0 || cascade.firstId !== firstId);
    // Where time begins cascades, a rest may last only until the next timer rings, and a long wait could pass it by.
    yield areOthersBegun ? { type: "tick", count: ticksToNextTimer(timers, saved) } : nextWait(saved);
  }
}
