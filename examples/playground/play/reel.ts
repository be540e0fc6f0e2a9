import type { GameEvent, State } from "tilefall";
import { createHistory, seek } from "tilefall/replay";
import type { Timeline } from "tilefall/timeline";
import { timelineOf } from "../board/player.js";
import type { Setup } from "./setup.js";
import { MS_PER_TICK } from "./sweep.js";

const PAUSE_MS = 300;

/** A stretch of a replay with one timeline: a move, or part of a long tick. */
export interface Take {
  readonly before: State;
  readonly after: State;
  readonly events: readonly GameEvent[];
  readonly timeline: Timeline;
  /** It plays from just past position `from` up to `to`, where position n is the state after n moves. */
  readonly from: number;
  readonly to: number;
  /** How long it takes to watch. */
  readonly ms: number;
  readonly ticks: number;
}

/** Returns a function that finds the take at any position, in any order. */
export function createReel({ game, seed, boosters, moves }: Setup): (position: number) => Take {
  let history = createHistory(game, seed, { boosters, moves });
  let last: Take | undefined;

  function cut(position: number): Take {
    const index = Math.ceil(position) - 1;
    history = seek(game, history, Math.max(0, index));
    let [before, move, from, to, ticks] = [history.state, moves[index], index, index + 1, 0];
    if (move?.type === "tick") {
      // A replay joins ticks. Cut at the pace of the line, they play back in real time.
      const [count, pace] = [move.count ?? 1, game.level.clock?.sweepTicks ?? 1];
      const past = Math.min(Math.ceil(((position - index) * count) / pace), Math.ceil(count / pace)) * pace - pace;
      ticks = Math.min(pace, count - past);
      if (past > 0) before = game.play(before, { type: "tick", count: past }).state;
      [move, from, to] = [{ type: "tick", count: ticks }, index + past / count, index + (past + ticks) / count];
    }
    const { state: after, events } = move ? game.play(before, move) : { state: before, events: [] };
    const timeline = timelineOf(before.board, events);
    const ms = Math.max(timeline.duration + (before.clock ? 0 : PAUSE_MS), ticks * MS_PER_TICK, 1);
    return { before, after, events, timeline, from, to, ms, ticks };
  }

  return (position) => (last && position > last.from && position <= last.to ? last : (last = cut(position)));
}
