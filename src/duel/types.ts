import type { DuelOptions, DuelResult, DuelStartOptions, Player } from "../api/duel.js";
import type { Game } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import type { State, VisibleState } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import type { Rng } from "../core/rng.js";
import type { Chain } from "./chain.js";
import type { Parcel } from "./parcel.js";

export type { DuelMove, DuelOptions, DuelReplay, DuelResult, DuelStartOptions, Player } from "../api/duel.js";

/** A duel with none of its generators: what a bot may see. To hide what is to come from a client, host the duel. */
export interface VisibleDuelState extends DuelResult {
  /** One if the board is shared, and otherwise one for each player. */
  readonly games: readonly VisibleState[];
  /** The garbage that has reached each player, and is about to fall. */
  readonly pending: readonly [number, number];
  /** Who is to move on a shared board; `null` with own boards. */
  readonly turn: Player | null;
  /** With `marginTicks` or `delayTicks`, the ticks that have passed for each player. */
  readonly clocks?: readonly [number, number];
}

/** Everything about a duel in progress, as JSON. Save it with `JSON.stringify` and open it with `duel.restore`. */
export interface DuelState extends VisibleDuelState {
  readonly games: readonly State[];
  /** @internal */
  readonly format: number;
  /** @internal Each player's points that have not yet made a whole garbage. */
  readonly carried: readonly [number, number];
  /** @internal The garbage that each player's next clearing adds, for having emptied the well. */
  readonly earned: readonly [number, number];
  /** @internal Where garbage has colors, those of what is pending for each player, oldest first. */
  readonly colors?: readonly [readonly number[], readonly number[]];
  /** @internal While a board is moving, what its move has done so far; `null` for one at rest. */
  readonly chains?: readonly (Chain | null)[];
  /** @internal */
  readonly resigned: Player | null;
  /** @internal With a delay, the garbage that has yet to reach each player, oldest first. */
  readonly inTransit?: readonly [readonly Parcel[], readonly Parcel[]];
  /** @internal The generator that chooses where garbage falls. */
  readonly rng?: Rng;
  /** @internal With a delay, each well has a generator of its own, in place of `rng`. */
  readonly rngs?: readonly [Rng, Rng];
}

/** The answer to a move. The events are those of the mover's board, and a rejected move returns the state passed in. */
export type DuelTurn =
  | { readonly ok: true; readonly state: DuelState; readonly events: readonly GameEvent[] }
  | {
      readonly ok: false;
      readonly reason: Rejection | "not-your-turn";
      readonly state: DuelState;
      readonly events: readonly GameEvent[];
    };

/** The rules of a duel. Like a game it holds nothing in progress, so one serves any number of pairs of players. */
export interface Duel extends DuelOptions {
  readonly game: Game;
  /** Deals the board. Two wells get the same deal, pieces and start options. */
  readonly start: (seed: string | number, options?: DuelStartOptions) => DuelState;
  /** Makes a player's move, or says why not. No value of `move` makes it throw. */
  readonly play: (state: DuelState, player: Player, move: Move) => DuelTurn;
  /** Whether a player may move now. With `delayTicks`, a tick may still be rejected as too long. */
  readonly mayMove: (state: VisibleDuelState, player: Player) => boolean;
  /**
   * The state without its generators. Unless the duel is hosted, a client can work those out from the colors that it
   * sees.
   */
  readonly view: (state: DuelState) => VisibleDuelState;
  /** Checks a parsed save against this duel and returns it as a state. Throws `bad-state`. */
  readonly restore: (saved: unknown) => DuelState;
}
