// A game's functions: each loads a state into a live game, runs the engine on it, and saves what it must return.
import { badArgument, TilefallError } from "../core/errors.js";
import { EventLog } from "../core/events.js";
import { readJson } from "../core/json.js";
import { isRng } from "../core/rng.js";
import { ticksToNext, wait } from "./clock.js";
import { deal } from "./deal.js";
import type { Game, StartOptions } from "./game.js";
import { legalMoves } from "./legal.js";
import { Live } from "./live.js";
import type { Move, Rejection } from "./moves.js";
import { playMove } from "./play.js";
import { bestMove, preview } from "./probe.js";
import { readMove } from "./read-move.js";
import { restore } from "./restore.js";
import type { Rules } from "./rules.js";
import { checkState, loadState, saveState } from "./save.js";
import type { State, Turn, VisibleState } from "./state.js";

/** Registered, so that the ESM and CommonJS builds find each other's games. */
const RULES = Symbol.for("tilefall.rules");

/** A live game is costly to make, so idle ones are kept. Two are out at once when a hook or a bot calls the game. */
function borrow(rules: Rules): Live {
  return rules.idle.pop() ?? new Live(rules);
}

/** One that an error has left half-way through a move is simply never given back. */
function giveBack<T>(live: Live, result: T): T {
  live.grid.log = null;
  live.rules.idle.push(live);
  return result;
}

function open(rules: Rules, state: VisibleState): Live {
  checkState(rules, state);
  const live = borrow(rules);
  loadState(live, state);
  return live;
}

/** Gives a live game the generator of a state. */
export function loadRng(live: Live, { rng }: State): void {
  if (!isRng(rng)) throw new TilefallError("bad-state", "the state has no rng, which play needs");
  live.rng = rng;
}

function start(rules: Rules, seed: string | number, options?: StartOptions): State {
  const live = borrow(rules);
  deal(live, seed, options);
  const state = saveState(live);
  // Its special tiles are the layout's own, and a careless caller must not be able to spoil later games.
  return giveBack(live, live.grid.rich ? (readJson(state, "bad-level", "the state") as unknown as State) : state);
}

function play(rules: Rules, state: State, value: unknown): Turn {
  const move = readMove(value);
  if (move?.type === "tick") {
    checkState(rules, state);
    const { clock, status } = state;
    const count = move.count ?? 1;
    if (clock && status === "playing" && count < ticksToNext(clock)) {
      return { ok: true, state: { ...state, clock: wait(clock, count) }, events: [] };
    }
  }
  const live = open(rules, state);
  loadRng(live, state);
  const { events } = (live.grid.log = new EventLog());
  const reason = playMove(live, move);
  return giveBack<Turn>(
    live,
    reason === undefined
      ? { ok: true, state: saveState(live, state.board), events }
      : { ok: false, reason, state, events },
  );
}

function hint(rules: Rules, state: VisibleState): Move | undefined {
  const live = open(rules, state);
  const scratch = borrow(rules);
  const move = live.status === "playing" ? bestMove(scratch, live, (after) => after.score) : undefined;
  return giveBack(live, giveBack(scratch, move));
}

export function gameOf(rules: Rules, mechanics: Game["mechanics"]): Game {
  const game: Game = {
    level: rules.level,
    mechanics,
    start: (seed, options) => start(rules, seed, options),
    play: (state, move) => play(rules, state, move),
    legalMoves(state) {
      const live = open(rules, state);
      return giveBack(live, live.status === "playing" ? legalMoves(live) : []);
    },
    hint: (state) => hint(rules, state),
    preview(state, move) {
      const live = open(rules, state);
      return giveBack(live, preview(live, readMove(move)));
    },
    restore: (saved) => restore(rules, saved),
  };
  // On a function, where it survives `{ ...game }` and no reactive proxy wraps it.
  Object.assign(game.start, { [RULES]: rules });
  return game;
}

/** The rules behind a game, for callers that run the engine with no copies and no events. */
export function rulesOf(game: Game): Rules {
  const { start } = (game as unknown as { start?: { [RULES]?: Rules } } | null) ?? {};
  return start?.[RULES] ?? badArgument("game", "a game from createGame", game);
}

/** Plays a whole game with no events, as far as its first rejected move. */
export function playSilently(
  game: Game,
  seed: string | number,
  options: StartOptions,
  moves: readonly unknown[],
): { state: State; rejected?: { index: number; reason: Rejection } } {
  const live = borrow(rulesOf(game));
  deal(live, seed, options);
  for (const [index, move] of moves.entries()) {
    const reason = playMove(live, readMove(move));
    if (reason !== undefined) return giveBack(live, { state: saveState(live), rejected: { index, reason } });
  }
  return giveBack(live, { state: saveState(live) });
}
