// Lays the events of a paced game out as the timeline would, in the time that the rules give them.
import type { FullLevel } from "../../api/level.js";
import type { GameEvent } from "../../core/events.js";
import { lastOf } from "../../core/built-ins.js";
import type { Board } from "../../core/types.js";
import { clearingTicks, durationsOf, flightTicks, movementTicks, waysIn } from "../../parts/pace/durations.js";
import { layOut } from "../../timeline/build.js";
import { castTiles, type Change, type Step } from "../../timeline/cast.js";
import type { Settings } from "../../timeline/options.js";
import type { Film } from "../../timeline/types.js";

/** The events of one call. */
export interface Call {
  readonly board: Board;
  readonly events: readonly GameEvent[];
  readonly isBoardMove: boolean;
  /** Whether it leaves the board at rest, so that its last events have taken no time. */
  readonly endsAtRest: boolean;
}

/** A film, and its place in the game's time. */
export interface Take {
  readonly film: Film;
  /** The tick at which it begins; none for events that tell of no tick. */
  readonly tick: number | undefined;
  /** How many ticks it may last until its tiles have settled. With 0 the rules do not wait for it. */
  readonly ticks: number;
}

/** Steps that the rules time as one: a clearing, or the pieces' movement before or after one. */
interface Phase {
  readonly isClearing: boolean;
  readonly tick: number | undefined;
  readonly steps: Step[];
}

const isFallen = ({ event }: Change): boolean => ["fall", "refill", "compress"].includes(event.cause);
const isTraveling = ({ event }: Change): boolean => event.type === "moved" || event.type === "spawned";
const clears = ({ type, wave }: GameEvent): boolean =>
  type === "matched" || type === "triggered" || (type === "removed" && wave > 0);

function phasesOf(steps: readonly Step[], instantTick: number | undefined): Phase[] {
  const phases: Phase[] = [];
  for (const step of steps) {
    const { tick } = step.events[0]!;
    const last = lastOf(phases);
    const goesOn = last !== undefined && last.tick === tick;
    const isClearing =
      tick !== instantTick && (step.events.some(clears) || (goesOn && last.isClearing && !step.changes.some(isFallen)));
    if (goesOn && last.isClearing === isClearing) last.steps.push(step);
    else phases.push({ isClearing, tick, steps: [step] });
  }
  return phases;
}

/** A stack that creeps up is at the new row's place already, so only that row's own pieces have something to show. */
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

export function takesOf(level: FullLevel, call: Call, settings: Settings): Take[] {
  const { board, events } = call;
  const durations = durationsOf(level);
  const { tracks, steps } = castTiles(board, events);
  const instantTick = call.endsAtRest ? lastOf(events)?.tick : NaN;
  const phases = phasesOf(level.rise?.ticks ? steps.map(withoutRise) : steps, instantTick);
  if (phases.length === 0) phases.push({ isClearing: false, tick: undefined, steps: [] });

  /** What the phase before has left to the clearing that follows it: ticks to wait, and ticks to spare. */
  let [wait, spare] = [0, call.isBoardMove ? durations.move : 0];
  return phases.map(({ isClearing, tick, steps: own }, place): Take => {
    const film = layOut(board, tracks, own, place === 0 ? settings : { ...settings, startFrom: [] });
    // The next phase lays its clips out on the same tracks.
    const take = { film: { ...film, tracks: tracks.map((track) => ({ ...track, clips: track.clips.splice(0) })) } };
    const ownEvents = own.flatMap((step) => step.events);
    if (tick === undefined || tick === instantTick) return { ...take, tick, ticks: 0 };
    if (isClearing) {
      const ticks = spare + clearingTicks(durations, ownEvents, events.indexOf(ownEvents[0]!));
      const begins = tick + (phases[place - 1]?.tick === tick ? wait : 0);
      spare = 0;
      return { ...take, tick: begins, ticks };
    }
    const travels = own.flatMap(({ changes }) => changes.filter(isTraveling));
    const isMove = call.isBoardMove && place === 0;
    // Any clearing on the tick of a fall is another cascade's, and does not wait for it.
    const isFall = !isMove && travels.every(isFallen);
    const ticks = isFall ? flightTicks(durations, waysIn(ownEvents)) : movementTicks(durations, ownEvents, isMove);
    wait = isFall || travels.length === 0 ? 0 : ticks;
    spare = travels.length === 0 ? spare : 0;
    return { ...take, tick, ticks };
  });
}
