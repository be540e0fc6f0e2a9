// Lays the events of a paced game out as the timeline would, in the time that the rules give them.
import type { FullLevel } from "../../api/level.js";
import { lastOf } from "../../core/built-ins.js";
import type { GameEvent } from "../../core/events.js";
import type { Board } from "../../core/types.js";
import { clearingTicks, flightTicks, movementTicks, waysIn, type Durations } from "../../parts/pace/durations.js";
import { layOut } from "../../timeline/build.js";
import { splitIntoSteps, type Change, type Step } from "../../timeline/steps.js";
import type { TimelineSettings } from "../../timeline/options.js";
import type { FullTimeline } from "../../timeline/types.js";

/** One call of `play`: the board before it, and its events. */
export interface Call {
  readonly board: Board;
  readonly events: readonly GameEvent[];
  readonly isBoardMove: boolean;
  /** Whether the call leaves the board at rest, so that the events of its last tick have taken no time. */
  readonly endsAtRest: boolean;
}

/** A place in the game's time. */
interface TimeSlot {
  /** The tick at which the slot begins. By default, now. */
  readonly tick?: number;
  /** The ticks until the slot's tiles have settled. By default, as long as they take in a timeline. */
  readonly ticks?: number;
}

export interface FittedTimeline extends TimeSlot {
  readonly timeline: FullTimeline;
}

/** Steps that the rules time as one: a clearing, the movement before or after one, or all that took no time. */
interface Phase {
  readonly type: "clearing" | "movement" | "instant";
  readonly tick?: number;
  readonly steps: Step[];
}

const isFallen = ({ event }: Change): boolean => ["fall", "refill", "compress"].includes(event.cause);
const isTraveling = ({ event }: Change): boolean => event.type === "moved" || event.type === "spawned";
const isGlide = ({ type }: GameEvent): boolean => type === "scene";
const clears = ({ type, wave }: GameEvent): boolean =>
  type === "matched" || type === "triggered" || (type === "removed" && wave > 0);

const changesOf = ({ steps }: Phase): Change[] => steps.flatMap(({ changes }) => changes);
const eventsOf = ({ steps }: Phase): GameEvent[] => steps.flatMap(({ events }) => events);

function phasesOf(steps: readonly Step[], { events, endsAtRest }: Call): Phase[] {
  const phases: Phase[] = [];
  for (const step of steps) {
    const { tick } = step.events[0]!;
    const before = lastOf(phases);
    const present = before?.tick === tick ? before : undefined;
    const isClearing = step.events.some(clears) || (present?.type === "clearing" && !step.changes.some(isFallen));
    const isInstant = step.events.some(isGlide) || (endsAtRest && tick === lastOf(events)!.tick);
    const type = isInstant ? "instant" : isClearing ? "clearing" : "movement";
    if (present?.type === type) present.steps.push(step);
    else phases.push({ type, tick, steps: [step] });
  }
  // With no events, dragged tiles may still have to glide home.
  return phases.length > 0 ? phases : [{ type: "instant", steps: [] }];
}

/**
 * Leaves out the push of a new row, since a creeping stack is drawn there already. The row's own pieces grow in place.
 */
function withoutRise({ events, changes }: Step): Step {
  return {
    events,
    changes: changes.flatMap((change) => {
      const { event } = change;
      if (event.cause !== "rise") return change;
      return event.type === "spawned" ? { ...change, event: { ...event, from: undefined }, queued: undefined } : [];
    }),
  };
}

/** The ticks that the rules give a movement, and those that a clearing on the same tick has to wait for it. */
function timeMovement(durations: Durations, phase: Phase, isBoardMove: boolean): { ticks: number; wait: number } {
  const travels = changesOf(phase).filter(isTraveling);
  // Any clearing on the tick of a fall is another cascade's.
  if (!isBoardMove && travels.every(isFallen))
    return { ticks: flightTicks(durations, waysIn(eventsOf(phase))), wait: 0 };
  const ticks = movementTicks(durations, eventsOf(phase), isBoardMove);
  return { ticks, wait: travels.length > 0 ? ticks : 0 };
}

function slotsOf(durations: Durations, phases: readonly Phase[], call: Call): TimeSlot[] {
  let wait = 0;
  return phases.map((phase, place) => {
    const { type, tick } = phase;
    const changes = changesOf(phase);
    // The end-of-move hooks of several moves may run at once, while the player already plays on, so their changes are
    // brief.
    const onlyChanges = changes.length > 0 && changes.every(({ event }) => event.type === "changed");
    if (type === "instant") {
      wait = 0;
      return { tick, ticks: onlyChanges && !eventsOf(phase).some(isGlide) ? durations.move : undefined };
    }
    if (type === "movement") {
      const times = timeMovement(durations, phase, call.isBoardMove && place === 0);
      ({ wait } = times);
      return { tick, ticks: times.ticks || undefined };
    }
    const events = eventsOf(phase);
    const waited = phases[place - 1]?.tick === tick ? wait : 0;
    // A tap has no movement to show, which leaves that time to its clearing.
    const spare = call.isBoardMove && waited === 0 ? durations.move : 0;
    return { tick: tick! + waited, ticks: spare + clearingTicks(durations, events, call.events.indexOf(events[0]!)) };
  });
}

export function fitTimelines(
  level: FullLevel,
  durations: Durations,
  call: Call,
  settings: TimelineSettings,
): FittedTimeline[] {
  const { tracks, steps } = splitIntoSteps(call.board, call.events);
  const phases = phasesOf(level.rise?.ticks ? steps.map(withoutRise) : steps, call);
  let { scene } = settings;
  return slotsOf(durations, phases, call).map((slot, place) => {
    const timeline = layOut(call.board, tracks, phases[place]!.steps, {
      ...settings,
      scene,
      startFrom: place === 0 ? settings.startFrom : [],
      // The rules give each link of a chain the same time.
      hastensChains: slot.ticks === undefined,
    });
    for (const event of eventsOf(phases[place]!)) if (event.type === "scene") scene = event.index;
    // The next phase lays its clips out on the same tracks.
    return {
      ...slot,
      timeline: { ...timeline, tracks: tracks.map((track) => ({ ...track, clips: track.clips.splice(0) })) },
    };
  });
}
