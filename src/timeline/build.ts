import type { GameEvent } from "../core/events.js";
import type { Board } from "../core/types.js";
import { splitIntoSteps, type Step } from "./steps.js";
import { checkEvents } from "./check.js";
import { isFall } from "./falls.js";
import { readOptions, type TimelineSettings, type TimelineOptions } from "./options.js";
import { lastEnd, Schedule } from "./schedule.js";
import { keepApart } from "./spacing.js";
import type { BurstClip, FullTimeline, Timeline, Track } from "./types.js";

function onlyFalls({ changes }: Step): boolean {
  return changes.length > 0 && changes.every(isFall);
}

/** Groups the steps that play together: the falls of one wave, which would stutter if each waited for the last. */
function streamsOf(steps: readonly Step[]): Step[][] {
  const streams: Step[][] = [];
  let falling: { wave?: number; stream: Step[] } | undefined;
  for (const step of steps) {
    const wave = step.changes[0]?.event.wave;
    if (!onlyFalls(step)) {
      falling = undefined;
      streams.push([step]);
    } else if (falling && falling.wave === wave) {
      falling.stream.push(step);
    } else {
      falling = { wave, stream: [step] };
      streams.push(falling.stream);
    }
  }
  return streams;
}

/** Plays steps one after another, and adds their clips to the tracks. The caller has to keep the bursts apart. */
export function layOut(
  board: Board,
  tracks: readonly Track[],
  steps: readonly Step[],
  settings: TimelineSettings,
): FullTimeline {
  const schedule = new Schedule(board, tracks, settings);
  const brought = settings.startFrom.length > 0 ? schedule.bringHome(steps) : 0;
  for (const stream of streamsOf(steps.slice(brought))) schedule.play(stream);
  return schedule.finish();
}

/** A timeline whose bursts keep clear of those that are `shown` already. */
export function buildFullTimeline(
  board: Board,
  events: readonly GameEvent[],
  options: TimelineOptions,
  shown: readonly BurstClip[],
): FullTimeline {
  checkEvents(events);
  const settings = readOptions(options);
  const { tracks, steps } = splitIntoSteps(board, events);
  const timeline = layOut(board, tracks, steps, settings);
  const bursts = keepApart(board, timeline.bursts, shown);
  return { ...timeline, bursts, duration: lastEnd(bursts, timeline.settled) };
}

/**
 * Lays out the events of a turn, or of a reducer, in time. With no events it is a board at rest. Throws `bad-argument`
 * if an event needs a tile that is not where it says, as when the board is the one from after the events.
 *
 * @example
 * ```ts
 * const turn = game.play(state, move);
 * const timeline = buildTimeline(state.board, turn.events, { speed: 1.5, durations: { swap: 120 } });
 * ```
 */
export function buildTimeline(
  boardBefore: Board,
  events: readonly GameEvent[],
  options: TimelineOptions = {},
): Timeline {
  return buildFullTimeline(boardBefore, events, options, []);
}
