// The cases in which a turn is not animated just as the options say.
import type { Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import { linear, type Easing } from "../timeline/easings.js";
import { MOTION_DEFAULTS, type Motion, type TimelineOptions } from "../timeline/options.js";
import { isIncidental } from "./incidental.js";
import { SOFT_DROP_MS, TICK_MS } from "./time.js";

const MOVEMENTS = (Object.keys(MOTION_DEFAULTS) as Motion[]).filter((motion) => motion !== "burst");

/** How long a refused move is shown where nothing glides. */
const REFUSAL_MS = 240;
const cut: Easing = (t) => (t < 0.5 ? 0 : 1);

const forEachMovement = <Value>(value: Value): Record<string, Value> =>
  Object.fromEntries(MOVEMENTS.map((motion) => [motion, value]));

/**
 * With reduced motion, tiles are at once where they end, and only the point bursts take time. A refused move ends where
 * it began, so it is shown as a cut to the move and a cut back.
 */
export function withoutMotion(options: TimelineOptions, isRefused: boolean): TimelineOptions {
  return {
    ...options,
    durations: { ...options.durations, ...forEachMovement(isRefused ? REFUSAL_MS : 0) },
    easings: { ...options.easings, ...forEachMovement(cut) },
  };
}

/**
 * Shortens the fall of a piece by one row so that it is over before the next begins. Otherwise the frames would lag.
 */
export function inStepWithPiece(options: TimelineOptions, move: Move, before: State, turn: Turn): TimelineOptions {
  const { piece, clock } = turn.state;
  const hasFallen = piece && before.piece && piece.row > before.piece.row && isIncidental(move, before, turn.state);
  if (!hasFallen || !clock || turn.events.some(({ type }) => type === "removed")) return options;
  const fall = move.type === "lower" ? SOFT_DROP_MS : clock.fallIn * TICK_MS;
  if (fall >= (options.durations?.fall ?? MOTION_DEFAULTS.fall.duration)) return options;
  return { ...options, durations: { ...options.durations, fall }, easings: { ...options.easings, fall: linear } };
}
