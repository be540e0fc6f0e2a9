// Finds the rules behind a game, also through a wrapper such as `{ ...game, play }`.
import { checkGameArgument, GAME_FUNCTIONS, type Game, type GameFunction } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { Turn, VisibleState } from "../api/state.js";
import { badArgument } from "../core/errors.js";
import { ALEA, type GeneratorKind } from "../core/rng.js";
import type { Rules } from "./contracts/rules.js";
import { REHEARSAL_RNG } from "./turn/foresight.js";

/** Registered, so that the ESM and CommonJS builds find each other's games. */
const INTERNALS = Symbol.for("tilefall.game");

/** What each function of a game knows of it. A wrapper that keeps one of them leads back to this. */
interface Internals {
  /** The game's own rules, except during a call of `playedAs`. */
  rules: Rules;
  /** The game with the functions that it was made with. */
  readonly original: Game;
}

/** Attaches its rules to a new game. They go on its functions, where they survive `{ ...game }` and no proxy wraps them. */
export function attachRules(game: Game, rules: Rules): Internals {
  const internals: Internals = { rules, original: { ...game } };
  for (const name of GAME_FUNCTIONS) Object.assign(game[name], { [INTERNALS]: internals });
  return internals;
}

function internalsOf(game: Game): Internals | undefined {
  for (const name of GAME_FUNCTIONS) {
    const internals = (game[name] as { [INTERNALS]?: Internals })[INTERNALS];
    if (internals) return internals;
  }
  return undefined;
}

/** The rules behind a game, unless it is a wrapper that has replaced every function. */
export function findRules(game: Game): Rules | undefined {
  return internalsOf(game)?.rules;
}

/** The rules behind a game. Whoever plays by them and not through the game must first ask `findWrapped`. */
export function rulesOf(game: Game): Rules {
  checkGameArgument(game);
  return findRules(game) ?? badArgument("game", "a game from createGame, or a wrapper with one of its functions", game);
}

export const generatorOf = (game: Game): GeneratorKind => rulesOf(game).generator ?? ALEA;

/** The first of these functions that a wrapper has replaced, if any. */
export function findWrapped(game: Game, names: readonly GameFunction[]): GameFunction | undefined {
  const original = internalsOf(game)?.original;
  return names.find((name) => game[name] !== original?.[name]);
}

/** The game to try a move out on. A wrapper's `play` may log the move, send it away or make it in a duel. */
export function unwrapped(game: Game): Game {
  return internalsOf(game)?.original ?? game;
}

/** Plays a move to see whether it is taken. A guest's state has no generator, so another stands in. */
export function tryOut(game: Game, state: VisibleState, move: Move): Turn {
  return unwrapped(game).play({ rng: REHEARSAL_RNG, ...state }, move);
}

/**
 * `other` with the wrapper's `start` and `play`. A wrapper cannot be put around another game, so for the length of each
 * call the game inside it has the rules of `other`.
 */
export function playedAs(wrapper: Game, other: Game): Game {
  const internals = internalsOf(wrapper)!;
  const rules = rulesOf(other);
  function asOther<Result>(call: () => Result): Result {
    const own = internals.rules;
    internals.rules = rules;
    try {
      return call();
    } finally {
      internals.rules = own;
    }
  }
  return {
    ...other,
    start: (seed, options) => asOther(() => wrapper.start(seed, options)),
    play: (state, move) => asOther(() => wrapper.play(state, move)),
  };
}
