import type { Game, StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import type { State, VisibleState } from "../api/state.js";
import type { GameEvent } from "../core/events.js";
import type { Rng } from "../core/rng.js";
import type { Chain } from "./chain.js";

/** One of the two sides of a duel. On a shared board, 0 begins. */
export type Player = 0 | 1;

/** The form of a duel. */
export interface DuelOptions {
  /** `shared`: the players take turns on one board. `own`: each has a well, and sends garbage into the other's. */
  readonly boards: "shared" | "own";
}

/** What each board of a duel starts with. A duel has no boosters. */
export type DuelStartOptions = Omit<StartOptions, "boosters">;

/** A duel with none of its generators: what a player or a client may see. */
export interface VisibleDuelState {
  /** One if the board is shared, and otherwise one for each player. */
  readonly games: readonly VisibleState[];
  readonly scores: readonly [number, number];
  /** The garbage on its way to each player. */
  readonly pending: readonly [number, number];
  /** Who is to move on a shared board; `null` with own boards. */
  readonly turn: Player | null;
  readonly status: "playing" | "over";
  /** `null` until the duel is over, and after a draw. */
  readonly winner: Player | null;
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
  /** @internal It chooses where garbage falls. */
  readonly rng: Rng;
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

/** A move, and who made it. */
export interface DuelMove {
  readonly player: Player;
  readonly move: Move;
}

/** The rules of a duel. Like a game it holds nothing in progress, so one serves any number of pairs of players. */
export interface Duel extends DuelOptions {
  readonly game: Game;
  /** Deals the board. Two wells get the same deal, pieces and start options. */
  readonly start: (seed: string | number, options?: DuelStartOptions) => DuelState;
  /** Makes a player's move, or says why not. No value of `move` makes it throw. */
  readonly play: (state: DuelState, player: Player, move: Move) => DuelTurn;
  /** Whether it is open to a player to move now. Resigning always is, until the duel is over. */
  readonly mayMove: (state: VisibleDuelState, player: Player) => boolean;
  /** The state without its generators. That does not keep a client from working them out from the colors that it sees. */
  readonly view: (state: DuelState) => VisibleDuelState;
  /** Checks a parsed save against this duel and returns it as a state. Throws `bad-state`. */
  readonly restore: (saved: unknown) => DuelState;
}
