import type { FullLevel, GameEvent, State } from "tilefall";
import { createController, type Controller, type ControllerFrame } from "tilefall/controller";
import { createHistory, seek } from "tilefall/replay";
import { motion, timeToShow } from "../board/motion.js";
import type { Setup } from "./setup.js";
import { MS_PER_TICK } from "./time.js";

const PAUSE_MS = 300;

/** What to draw at one moment, and the state that it is of. */
export interface Shot {
  readonly frame: ControllerFrame;
  readonly state: State;
}

/** A stretch of a replay with one timeline: a move, or part of a long tick. */
export interface Take {
  readonly before: State;
  readonly after: State;
  readonly events: readonly GameEvent[];
  /** What to draw `ms` into it. */
  readonly shotAt: (ms: number) => Shot;
  /** It plays from just past position `from` up to `to`, where position n is the state after n moves. */
  readonly from: number;
  readonly to: number;
  /** How long it takes to watch. */
  readonly ms: number;
  readonly ticks: number;
}

/** Finds the take at any position, in any order. */
export type Reel = (position: number) => Take;

/** The ticks between two steps of the line or, with none, between two rows of a piece at its fastest. */
function paceOf({ clock }: FullLevel): number {
  if (!clock) return 1;
  return clock.sweepTicks || Math.min(...[clock, ...(clock.speeds ?? [])].map(({ fallTicks }) => fallTicks));
}

export function createReel({ game, seed, start, moves }: Setup): Reel {
  let history = createHistory(game, seed, { ...start, moves });
  let last: Take | undefined;

  function cut(position: number): Take {
    const index = Math.ceil(position) - 1;
    history = seek(game, history, Math.max(0, index));
    let [before, move, from, to, ticks] = [history.state, moves[index], index, index + 1, 0];
    if (move?.type === "tick") {
      // A replay joins ticks. Cut at the pace of the line or of the piece, they play back in real time.
      const [count, pace] = [move.count ?? 1, paceOf(game.level)];
      const past = Math.min(Math.ceil(((position - index) * count) / pace), Math.ceil(count / pace)) * pace - pace;
      ticks = Math.min(pace, count - past);
      if (past > 0) before = game.play(before, { type: "tick", count: past }).state;
      [move, from, to] = [{ type: "tick", count: ticks }, index + past / count, index + (past + ticks) / count];
    }
    const { state: after, events } = move ? game.play(before, move) : { state: before, events: [] };
    const duration = timeToShow(game.level, before, events);
    const ms = Math.max(duration + (before.clock || ticks > 0 ? 0 : PAUSE_MS), ticks * MS_PER_TICK, 1);

    let [controller, shown]: [Controller | undefined, number] = [undefined, 0];
    function shotAt(at: number): Shot {
      // A controller only goes forward, so scrubbing back takes a new one.
      if (!controller || at < shown) {
        [controller, shown] = [createController(game, before, { tileSize: 1, ...motion(game.level) }), 0];
        controller.paused = true;
        if (move) controller.play(move);
      }
      const frame = controller.advance(at - shown);
      shown = at;
      return { frame, state: after };
    }
    return { before, after, events, shotAt, from, to, ms, ticks };
  }

  return (position) => (last && position > last.from && position <= last.to ? last : (last = cut(position)));
}
