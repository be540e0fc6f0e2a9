// What the forms of duel differ in.
import type { Game } from "../api/game.js";
import type { Turn, VisibleState } from "../api/state.js";
import type { Chain } from "./chain.js";
import type { DuelOptions, DuelState, Player, VisibleDuelState } from "./types.js";
import type { GameEvent } from "../core/events.js";

interface Followed {
  readonly state: DuelState;
  readonly events: readonly GameEvent[];
  /** One that has begun in place of the mover's. */
  readonly chain?: Chain;
}

export interface Form {
  /** How many games a state has. */
  readonly games: 1 | 2;
  /** Whether a player must wait for the other. */
  mustWait(state: VisibleDuelState, player: Player): boolean;
  /** Whose game the rest of a player's tick goes to; no one's once they have to wait. */
  whoseTime(state: VisibleDuelState, player: Player): Player | undefined;
  /** The duel after a call of the mover's game, with the call's events and any that follow from them. */
  follow(state: DuelState, player: Player, turn: Turn, chain: Chain): Followed;
  /** How each player stands apart from the score, higher being better; nothing while the duel goes on. */
  ranks(state: VisibleDuelState): readonly [number, number] | undefined;
  /** How many more of a player's ticks end the duel, where that is already settled. */
  ticksToEnd?(state: VisibleDuelState, player: Player): number;
  /** Whether a player may not even resign, although the duel goes on. */
  isOut?(state: VisibleDuelState, player: Player): boolean;
  /** Whether a player has won already, so that resigning costs them nothing. */
  hasOutlasted?(state: VisibleDuelState, player: Player): boolean;
}

/** What a duel is made of. */
export interface Table {
  readonly game: Game;
  readonly options: DuelOptions;
  readonly form: Form;
}

/** Any ending that is no win counts as a loss. */
export const RANKS = { lost: 0, playing: 1, won: 2 };

export const rankOf = ({ status }: VisibleState): number =>
  status === "won" || status === "playing" ? RANKS[status] : RANKS.lost;

export const rivalOf = (player: Player): Player => (player === 0 ? 1 : 0);

/** A pair with one player's value replaced. */
export function withOwn<Value>(pair: readonly Value[], player: Player, value: Value): [Value, Value] {
  return player === 0 ? [value, pair[1]!] : [pair[0]!, value];
}

/** The status and the winner that follow from the rest of a state. */
export function outcomeOf(form: Form, state: DuelState): Pick<DuelState, "status" | "winner"> {
  const { resigned } = state;
  if (resigned !== null) {
    return { status: "over", winner: form.hasOutlasted?.(state, resigned) ? resigned : rivalOf(resigned) };
  }
  const ranks = form.ranks(state);
  if (!ranks) return { status: "playing", winner: null };
  const lead = ranks[0] - ranks[1] || state.scores[0] - state.scores[1];
  return { status: "over", winner: lead === 0 ? null : lead > 0 ? 0 : 1 };
}
