// A game's functions: each loads a state into a live game, runs the rules on it, and saves what it must return.
import {
  checkGameArgument,
  GAME_FUNCTIONS,
  START_OPTIONS,
  type Game,
  type GameFunction,
  type StartOptions,
} from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn, VisibleState } from "../api/state.js";
import { badArgument } from "../core/errors.js";
import { EventLog } from "../core/events.js";
import { checkSpelling } from "../core/options.js";
import { ALEA, type Streams } from "../core/rng.js";
import type { Rules } from "./contracts/rules.js";
import { deal } from "./deal/deal.js";
import type { Live } from "./live/live.js";
import { borrow, borrowLoaded, giveBack } from "./live/pool.js";
import { restore } from "./live/restore.js";
import { checkState, loadRng, saveState } from "./live/save.js";
import { refuseUnsavable } from "./live/save-limits.js";
import { legalMoves } from "./moves/legal.js";
import { playMove } from "./moves/play.js";
import { bestMove, preview } from "./moves/probe.js";
import { readMove } from "./moves/read-move.js";
import { REHEARSAL_RNG } from "./turn/foresight.js";

/** Registered, so that the ESM and CommonJS builds find each other's games. */
const MAKING = Symbol.for("tilefall.game");

/** What each function of a game knows of it. A wrapper that keeps one of them leads back to this. */
interface Making {
  /** Its own, except during a call of `playedAs`. */
  rules: Rules;
  /** The game with the functions that it was made with. */
  readonly original: Game;
}

function start(rules: Rules, seed: string | number, options: StartOptions = {}): State {
  checkSpelling(options, START_OPTIONS);
  const live = borrow(rules);
  deal(live, seed, options);
  return giveBack(live, (rules.tiles.saveFirst ?? saveState)(live));
}

function play(rules: Rules, state: State, value: unknown): Turn {
  checkState(rules, state);
  const move = readMove(rules, value);
  // A tick on which nothing is due only changes counters, so the board is not loaded for it.
  const next = move && rules.sideMoves.get(move.type)?.shortcut?.(rules, state, move);
  if (next) return { ok: true, state: next, events: [] };

  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  const { events } = (live.grid.log = new EventLog());
  const reason = playMove(live, move);
  if (reason !== undefined) return giveBack(live, { ok: false, reason, state, events });
  const excess = refuseUnsavable(live);
  if (excess !== undefined) return giveBack(live, { ok: false, reason: excess, state, events: [] });
  return giveBack(live, { ok: true, state: saveState(live, state.board), events });
}

/** Answers a question about a state, with the generator withheld. */
function ask<Answer>(rules: Rules, state: VisibleState, question: (live: Live) => Answer): Answer {
  checkState(rules, state);
  const live = borrowLoaded(rules, state);
  return giveBack(live, question(live));
}

function movesIn(live: Live): Move[] {
  return live.rules.guide?.moves(live) ?? (live.saved.status === "playing" ? legalMoves(live) : []);
}

function hintIn(live: Live): Move | undefined {
  const guided = live.rules.guide?.moves(live);
  if (guided || live.saved.status !== "playing") return guided?.[0];
  const scratch = borrow(live.rules);
  return giveBack(
    scratch,
    bestMove(scratch, live, (after) => after.saved.score),
  );
}

export function gameOf(rules: Rules, fingerprint: string): Game {
  const game: Game = {
    level: rules.level,
    mechanics: [...rules.mechanics],
    fingerprint,
    start: (seed, options) => start(making.rules, seed, options),
    play: (state, move) => play(making.rules, state, move),
    legalMoves: (state) => ask(making.rules, state, movesIn),
    hint: (state) => ask(making.rules, state, hintIn),
    preview: (state, move) => ask(making.rules, state, (live) => preview(live, readMove(live.rules, move))),
    restore: (saved) => restore(making.rules, saved),
  };
  const making: Making = { rules, original: { ...game } };
  // On the functions, where it survives `{ ...game }` and no reactive proxy wraps it.
  for (const name of GAME_FUNCTIONS) Object.assign(game[name], { [MAKING]: making });
  return game;
}

function makingOf(game: Game): Making | undefined {
  for (const name of GAME_FUNCTIONS) {
    const making = (game[name] as { [MAKING]?: Making })[MAKING];
    if (making) return making;
  }
  return undefined;
}

/** The rules behind a game, unless it is a wrapper that has replaced every function. */
export function findRules(game: Game): Rules | undefined {
  return makingOf(game)?.rules;
}

/** The rules behind a game. Whoever plays by them and not through the game must first ask `findWrapped`. */
export function rulesOf(game: Game): Rules {
  checkGameArgument(game);
  return findRules(game) ?? badArgument("game", "a game from createGame, or a wrapper with one of its functions", game);
}

export const streamsOf = (game: Game): Streams => rulesOf(game).streams ?? ALEA;

/** The first of these functions that a wrapper has replaced, if any. */
export function findWrapped(game: Game, names: readonly GameFunction[]): GameFunction | undefined {
  const original = makingOf(game)?.original;
  return names.find((name) => game[name] !== original?.[name]);
}

/** The game to try a move out on. A wrapper's `play` may log the move, send it away or make it in a duel. */
export function unwrapped(game: Game): Game {
  return makingOf(game)?.original ?? game;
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
  const making = makingOf(wrapper)!;
  const rules = rulesOf(other);
  function asOther<Result>(call: () => Result): Result {
    const own = making.rules;
    making.rules = rules;
    try {
      return call();
    } finally {
      making.rules = own;
    }
  }
  return {
    ...other,
    start: (seed, options) => asOther(() => wrapper.start(seed, options)),
    play: (state, move) => asOther(() => wrapper.play(state, move)),
  };
}
