// How long the phases of a turn last, by what has happened in them. A controller fits its pictures into the same times.
import type { FullLevel, Pace } from "../../api/level.js";
import { MAX_TICKS } from "../../api/moves.js";
import { lengthOf, pathOf } from "../../board/ways.js";
import type { GameEvent } from "../../core/events.js";
import type { Traits } from "../../kernel/contracts/input.js";

export type Durations = Required<Pace>;

/** No phase lasts longer, so that a save which claims more is known to be damaged. */
export const LONGEST_PHASE = MAX_TICKS;

/** The timeline's own durations, so that a paced game looks like the turn-based one. */
export const USUAL_DURATIONS: Durations = { move: 10, clear: 13, blast: 18, hover: 2, fall: 9 };

export function durationsOf({ pace }: FullLevel, traits: Traits): Durations {
  return { ...USUAL_DURATIONS, ...traits.pace, ...(typeof pace === "object" && pace) };
}

/** How far each piece has gone, by its id. A rising row does not count, since the stack has crept there already. */
export function waysIn(events: readonly GameEvent[]): Map<number, number> {
  const ways = new Map<number, number>();
  for (const event of events) {
    const goes = event.type === "moved" || (event.type === "spawned" && (event.from ?? event.cause === "refill"));
    if (!goes || event.cause === "rise") continue;
    const id = event.type === "moved" ? event.id : event.tile.id;
    // With no gravity a refill appears in place, which takes as long as a fall of one cell.
    ways.set(id, (ways.get(id) ?? 0) + Math.max(lengthOf(pathOf(event)), 1));
  }
  return ways;
}

/** The ticks until the last piece of a fall lands. */
export function flightTicks({ fall }: Durations, ways: ReadonlyMap<number, number>): number {
  let longest = 0;
  for (const way of ways.values()) longest = Math.max(longest, way);
  return Math.ceil(fall * Math.sqrt(longest));
}

/**
 * The ticks of the movement that comes before a clearing, or with none. A board move takes `move`, however far it goes.
 */
export function movementTicks(durations: Durations, events: readonly GameEvent[], isBoardMove: boolean): number {
  if (isBoardMove) return durations.move;
  const ways = waysIn(events);
  return ways.size === 0 ? 0 : Math.max(durations.move, flightTicks(durations, ways));
}

/**
 * The ticks of a clearing: `clear`, and `blast` for each link of its longest chain of special pieces. `first` is the
 * index of the first of the events among all of its call, since a `source` is such an index.
 */
export function clearingTicks({ clear, blast }: Durations, events: readonly GameEvent[], first: number): number {
  const generations: number[] = [];
  let most = 0;
  events.forEach(({ type, source = -1 }, place) => {
    if (type === "triggered") most = Math.max(most, (generations[place] = (generations[source - first] ?? 0) + 1));
  });
  return clear + blast * most;
}
