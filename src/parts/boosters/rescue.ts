// The pauses in which a booster can keep a game from ending. Whether one could is found out on a copy of the game.
import type { Move } from "../../api/moves.js";
import { isPaused } from "../../api/state.js";
import { emitInLastStep } from "../../core/events.js";
import type { EndReason } from "../../core/types.js";
import type { Result } from "../../kernel/contracts/rulings.js";
import { Live } from "../../kernel/live/live.js";
import { copyLive } from "../../kernel/live/save.js";
import { countOverdue, reasonOfPause, rescuesFrom } from "./endings.js";
import { foreseeBooster } from "./use.js";

type Use = Move<"booster">;

interface Search {
  usesLeft: number;
  /** The pauses that the search has met. A use that leads back to one of them has not helped. */
  readonly met: Set<string>;
}

/** The most uses that one search tries: enough for every cell of a usual board, several times over. */
const MOST_USES = 1000;

const copyMarkOf = (): { isCopy: boolean } => ({ isCopy: false });

function copyFor({ rules }: Live): Live {
  const copy = new Live(rules);
  copy.own(copyMarkOf).isCopy = true;
  return copy;
}

function rescuersOf({ rules, saved: { boosters } }: Live, reason: EndReason): string[] {
  // Sorted, because a database may give a saved state back with its keys in another order.
  return Object.keys(boosters)
    .filter((name) => boosters[name]! > 0 && rescuesFrom(rules.catalog, name, reason))
    .sort();
}

/** Every way to use the boosters that a pause allows. */
function* usesIn(live: Live): Generator<Use> {
  const { grid, rules } = live;
  const places = grid.cells().map((cell) => grid.at(cell));
  for (const name of rescuersOf(live, reasonOfPause(live))) {
    const { cells } = rules.catalog.boosters.get(name)!.item;
    const use: Use = { type: "booster", name };
    if (cells === 0) yield use;
    else if (cells === 1) for (const at of places) yield { ...use, at };
    else for (const at of places) for (const to of places) if (to !== at) yield { ...use, at, to };
  }
}

/**
 * Tries a use on a copy. A mechanic that throws at a cell which no player chose must not break the move being played.
 */
function isAccepted(copy: Live, use: Use): boolean {
  try {
    return foreseeBooster(copy, use) === undefined;
  } catch (error) {
    if (use.at) return false;
    throw error;
  }
}

/** The first of the uses by which a paused game would go on or be won. */
function searchFrom(live: Live, search: Search): Use | undefined {
  const pause = `${countOverdue(live)} ${reasonOfPause(live)}`;
  if (search.met.has(pause)) return undefined;
  search.met.add(pause);
  const copy = live.own(copyFor);
  for (const use of usesIn(live)) {
    if (--search.usesLeft < 0) break;
    copyLive(copy, live);
    copy.resetTurn();
    if (!isAccepted(copy, use)) continue;
    if (isPaused(copy.saved) ? searchFrom(copy, search) : ["playing", "won"].includes(copy.saved.status)) return use;
  }
  return undefined;
}

const newSearch = (): Search => ({ usesLeft: MOST_USES, met: new Set() });

/** The move with which a player best answers a pause, if any is found. */
export const findRescue = (live: Live): Use | undefined => searchFrom(live, newSearch());

function couldGoOn(live: Live): boolean {
  const search = newSearch();
  if (searchFrom(live, search)) return true;
  // Where there are too many ways to try, the player may know one, unless there would be no move to go on with.
  return search.usesLeft < 0 && (live.saved.movesLeft !== 0 || rescuersOf(live, "out-of-moves").length > 0);
}

function pauseAtLastChance(live: Live, reason: EndReason): boolean {
  const { saved } = live;
  const { losses, ends } = live.turn;
  saved.status = "lastChance";
  saved.reason = reason;
  if (losses.length + ends.length > 0) saved.endings = { losses: [...losses], ends: [...ends] };
  // A copy always pauses, and the search that it belongs to looks further.
  if (live.own(copyMarkOf).isCopy || couldGoOn(live)) {
    emitInLastStep(live.grid.log, "lastChance", { reason });
    return true;
  }
  saved.status = "playing";
  saved.reason = saved.endings = undefined;
  return false;
}

/** Pauses a game that is not won, if the player holds a booster that would let it go on. */
export function pauseForRescue(live: Live, reason: EndReason, status: Result): boolean {
  const { grid, rules, saved, turn } = live;
  if (status === "won" || rescuersOf(live, reason).length === 0) return false;
  const isOutOfMoves = reason === "out-of-moves" && turn.losses.length + turn.ends.length === 0;
  if (!isOutOfMoves) return !rules.rulings.lacksLastChance && pauseAtLastChance(live, reason);
  if (status !== "lost") return false;
  saved.status = "outOfMoves";
  grid.log?.emit("outOfMoves", {});
  return true;
}
