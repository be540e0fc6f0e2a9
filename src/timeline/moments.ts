// When each event of one step happens. Most happen as it begins, but a blast travels, and a finale counts moves off.
import { lastOf } from "../core/built-ins.js";
import type { GameEvent } from "../core/events.js";
import type { Board, Cell, Tile } from "../core/types.js";
import { planBlast, type BlastPlan } from "./blast.js";
import { keysOf, type BoardEvent, type Change, type Step } from "./steps.js";
import type { TimelineSettings } from "./options.js";
import { cellKey } from "./route.js";
import type { Cue } from "./types.js";

export interface Firing extends BlastPlan {
  /** What the step does to the piece that fires. */
  readonly own: Change | undefined;
}

export interface Timing {
  /** The time of each event. Empty if all happen as the step begins. */
  readonly moments: ReadonlyMap<GameEvent, number>;
  readonly blasts: readonly Firing[];
}

const isConversion = (event: GameEvent): boolean => event.type === "changed" && event.cause === "finale";
/** Whether a piece fires although no match or blast has set it off, so that its moment can be chosen freely. */
const firesByItself = ({ type, source }: GameEvent): boolean => type === "triggered" && source === undefined;

/** The times of things that take turns, `gap` apart. More than 16 share the time of 16. */
function inTurns(start: number, gap: number, count: number): () => number {
  let turn = 0;
  return () => start + turn++ * gap * Math.min(1, 16 / count);
}

/**
 * When a blast gets to a tile in the cells with these keys, if it does. The firing piece and its partner go at the
 * start.
 */
function arrivalAt({ clip: { shot, start }, arrivals }: BlastPlan, { id }: Tile, keys: number[]): number | undefined {
  if (id === shot.tile.id || id === shot.partner?.id) return start;
  const first = keys.reduce((least, key) => Math.min(least, arrivals.get(key) ?? Infinity), Infinity);
  return first < Infinity ? first : undefined;
}

/**
 * Gives each event of a step its time. The events after a `triggered` are that blast's doing, until the next
 * `triggered`.
 */
export function timeStep(
  board: Board,
  { events, changes }: Step,
  start: number,
  durations: TimelineSettings["durations"],
  haste: number,
): Timing {
  const moments = new Map<GameEvent, number>();
  const blasts: Firing[] = [];
  if (!events.some((event) => event.type === "triggered" || isConversion(event))) return { moments, blasts };

  const nextConversion = inTurns(start, durations.change / 2, events.filter(isConversion).length);
  const nextShot = inTurns(start, durations.blast / 5, events.filter(firesByItself).length);
  const changesById = new Map(changes.map((change) => [change.tile.id, change]));
  /** When each cell last changed, and each tile. */
  const [byCell, byTile] = [new Map<number, number>(), new Map<number, number>()];
  /** The moment of the event before, the latest moment so far, and that of the last movement. */
  let [ms, latest, moved] = [start, start, start];

  function fire(event: GameEvent<"triggered">): number {
    const own = changesById.get(event.tile.id);
    // A piece that has just been converted shows that first.
    const ready = (own && lastOf(own.track.clips)?.end) ?? 0;
    const fired = Math.max(firesByItself(event) ? nextShot() : start, ready, moved);
    blasts.push({ ...planBlast(board, event, fired, durations.blast, haste), own });
    return fired;
  }

  function hit(event: Exclude<BoardEvent, { type: "moved" }>, blast: BlastPlan | undefined): number {
    const keys = keysOf(event.tile, event.at);
    const due = isConversion(event) ? nextConversion() : ((blast && arrivalAt(blast, event.tile, keys)) ?? ms);
    // What happens in one cell keeps its order, whichever blast gets there first.
    const moment = keys.reduce((last, key) => Math.max(last, byCell.get(key) ?? 0), Math.max(due, moved));
    for (const key of keys) byCell.set(key, moment);
    byTile.set(event.tile.id, moment);
    return moment;
  }

  function hasPointsBeside(place: number, way: number): boolean {
    const type = events[place + way]?.type;
    return type === "star" ? hasPointsBeside(place + way, way) : type === "scored";
  }

  function score(at: Cell | null, place: number, blast: BlastPlan): number {
    if (!at) return latest;
    const key = cellKey(at);
    // Where each tile scores, the `scored` events come in a run. A lone one at the firing piece is for the whole blast.
    const isAlone = !hasPointsBeside(place, -1) && !hasPointsBeside(place, 1);
    if (isAlone && key === cellKey(blast.clip.shot.at)) return blast.landing;
    return byCell.get(key) ?? blast.arrivals.get(key) ?? latest;
  }

  function momentOf(event: GameEvent, place: number): number {
    const blast = lastOf(blasts);
    switch (event.type) {
      case "triggered":
        return fire(event);
      case "spawned":
      case "changed":
      case "removed":
        return hit(event, blast);
      case "moved":
        // A tile moves only after all earlier events, so that its way is clear.
        return (moved = latest);
      case "scored":
        return blast ? score(event.at, place, blast) : ms;
      case "goal":
        return byTile.get(event.id) ?? blast?.landing ?? ms;
      default:
        return ms;
    }
  }

  for (const [place, event] of events.entries()) {
    moments.set(event, (ms = momentOf(event, place)));
    latest = Math.max(latest, ms);
  }
  return { moments, blasts };
}

/** The running figure that an event carries. */
function figureOf(event: GameEvent): string | undefined {
  if (event.type === "goal") return `goal ${event.index}`;
  if (event.type === "star") return "scored";
  return event.type === "scored" || event.type === "movesLeft" ? event.type : undefined;
}

/**
 * Sorts cues by time. One with a running figure, such as the score, waits for earlier ones, so the figure never goes
 * back.
 */
export function inOrderOfTime(cues: readonly Cue[]): Cue[] {
  const counted = new Map<string, number>();
  const delayed = cues.map((cue) => {
    const figure = figureOf(cue.event);
    if (figure === undefined) return cue;
    const ms = Math.max(cue.ms, counted.get(figure) ?? cue.ms);
    counted.set(figure, ms);
    return { ...cue, ms };
  });
  return delayed.sort((a, b) => a.ms - b.ms);
}
