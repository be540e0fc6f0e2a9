// The move `tick`. Time passes for a list of timers, and jumps from one that is due to the next.
import { MAX_TICKS, type Move } from "../../api/moves.js";
import { FORMAT } from "../../api/state.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { Assembly, SideMove } from "../../kernel/contracts/part.js";
import type { Timer } from "../../kernel/contracts/timer.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { isInteger } from "../../kernel/moves/read-move.js";
import { hasSeenEnough } from "../../kernel/turn/foresight.js";

export function readTick({ count }: Unread): Move<"tick"> | undefined {
  if (count === undefined) return { type: "tick" };
  return isInteger(count) && count >= 1 && count <= MAX_TICKS ? { type: "tick", count } : undefined;
}

/**
 * Whether time can pass. It cannot once a probe has landed a clock's piece, since the next depends on the generator.
 */
export function canTimePass(live: Live): boolean {
  const { status, clock, piece, isMoving } = live.saved;
  return status === "playing" && !hasSeenEnough(live) && (!clock || piece !== undefined || isMoving === true);
}

/** `Infinity` if no timer has anything to do. */
export const ticksToNextTimer = (timers: readonly Timer[], saved: Saved): number =>
  Math.min(...timers.map((timer) => timer.dueIn(saved)));

const tick: SideMove<Move<"tick">> = {
  read: readTick,

  shortcut({ timers }, state, { count = 1 }) {
    if (state.status !== "playing" || timers.some((timer) => count >= timer.dueIn(state))) return undefined;
    const next = { ...state, format: FORMAT };
    for (const timer of timers) timer.wait?.(next, count);
    // The long way refuses a count of ticks that no save could hold.
    return Number.isSafeInteger(next.ticks ?? 0) ? next : undefined;
  },

  play(live, { count = 1 }) {
    const { saved } = live;
    const { timers } = live.rules;
    while (count > 0 && canTimePass(live)) {
      const idle = timers.filter((timer) => timer.dueIn(saved) < count && timer.idling?.isIdle(live));
      let ticks = count;
      for (const timer of timers) if (!idle.includes(timer)) ticks = Math.min(ticks, timer.dueIn(saved));
      count -= ticks;
      for (const timer of timers) {
        if (idle.includes(timer)) timer.idling!.skip(live, ticks);
        else timer.wait?.(saved, ticks);
      }
      for (const timer of timers) if (canTimePass(live)) timer.ring(live);
    }
    return undefined;
  },
};

/** Gives a game a timer, and with its first the move `tick`. */
export function addTimer({ timers, sideMoves }: Assembly, timer: Timer): void {
  timers.push(timer);
  timers.sort((a, b) => a.order - b.order);
  sideMoves.set("tick", tick);
}
