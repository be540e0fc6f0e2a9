import { badArgument } from "../core/errors.js";
import { isList } from "../core/json.js";
import type { OptionNames } from "../core/options.js";
import type { Cell, Json, KindName } from "../core/types.js";
import type { FullLevel } from "./level.js";
import type { Mechanic } from "./mechanic.js";
import type { AimedBooster, BoosterName, Move, MoveToPlay } from "./moves.js";
import type { State, Turn, VisibleState } from "./state.js";

/** What a game starts with, beside its seed. */
export interface StartOptions {
  /** How many of each booster the player holds. */
  readonly boosters?: Readonly<Partial<Record<BoosterName, number>>>;
  /** Pieces that take the place of plain ones on the dealt board, where the seed chooses: each a kind, or one with its data. */
  readonly specials?: readonly (KindName | { readonly kind: KindName; readonly data?: Json })[];
  /** From -1 to 1. Above 0 refills make matches more often, and below 0 less. */
  readonly luck?: number;
  /** The first `context.state` of mechanics, by name, in place of their own. */
  readonly mechanics?: Readonly<Record<string, Json>>;
}

export const START_OPTIONS: OptionNames<StartOptions> = { boosters: true, specials: true, luck: true, mechanics: true };

/** Only the start options of something that has them among other fields, such as a replay. None is `undefined`. */
export function startOf(options: StartOptions): StartOptions {
  const names = Object.keys(START_OPTIONS) as (keyof StartOptions)[];
  return Object.fromEntries(names.filter((name) => options[name] !== undefined).map((name) => [name, options[name]]));
}

/** The rules of one level. It holds no game in progress, so one serves any number of players. */
export interface Game {
  /** Every field filled in. `createGame(game.level, game.mechanics)` is the same game. */
  readonly level: FullLevel;
  /** The user's mechanics that the level plays with. */
  readonly mechanics: readonly Mechanic[];
  /**
   * A short text that changes with any rule of the level and with a mechanic's `version`, and not with how the level is
   * spelled. It is the same on every engine and in later releases.
   */
  readonly fingerprint: string;
  /** Deals the board. Throws `unplayable` where no deal can be found. */
  readonly start: (seed: string | number, options?: StartOptions) => State;
  /** Makes a move, or says why not. No value of `move` makes it throw. */
  readonly play: <Name extends AimedBooster>(state: State, move: MoveToPlay<Name>) => Turn;
  /** Each distinct board move once; none once the game has ended. While a `script` runs, its next move alone. */
  readonly legalMoves: (state: VisibleState) => Move[];
  /** The legal move that scores most in wave 1, or the next of a `script`. */
  readonly hint: (state: VisibleState) => Move | undefined;
  /**
   * The cells whose pieces the first clearing removes, in reading order; none for a move that `play` would reject. What an
   * `afterMove` hook then removes is not among them.
   */
  readonly preview: (state: VisibleState, move: Move) => Cell[];
  /** Checks a parsed save against this level and returns it as a state. Throws `bad-state`. */
  readonly restore: (saved: unknown) => State;
}

export const GAME_FUNCTIONS = ["start", "play", "legalMoves", "hint", "preview", "restore"] as const;

export type GameFunction = (typeof GAME_FUNCTIONS)[number];

/** A quick test of an argument that should be a game. It takes any object with all that a game has, such as a wrapper. */
export function checkGameArgument(game: Game): void {
  const given = Object(game) as Partial<Game>;
  const hasFunctions = GAME_FUNCTIONS.every((name) => typeof given[name] === "function");
  if (
    !hasFunctions ||
    !isList(given.level?.goals) ||
    !isList(given.mechanics) ||
    typeof given.fingerprint !== "string"
  ) {
    badArgument("game", "a game from createGame", game);
  }
}
