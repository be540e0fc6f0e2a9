import * as fc from "fast-check";
import { START_OPTIONS, startOf, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { isPaused, type State } from "../api/state.js";
import { badArgument, checkInteger, type TilefallError } from "../core/errors.js";
import type { OptionNames } from "../core/options.js";
import { nextWait } from "../parts/pace/waiting.js";
import { arbMove, arbWait } from "./arb-move.js";

/** How random games are played. */
export interface PlaythroughOptions extends StartOptions {
  /** The most moves tried in one game: 30 unless given. */
  readonly maxMoves?: number;
  /** More moves to try, such as a mechanic's custom moves with the data that they expect. */
  readonly moves?: fc.Arbitrary<Move>;
}

export const PLAYTHROUGH_OPTIONS: OptionNames<PlaythroughOptions> = { ...START_OPTIONS, maxMoves: true, moves: true };

/** A move to try, the hint, or a number that picks one of the legal moves. The last two stay legal as a test case shrinks. */
export type Choice = Move | "hint" | number;

/** What a random player means to do, drawn before the game is dealt. */
export interface TestCase {
  readonly seed: number;
  readonly choices: readonly Choice[];
}

const DEAL_ATTEMPTS = 10;

/** Wrong start options are the caller's mistake. Any other error is the game's, and is found when it is played. */
function checkStart(game: Game, options: StartOptions): void {
  try {
    game.start(0, startOf(options));
  } catch (error) {
    if ((error as Partial<TilefallError> | null)?.code === "bad-argument") throw error;
  }
}

export function arbTestCase(game: Game, options: PlaythroughOptions): fc.Arbitrary<TestCase> {
  const { maxMoves = 30, moves, boosters = {} } = options;
  checkInteger("maxMoves", maxMoves, 1);
  if (moves && typeof moves.generate !== "function") badArgument("moves", "an arbitrary of fast-check", moves);
  checkStart(game, options);
  const other = arbMove(game, Object.keys(boosters));
  const choice = fc.oneof(
    { withCrossShrink: true },
    { weight: 4, arbitrary: fc.nat(9999) },
    { weight: 1, arbitrary: fc.constant("hint" as const) },
    { weight: game.level.clock ? 10 : 3, arbitrary: other },
    // Short waits, so that most moves of a paced game are made while tiles move.
    { weight: game.level.pace ? 4 : 0, arbitrary: arbWait(30) },
    { weight: moves ? 3 : 0, arbitrary: moves ?? other },
  );
  const choices = fc.array(choice, { maxLength: maxMoves, size: "max" });
  // The usual bias toward short lists would spend most of a few runs on the deal alone.
  return fc.noBias(fc.record({ seed: fc.nat(999_999), choices }));
}

/** The first seed from `seed` on that can be dealt: a tight level may be `unplayable` for a few. */
export function findSeed(game: Game, seed: number, options: StartOptions): number {
  for (let attempt = 1; ; attempt++, seed++) {
    try {
      game.start(seed, options);
      return seed;
    } catch (error) {
      // Any other error is thrown again, and reported, when the game is started with this seed.
      if ((error as Partial<TilefallError> | null)?.code !== "unplayable" || attempt === DEAL_ATTEMPTS) return seed;
    }
  }
}

/** The move that a choice stands for in this state. `play` may reject it. */
export function resolveChoice(game: Game, state: State, choice: Choice): Move {
  if (typeof choice === "object") return choice;
  const otherwise: Move = state.isMoving ? nextWait(state) : { type: "resign" };
  if (choice === "hint") return game.hint(state) ?? otherwise;
  const held = Object.keys(state.boosters).map((name): Move => ({ type: "booster", name }));
  const moves = isPaused(state) && state.script === undefined ? held : game.legalMoves(state);
  return moves[choice % moves.length] ?? otherwise;
}
