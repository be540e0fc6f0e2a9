// The move `tick`. Time passes for a list of timers, and jumps from one that is due to the next.
import { MAX_TICKS, type Move } from "../../api/moves.js";
import { FORMAT } from "../../api/state.js";
import type { Unread } from "../../kernel/contracts/input.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { isInteger } from "../../kernel/moves/read-move.js";

/** Something that happens as time passes. */
export interface Timer {
  /** How many ticks until it next has something to do. */
  dueIn(saved: Saved): number;
  /** Counts ticks off, at most as many as `dueIn` said. */
  wait(saved: Saved, ticks: number): void;
  /** Does whatever is due. */
  ring(live: Live): void;
  /** For a timer that can tell when it will only keep count, until another one or a move changes the game. */
  readonly idling?: {
    isIdle(live: Live): boolean;
    /** As `wait`, for any number of ticks. */
    skip(live: Live, ticks: number): void;
  };
}

export function readTick({ count }: Unread): Move<"tick"> | undefined {
  if (count === undefined) return { type: "tick" };
  return isInteger(count) && count >= 1 && count <= MAX_TICKS ? { type: "tick", count } : undefined;
}

/** A probe stops at the first clearing, and before what depends on the generator: a hook's draw, or the next piece. */
export function goesOn({ saved, turn, driver }: Live): boolean {
  if (saved.status !== "playing") return false;
  return !(driver.isProbing && (turn.wave > 0 || turn.isUnforeseen || (saved.clock && !saved.piece)));
}

/** Timers that are due on the same tick ring in the order given. */
export function tickOf(timers: readonly Timer[]): SideMove<Move<"tick">> {
  const dueIn = (saved: Saved): number => Math.min(...timers.map((timer) => timer.dueIn(saved)));
  return {
    read: readTick,

    shortcut(state, { count = 1 }) {
      if (state.status !== "playing" || count >= dueIn(state)) return undefined;
      const next = { ...state, format: FORMAT };
      for (const timer of timers) timer.wait(next, count);
      return next;
    },

    play(live, { count = 1 }) {
      const { saved } = live;
      while (count > 0 && goesOn(live)) {
        const idle = timers.filter((timer) => timer.dueIn(saved) < count && timer.idling?.isIdle(live));
        let ticks = count;
        for (const timer of timers) if (!idle.includes(timer)) ticks = Math.min(ticks, timer.dueIn(saved));
        count -= ticks;
        for (const timer of timers) {
          if (idle.includes(timer)) timer.idling!.skip(live, ticks);
          else timer.wait(saved, ticks);
        }
        for (const timer of timers) if (goesOn(live)) timer.ring(live);
      }
      return undefined;
    },
  };
}
