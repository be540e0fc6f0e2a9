// Most calls of `onTick` change nothing. Once one such turn has found nothing to do, the next need not look again.
import type { Mechanic } from "../../api/mechanic.js";
import { sameJson } from "../../core/json.js";
import type { Live } from "../../kernel/live/live.js";
import type { Saved } from "../../kernel/live/saved.js";
import { asksToEnd } from "../../kernel/live/turn-state.js";
import { beginSideMove, playSideMove, skipSearches } from "../../kernel/turn/turn.js";

/** All that the waves and the endings of a turn depend on. */
interface Position extends Pick<Saved, "score" | "movesPlayed" | "movesLeft" | "goals" | "mechanics"> {
  readonly revision: number;
}

/** The position in which a whole turn last changed nothing. */
const lastIdle = (): { position?: Position } => ({});

function positionOf({ grid: { revision }, saved }: Live): Position {
  const { score, movesPlayed, movesLeft, goals, mechanics } = saved;
  return { revision, score, movesPlayed, movesLeft, goals, mechanics };
}

/** Most often the two are the very same value. */
const isSame = (a: unknown, b: unknown): boolean => a === b || sameJson(a, b);

function isAt({ grid, saved }: Live, position: Position, readsMemory: boolean): boolean {
  return (
    grid.revision === position.revision &&
    saved.score === position.score &&
    saved.movesPlayed === position.movesPlayed &&
    saved.movesLeft === position.movesLeft &&
    isSame(saved.goals, position.goals) &&
    (!readsMemory || isSame(saved.mechanics, position.mechanics))
  );
}

/** Whether the turn has had no wave, and no hook has asked for a hit or an ending. */
const isUneventful = ({ turn, wave }: Live): boolean =>
  turn.wave === 0 && wave.pending.length === 0 && !asksToEnd(turn);

/** Gives a `playSideMove` that searches the board only if the game has changed since a turn last found nothing. */
export function idleTurnsOf(mechanics: readonly Mechanic[]): (live: Live, make: () => void) => void {
  // The search for a wave calls the hooks `isDue`, which may do anything, so it cannot be skipped.
  if (mechanics.some(({ kinds = {} }) => Object.values(kinds).some(({ isDue }) => isDue))) return playSideMove;
  // The endings call a mechanic's inputs, goals and veto, whose answers may depend on `state.mechanics`.
  const readsMemory = mechanics.some(({ inputs, goals, veto }) => inputs ?? goals ?? veto);
  return (live, make) => {
    const idle = live.own(lastIdle);
    const isStill = (position: Position | undefined): boolean =>
      position !== undefined && isUneventful(live) && isAt(live, position, readsMemory);
    const before = positionOf(live);
    const wasAtRest = !live.saved.isMoving;
    live.rules.playTurn(live, () => {
      beginSideMove(live, make);
      if (wasAtRest) skipSearches(live, () => isStill(idle.position));
    });
    const { status, isMoving } = live.saved;
    // A probe leaves its turn unfinished.
    const isConclusive = status === "playing" && !isMoving && !live.turn.phase && !live.driver.defersStuckTest;
    idle.position = isConclusive && isStill(before) ? before : undefined;
  };
}
