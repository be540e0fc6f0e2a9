// Spreads the kernel's phases over time. Each cascade is one turn, which is played until a phase takes time, put aside,
// and taken up again when that is over. No rule of the board is written here.
import type { Move } from "../../api/moves.js";
import { EventLog, type GameEvent } from "../../core/events.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { isProbe } from "../../kernel/turn/foresight.js";
import { finishTurn, playPhase } from "../../kernel/turn/phases.js";
import { comeToRest } from "../../kernel/turn/waves.js";
import { cascadesOf, isRunning, putAside, takeUpAgain, type Cascade, type Wait } from "./cascade.js";
import { cellsIn } from "./cells.js";
import { noteLaterMove, withEndingsOf, withFall } from "./company.js";
import { clearingTicks, durationsOf, flightTicks, LONGEST_PHASE, movementTicks, waysIn } from "./durations.js";

/** A mechanic whose `onTick` keeps the board moving would otherwise pile turns up, and keep the game from ending. */
export const MOST_CASCADES = 16;

const ownDurations = ({ rules }: Live): ReturnType<typeof durationsOf> => durationsOf(rules.level, rules.input.traits);
const logged = ({ grid }: Live): GameEvent[] => grid.log!.events;
const tickAfter = ({ saved }: Live, ticks: number): number => saved.ticks! + Math.min(ticks, LONGEST_PHASE);

function holding(live: Live, events: readonly GameEvent[], ticks: number, hover: number): Wait {
  return { dueAt: tickAfter(live, ticks + hover), held: cellsIn(live.grid, events), freeAt: tickAfter(live, ticks) };
}

/** Plays the turn's waves until a phase takes time. `from` is the index of its first event that has been given none. */
function playWaves(live: Live, from: number, isBoardMove: boolean): Wait | undefined {
  const { turn } = live;
  const durations = live.own(ownDurations);
  const events = logged(live);
  while (turn.wavePhase) {
    const phase = turn.wavePhase;
    const start = events.length;
    playPhase(live);
    if (phase === "clear") {
      const clearing = events.slice(start);
      const movement = movementTicks(durations, events.slice(from, start), isBoardMove);
      return holding(live, clearing, movement + clearingTicks(durations, clearing, start), durations.hover);
    }
    if (phase === "fall") {
      const ways = waysIn(events.slice(start));
      if (ways.size > 0)
        return { dueAt: tickAfter(live, flightTicks(durations, ways)), flying: Array.from(ways.keys()) };
    }
  }
  const movement = events.slice(from);
  const ticks = movementTicks(durations, movement, isBoardMove);
  return ticks > 0 ? holding(live, movement, ticks, 0) : undefined;
}

/**
 * Plays the present turn for as long as it takes no time, and then leaves it at its place among the others, which are
 * all that `saved.cascades` has meanwhile. Its hooks run only if it is the oldest, and the board is at rest.
 */
function playOn(live: Live, place: number, firstId: number, from: number, isBoardMove = false): void {
  const { saved, turn } = live;
  const others = [...cascadesOf(saved)];
  const hasCompany = others.some(isRunning);
  let wait = playWaves(live, from, isBoardMove);
  while (!wait && !hasCompany && place === 0 && turn.phase && turn.phase !== "endings") {
    const start = logged(live).length;
    if (turn.phase === "afterMove") noteLaterMove(turn, others);
    playPhase(live);
    if (turn.wavePhase) wait = playWaves(live, start, false);
  }
  const isAtEndings = !wait && !hasCompany && place === 0;
  if (!isAtEndings) {
    const cascade = putAside(live, firstId, wait);
    others.splice(place, 0, hasCompany ? withFall(cascade) : cascade);
  } else if (others[0]) {
    // Only the last turn tests the endings, for them all.
    others[0] = withEndingsOf(turn, others[0]);
  } else finishTurn(live);
  saved.cascades = others.length > 0 ? others : undefined;
}

/** The place of the oldest cascade that is due or, on a board at rest, of the oldest of all. Otherwise -1. */
function nextPlace(cascades: readonly Cascade[], now: number): number {
  if (cascades.length > 0 && !cascades.some(isRunning)) return 0;
  return cascades.findIndex(({ wait }) => wait !== undefined && wait.dueAt <= now);
}

function playCascades(live: Live, now: number): void {
  const { grid, saved } = live;
  const { movesPlayed } = saved;
  for (let place; (place = nextPlace(cascadesOf(saved), now)) >= 0;) {
    const cascades = cascadesOf(saved);
    saved.cascades = cascades.filter((_, other) => other !== place);
    takeUpAgain(live, cascades[place]!);
    // What others have changed since is not known, so its waves look everywhere.
    if (live.turn.wavePhase) grid.touchAll();
    else comeToRest(live);
    playOn(live, place, cascades[place]!.firstId, logged(live).length);
  }
  saved.movesPlayed = movesPlayed;
}

/** Times are read from events, so these are collected even for a caller that wants none. */
function scheduling(live: Live, play: () => void): void {
  const { grid, saved } = live;
  const { log } = grid;
  grid.log ??= new EventLog();
  // Nothing is busy for the turn's own questions, such as whether a shuffle has left a move.
  saved.isMoving = false;
  play();
  playCascades(live, cascadesOf(saved).length > MOST_CASCADES ? Infinity : saved.ticks!);
  grid.log = log;
  if (!saved.cascades) return;
  saved.isMoving = true;
  // A booster may have ended a pause.
  saved.status = "playing";
  saved.reason = undefined;
}

/** `Infinity` on a board at rest. */
export function ticksToNextPhase(saved: Pick<Saved, "cascades" | "ticks">): number {
  let soonest = Infinity;
  for (const { wait } of cascadesOf(saved)) soonest = Math.min(soonest, wait?.dueAt ?? Infinity);
  return soonest - saved.ticks!;
}

/** The move by which a player waits for the next phase of a board that is moving. */
export const nextWait = (saved: Pick<Saved, "cascades" | "ticks">): Move<"tick"> => ({
  type: "tick",
  count: ticksToNextPhase(saved),
});

/** Plays the phases that are due on this tick. */
export function playDue(live: Live): void {
  if (nextPlace(cascadesOf(live.saved), live.saved.ticks!) >= 0) scheduling(live, () => undefined);
}

function joinCascades(live: Live, begin: () => void): void {
  const { grid, saved, turn, wave } = live;
  const { revision, nextId } = grid;
  const older = cascadesOf(saved);
  const from = logged(live).length;
  begin();
  const isBoardMove = turn.phase === "afterMove";
  if (older.length === 0) playOn(live, 0, nextId, from, isBoardMove);
  else if (isBoardMove || grid.revision !== revision || wave.pending.length > 0) {
    saved.cascades = older.map(withFall);
    playOn(live, older.length, nextId, from, isBoardMove);
  }
  // Most hooks that run on time leave the board alone, and so begin no cascade.
  else saved.cascades = [withEndingsOf(turn, older[0]!), ...older.slice(1)];
}

/** The `playTurn` of a paced game. */
export function playPaced(live: Live, begin: () => void): void {
  if (!isProbe(live)) {
    scheduling(live, () => joinCascades(live, begin));
    return;
  }
  begin();
  // The move's hooks will wait for other cascades, and so meet a board that no one can foresee.
  if (live.saved.isMoving) live.turn.phase = undefined;
  finishTurn(live);
}
