// A duel has one of three forms: a shared board, two wells, or two wells with a delay.
import type { Game } from "../api/game.js";
import type { Turn } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import type { Chain } from "./chain.js";
import type { DuelOptions, DuelState, Player, VisibleDuelState } from "./types.js";

interface AppliedTurn {
  readonly state: DuelState;
  readonly events: readonly GameEvent[];
  /** A chain that has begun in place of the mover's, as when garbage falls. */
  readonly chain?: Chain;
}

/** The rules in which the forms differ. */
export interface DuelForm {
  /** The length of a state's `games`. */
  readonly boardCount: 1 | 2;
  /** Whether a player must wait for the other. */
  mustWait(state: VisibleDuelState, player: Player): boolean;
  /** Whose game the rest of a player's tick is played in, or `undefined` once the player has to wait. */
  whoseTime(state: VisibleDuelState, player: Player): Player | undefined;
  /** The duel after a turn of the mover's game, with the turn's events and those of any garbage that then falls. */
  applyTurn(state: DuelState, player: Player, turn: Turn, chain: Chain): AppliedTurn;
  /** How each player has ended, apart from the score: higher is better. It is `undefined` while the duel goes on. */
  ranks(state: VisibleDuelState): readonly [number, number] | undefined;
  /** How many more ticks the player has before the duel ends, if the rival's ending has settled that. */
  ticksToEnd?(state: VisibleDuelState, player: Player): number;
  /** Whether a player may not even resign, although the duel goes on. */
  isOut?(state: VisibleDuelState, player: Player): boolean;
  /** Whether a player has won already, so that resigning costs them nothing. */
  hasOutlasted?(state: VisibleDuelState, player: Player): boolean;
}

/** All that stays the same throughout a duel. */
export interface DuelSetup {
  readonly game: Game;
  readonly options: DuelOptions;
  readonly form: DuelForm;
}
