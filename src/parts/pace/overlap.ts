// What changes for a cascade because it overlaps with others in time.
import { asksToEnd, joinReasons, turnCount, type TurnState } from "../../kernel/live/turn-state.js";
import { FIRST_LATER_ID } from "../hooks/scan.js";
import type { Cascade, SavedTurn } from "./cascade.js";

const withTurn = (cascade: Cascade, change: SavedTurn): Cascade => ({
  ...cascade,
  turn: { ...cascade.turn, ...change },
});

/**
 * Has the board fall after a cascade's wait. A move that has cleared nothing needs no fall of its own, but its still
 * cells may have stopped another cascade's pieces in the air.
 */
export function withFall(cascade: Cascade): Cascade {
  return cascade.wait && !cascade.turn.wavePhase ? withTurn(cascade, { wavePhase: "fall" }) : cascade;
}

/** Tells a turn whose end-of-move hooks are about to run which tiles have entered since the player's next move. */
export function noteLaterMove(turn: TurnState, later: readonly Cascade[]): void {
  const next = later.find((cascade) => cascade.turn.phase === "afterMove");
  if (next) turnCount(turn, FIRST_LATER_ID, next.firstId);
}

/** Hands a cascade what the hooks of another turn have asked for: a win, a loss or an end. */
export function withEndingsOf(turn: TurnState, cascade: Cascade): Cascade {
  const { winReason, losses, ends, isRunaway } = turn;
  if (!isRunaway && !asksToEnd(turn)) return cascade;
  return withTurn(cascade, {
    ...(isRunaway && { isRunaway }),
    ...(winReason !== undefined && { winReason }),
    ...(losses.length > 0 && { losses: joinReasons(losses, cascade.turn.losses) }),
    ...(ends.length > 0 && { ends: joinReasons(ends, cascade.turn.ends) }),
  });
}
