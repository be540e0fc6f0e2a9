import type { Game, StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { VisibleState } from "../api/state.js";
import type { KindName } from "../core/types.js";
import type { Replay } from "../replay/replay.js";

/**
 * The built-in bots. The first four go from the weakest and fastest to the strongest. `casual` plays at a given
 * `skill`.
 */
export type BotName = "random" | "greedy" | "lookahead" | "expert" | "casual";

/**
 * A bot of your own. It gets the state without its generator, and returns any move that `play` accepts. `random` draws
 * a float from 0 up to 1 from the bot's own seeded generator.
 *
 * @example
 * ```ts
 * const fickle: BotFunction = (state, random, game) => (random() < 0.5 ? game.hint(state) : game.legalMoves(state)[0]);
 * ```
 */
export type BotFunction = (state: VisibleState, random: () => number, game: Game) => Move | undefined;

/** Which bot plays a game, with what seed and start options. */
export interface PlayOptions extends StartOptions {
  readonly bot: BotName | BotFunction;
  readonly seed: string | number;
  /** How well `casual` plays, from 0 (as `random`) to 1 (as `lookahead`). 0.5 unless given. Other bots ignore it. */
  readonly skill?: number;
  /** Stops a game after this many board moves: 1,000 unless given, and at most 100,000. */
  readonly maxMoves?: number;
}

/** A run of many games. Each has a seed of its own, made from `seed` and its number. */
export interface SimulateOptions extends PlayOptions {
  /** How many games to play, from 1 to 100,000,000. */
  readonly games: number;
}

/** How one goal stood at the end of the games that were not won. */
export interface GoalReport {
  readonly name?: string;
  readonly loops?: boolean;
  readonly kind?: KindName;
  readonly color?: number;
  /** The share of those games in which the goal was unmet. */
  readonly unmetRate: number;
  /** How much of the goal's count was left in those games, on average. */
  readonly meanLeft: number;
}

/** What a run found, as JSON. The same level and options give the same report, however the work is divided. */
export interface Report {
  readonly games: number;
  readonly wins: number;
  readonly winRate: number;
  /** The 95% Wilson interval of `winRate`. */
  readonly ci95: readonly [number, number];
  /** At index `n`, the win rate had the move limit been `n`. It runs to the level's limit, or the longest game. */
  readonly winRateByMoves: readonly number[];
  /**
   * How many attempts it takes until 95% of players have won, if each attempt wins at `winRate`. `null` with no win.
   */
  readonly unluckyAttempts: number | null;
  /** The lowest move limit at which 5% of the games are won. `null` if fewer than 5% were won. */
  readonly bestMoves: number | null;
  /** Board moves, over all games. */
  readonly totalMoves: number;
  readonly meanScore: number;
  /**
   * At index `p`, from 0 to 100, that percentile of the scores. The lowest and highest are exact, and so is any under
   * 10,000; the others keep their first four digits.
   */
  readonly scorePercentiles: readonly number[];
  /**
   * Scores for the level's `stars`: every win reached the first score, half of the wins the second, and a fifth the
   * third. `null` with fewer than 20 wins, or if their scores are too much alike.
   */
  readonly suggestedStars: readonly number[] | null;
  /** At index `n`, how many wins earned `n` of the stars that the level has now. Empty if it has none. */
  readonly winsByStars: readonly number[];
  /** How many games ended for each reason. `unfinished` counts those that `maxMoves` stopped. */
  readonly endings: Readonly<Record<string, number>>;
  /** One for each goal of the level. */
  readonly goalsLeft: readonly GoalReport[];
  /** How many times a board was shuffled, over all games. */
  readonly shuffles: number;
  /** The share of games with at least one shuffle. */
  readonly shuffleRate: number;
  /** At index `n`, how many board moves took `n` waves. */
  readonly cascades: readonly number[];
  /** By row and then column, the pieces cleared there in an average game; `null` for a hole. */
  readonly heat: readonly (readonly (number | null)[])[];
  /** The best game and the worst: a win beats a loss, and then the score decides. */
  readonly samples: readonly Replay[];
}
