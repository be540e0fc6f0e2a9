// Spreads the kernel's phases over time. No rule of the board is written here.
//
// The way of a move:
// 1. `busy.ts` refuses the move if it takes a cell that an earlier move is still using.
// 2. `playPaced` begins its turn, and `advanceTurn` plays that until a phase takes time. A phase changes the board at
//    once, and the time is a wait that follows it.
// 3. The turn is put aside in `saved.cascades` with its `Wait`, and the call returns with `isMoving` set.
// 4. On the tick at which the wait is over, `playDue` takes the turn up again, and advances it to its next wait.
// 5. Once its waves are over, the turn stays in the list with no wait, until the whole board is at rest.
// 6. Then the turns run their hooks, oldest first. The last one tests the endings for them all.
import { EventLog, type GameEvent } from "../../core/events.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { isProbe } from "../../kernel/turn/foresight.js";
import { finishTurn, playPhase } from "../../kernel/turn/phases.js";
import { comeToRest } from "../../kernel/turn/waves.js";
import { cascadesOf, isRunning, putAside, takeUpAgain, type Cascade, type Wait } from "./cascade.js";
import { cellsIn } from "./cells.js";
import { noteLaterMove, withEndingsOf, withFall } from "./overlap.js";
import { clearingTicks, durationsOf, flightTicks, LONGEST_PHASE, movementTicks, waysIn } from "./durations.js";

/**
 * Beyond this many, all cascades are played out at once. A mechanic whose `onTick` keeps the board moving would
 * otherwise pile turns up, and keep the game from ending.
 */
export const MOST_CASCADES = 16;

const ownDurations = ({ rules }: Live): ReturnType<typeof durationsOf> => durationsOf(rules.level, rules.input.traits);
const eventsOf = ({ grid }: Live): GameEvent[] => grid.log!.events;
const tickAfter = ({ saved }: Live, ticks: number): number => saved.ticks! + Math.min(ticks, LONGEST_PHASE);

/** A wait in which the cells of these events stay still: in use for `ticks`, and then for `hover` more before they fall. */
function stillWait(live: Live, events: readonly GameEvent[], ticks: number, hover: number): Wait {
  return { dueAt: tickAfter(live, ticks + hover), held: cellsIn(live.grid, events), freeAt: tickAfter(live, ticks) };
}

/**
 * Plays the turn's waves until a phase takes time, and returns that wait. None means that the waves are over.
 *
 * @param untimed - The index of the first event that no wait has covered yet, such as the move's own.
 */
function playWaves(live: Live, untimed: number, isBoardMove: boolean): Wait | undefined {
  const { turn } = live;
  const durations = live.own(ownDurations);
  const events = eventsOf(live);
  while (turn.wavePhase) {
    const phase = turn.wavePhase;
    const start = events.length;
    playPhase(live);
    if (phase === "clear") {
      const clearing = events.slice(start);
      const movement = movementTicks(durations, events.slice(untimed, start), isBoardMove);
      return stillWait(live, clearing, movement + clearingTicks(durations, clearing, start), durations.hover);
    }
    if (phase === "fall") {
      const ways = waysIn(events.slice(start));
      if (ways.size > 0)
        return { dueAt: tickAfter(live, flightTicks(durations, ways)), flying: Array.from(ways.keys()) };
    }
  }
  // Nothing has cleared or fallen, but a move or a hook may have moved pieces.
  const movement = events.slice(untimed);
  const ticks = movementTicks(durations, movement, isBoardMove);
  return ticks > 0 ? stillWait(live, movement, ticks, 0) : undefined;
}

/** Plays the phases between the turn's waves and its endings. Returns a wait if a hook sets the board moving again. */
function playHooks(live: Live, later: readonly Cascade[]): Wait | undefined {
  const { turn } = live;
  let wait: Wait | undefined;
  while (!wait && turn.phase && turn.phase !== "endings") {
    const start = eventsOf(live).length;
    if (turn.phase === "afterMove") noteLaterMove(turn, later);
    playPhase(live);
    if (turn.wavePhase) wait = playWaves(live, start, false);
  }
  return wait;
}

/**
 * Plays the live turn as far as it can go on this tick, and puts it aside unless it is over. Meanwhile `saved.cascades`
 * has only the other turns.
 *
 * @param place - Its place among those, which are listed oldest first.
 */
function advanceTurn(live: Live, place: number, firstId: number, untimed: number, isBoardMove = false): void {
  const { saved, turn } = live;
  const others = [...cascadesOf(saved)];
  const isOverlapping = others.some(isRunning);
  const mayRunHooks = place === 0 && !isOverlapping;
  const wait = playWaves(live, untimed, isBoardMove) ?? (mayRunHooks ? playHooks(live, others) : undefined);
  if (wait || !mayRunHooks) {
    const cascade = putAside(live, firstId, wait);
    others.splice(place, 0, isOverlapping ? withFall(cascade) : cascade);
  } else if (others[0]) {
    // Only the last turn tests the endings, so this one hands on those that it has asked for.
    others[0] = withEndingsOf(turn, others[0]);
  } else finishTurn(live);
  saved.cascades = others.length > 0 ? others : undefined;
}

/** The place of the oldest cascade that is due or, on a board at rest, of the oldest of all. Otherwise -1. */
function placeOfNextDue(cascades: readonly Cascade[], now: number): number {
  if (cascades.length > 0 && !cascades.some(isRunning)) return 0;
  return cascades.findIndex(({ wait }) => wait !== undefined && wait.dueAt <= now);
}

/** Advances each cascade that is due by the tick `now`, until all that are left have to wait. */
function advanceDueTurns(live: Live, now: number): void {
  const { grid, saved } = live;
  const { movesPlayed } = saved;
  for (let place; (place = placeOfNextDue(cascadesOf(saved), now)) >= 0;) {
    const cascades = cascadesOf(saved);
    saved.cascades = cascades.filter((_, other) => other !== place);
    takeUpAgain(live, cascades[place]!);
    // What other cascades have changed meanwhile is not known, so this turn's waves look everywhere.
    if (live.turn.wavePhase) grid.touchAll();
    else comeToRest(live);
    advanceTurn(live, place, cascades[place]!.firstId, eventsOf(live).length);
  }
  saved.movesPlayed = movesPlayed;
}

/** Begins a turn, as the youngest of the cascades. */
function beginCascade(live: Live, begin: () => void): void {
  const { grid, saved, turn, wave } = live;
  const { revision, nextId } = grid;
  const older = cascadesOf(saved);
  const untimed = eventsOf(live).length;
  begin();
  const isBoardMove = turn.phase === "afterMove";
  if (older.length === 0) advanceTurn(live, 0, nextId, untimed, isBoardMove);
  else if (isBoardMove || grid.revision !== revision || wave.pending.length > 0) {
    saved.cascades = older.map(withFall);
    advanceTurn(live, older.length, nextId, untimed, isBoardMove);
  }
  // Most hooks that run on time leave the board alone, and so begin no cascade.
  else saved.cascades = [withEndingsOf(turn, older[0]!), ...older.slice(1)];
}

/**
 * Begins a turn, if one is given, and then advances all that are due. Durations are read from events, so events are
 * logged even for a caller that wants none.
 */
function runScheduler(live: Live, begin?: () => void, skipsWaits = false): void {
  const { grid, saved } = live;
  const { log } = grid;
  grid.log ??= new EventLog();
  // Nothing is busy for the turn's own questions, such as whether a shuffle has left a move.
  saved.isMoving = false;
  if (begin) beginCascade(live, begin);
  advanceDueTurns(live, skipsWaits || cascadesOf(saved).length > MOST_CASCADES ? Infinity : saved.ticks!);
  grid.log = log;
  if (!saved.cascades) return;
  saved.isMoving = true;
  // A booster may have ended a pause.
  saved.status = "playing";
  saved.reason = undefined;
}

/** The ticks until the first cascade is due: `Infinity` on a board at rest. */
export function ticksToNextPhase(saved: Pick<Saved, "cascades" | "ticks">): number {
  let soonest = Infinity;
  for (const { wait } of cascadesOf(saved)) soonest = Math.min(soonest, wait?.dueAt ?? Infinity);
  return soonest - saved.ticks!;
}

/** Plays every cascade to its end, with no time passing. */
export const playAllOut = (live: Live): void => runScheduler(live, undefined, true);

/** Plays the phases that are due on this tick. */
export function playDue(live: Live): void {
  if (placeOfNextDue(cascadesOf(live.saved), live.saved.ticks!) >= 0) runScheduler(live);
}

/** The `playTurn` of a paced game. A probe only looks ahead, and so takes no time. */
export function playPaced(live: Live, begin: () => void): void {
  if (!isProbe(live)) {
    runScheduler(live, begin);
    return;
  }
  begin();
  // The move's hooks will wait for other cascades, and so meet a board that no one can foresee.
  if (live.saved.isMoving) live.turn.phase = undefined;
  finishTurn(live);
}
