import type { GameEvent } from "../core/events.js";
import type { Rng } from "../core/rng.js";
import type { Board, Cell, EndReason, Json, KindName, Status } from "../core/types.js";
import type { Rejection } from "./moves.js";

/** The format in which states, replays, links, histories and duels are written. Older ones are only read. */
export const FORMAT = 3;

export function isFormat(value: unknown): value is number {
  return value === FORMAT || value === 2 || value === 1;
}

/** Whether a game waits for the player to use a booster that rescues it, or to resign. */
export const isPaused = ({ status }: { readonly status: Status }): boolean =>
  status === "outOfMoves" || status === "lastChance";

/** Whether a game can take no more moves. */
export const hasEnded = (state: { readonly status: Status }): boolean => state.status !== "playing" && !isPaused(state);

/** A goal of the level, and how much of it is left. */
export interface GoalState {
  readonly name?: string;
  readonly loops?: boolean;
  readonly kind?: KindName;
  readonly color?: number;
  /** What was left at the start. */
  readonly count: number;
  readonly left: number;
}

/** The timers of a game with a clock, and what the present pass of the sweep line has done. */
export interface ClockState {
  /** Ticks until the piece next falls or, if it cannot, lands. */
  readonly fallIn: number;
  /** Ticks until the line next advances; 0 if there is none. */
  readonly sweepIn: number;
  /** Ids of the tiles that the line has collected and not yet removed. */
  readonly collected: readonly number[];
  /** Squares removed in this pass. */
  readonly squares: number;
  /** Pieces removed in this pass. */
  readonly removed: number;
  /** In a level with `lockTicks`. */
  readonly lock?: {
    /** Whether the piece cannot fall, so that `fallIn` counts to its landing. */
    readonly isGrounded: boolean;
    /** @internal The count that is not running: to the next fall of a grounded piece, and to the landing of any other. */
    readonly paused: number;
    /** @internal How often steers and spins have started the count to its landing again. */
    readonly restarts: number;
  };
  /** In a level with `speeds`, how many pieces the game has cleared. */
  readonly cleared?: number;
}

/** The timers of rows that rise with time. */
export interface RiseState {
  /** Ticks until the next row is due. */
  readonly dueIn: number;
  /** The delay earned under the level's `rise.stop`. These ticks pass first, and only then does `dueIn` count down. */
  readonly grace: number;
}

/** Everything about a game in progress, as JSON. Save it with `JSON.stringify` and open it with `game.restore`. */
export interface State {
  readonly format: number;
  readonly board: Board;
  readonly rng: Rng;
  readonly score: number;
  readonly movesPlayed: number;
  /** `null` where the level has no move limit. */
  readonly movesLeft: number | null;
  readonly status: Status;
  /** Why the game ended or, at a `lastChance`, why it is about to. */
  readonly reason?: EndReason;
  /** @internal The losses and ends that hooks have asked for, from a `lastChance` until its `rescuer` has done its work. */
  readonly endings?: {
    readonly losses: readonly EndReason[];
    readonly ends: readonly EndReason[];
    readonly rescuer?: string;
  };
  readonly goals: readonly GoalState[];
  /** In a level with `stars`, how many of them the score has reached. */
  readonly stars?: number;
  /** In a level with `scenes`, the index of the one that is being played. */
  readonly scene?: number;
  /** While the level's `script` runs, the index of its next move. */
  readonly script?: number;
  /** The start option `luck`, unless that was 0. */
  readonly luck?: number;
  /** How many of each booster the player holds. */
  readonly boosters: Readonly<Record<string, number>>;
  /** In a drop game, the top-left cell of the piece in play. */
  readonly piece?: Cell;
  /** For a falling pair or capsule: its quarter turns clockwise since it entered, and how many spins pushed it up. */
  readonly spun?: { readonly turns: number; readonly lifts: number };
  /** In a drop game, the next three pieces in the notation, such as `"AB/BA"`. */
  readonly queue?: readonly string[];
  /**
   * The three pieces to place, such as `"AA/A."`, or the loaded bubble and the next, such as `"A"`. A slot is `null` from
   * when it is played until it is dealt again.
   */
  readonly hand?: readonly (string | null)[];
  /** Under the scoring rule `blocks`, how many moves in a row have cleared something. Left out while that is 0. */
  readonly streak?: number;
  /** The column of the sweep line, in a game that has one. */
  readonly sweep?: number;
  readonly clock?: ClockState;
  /** The ticks that have passed, in a game with `pace`, `time` or a mechanic that has `onTick`. */
  readonly ticks?: number;
  /** In a game with `pace`, whether a cascade is running. Ticks bring the board to rest. */
  readonly isMoving?: boolean;
  /** @internal The turns that are not yet over, oldest first. Only `parts/pace/` reads them. */
  readonly cascades?: readonly object[];
  /** In a game whose rows rise with time. */
  readonly rise?: RiseState;
  /** What each mechanic keeps, by its name. */
  readonly mechanics?: Readonly<Record<string, Json>>;
}

/** A state without its generator: what a bot may see. To hide refills from a client, host the game. */
export type VisibleState = Omit<State, "rng">;

export const withoutRng = ({ rng, ...visible }: VisibleState & { readonly rng?: Rng }): VisibleState => visible;

/** The answer to a move. A rejected move returns the very state that was passed in. */
export type Turn =
  | { readonly ok: true; readonly state: State; readonly events: readonly GameEvent[] }
  | { readonly ok: false; readonly reason: Rejection; readonly state: State; readonly events: readonly GameEvent[] };
