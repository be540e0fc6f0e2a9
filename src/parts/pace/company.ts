// What a cascade that has been put aside must learn of the turns beside it.
import type { TurnState } from "../../kernel/live/turn-state.js";
import { FIRST_LATER_ID } from "../hooks/scan.js";
import type { Cascade, SavedTurn } from "./cascade.js";

const withTurn = (cascade: Cascade, change: SavedTurn): Cascade => ({
  ...cascade,
  turn: { ...cascade.turn, ...change },
});

/**
 * A move that has cleared nothing needs no fall of its own. But the cells that it holds may stop another cascade's
 * pieces in the air, so in company it lets the board fall once it lets go of them.
 */
export function withFall(cascade: Cascade): Cascade {
  return cascade.wait && !cascade.turn.wavePhase ? withTurn(cascade, { wavePhase: "fall" }) : cascade;
}

/** The player has moved again, when the next tile was to get this id. Only the first such move counts. */
export function withLaterMove(cascade: Cascade, nextId: number): Cascade {
  return withTurn(cascade, { counts: { [FIRST_LATER_ID]: nextId, ...cascade.turn.counts } });
}

/** Takes over what the hooks of another turn have asked for: a win, a loss or an end. */
export function withEndingsOf({ lossReason, winReason, endReason, isRunaway }: TurnState, cascade: Cascade): Cascade {
  const asked = Object.entries({ lossReason, winReason, endReason, isRunaway }).filter(([, value]) => value);
  return withTurn(cascade, Object.fromEntries(asked));
}
