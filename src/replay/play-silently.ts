import { startOf, type Game, type StartOptions } from "../api/game.js";
import type { Move, Rejection } from "../api/moves.js";
import type { State } from "../api/state.js";
import { badArgument, TilefallError } from "../core/errors.js";
import { deal } from "../kernel/deal/deal.js";
import type { Live } from "../kernel/live/live.js";
import { borrow, borrowLoaded, giveBack } from "../kernel/live/pool.js";
import { checkState, loadRng, saveState } from "../kernel/live/save.js";
import { playMove } from "../kernel/moves/play.js";
import { readMove } from "../kernel/moves/read-move.js";
import { findWrapped, rulesOf } from "../kernel/wrappers.js";
import { copyMove } from "./any-move.js";

interface SilentPlay {
  readonly state: State;
  readonly rejected?: { readonly index: number; readonly reason: Rejection };
}

/** Plays a whole game with no events, as far as its first rejected move. */
export function playSilently(
  game: Game,
  seed: string | number,
  options: StartOptions,
  moves: readonly unknown[],
): SilentPlay {
  if (findWrapped(game, ["start", "play"])) return resumeSilently(game, game.start(seed, startOf(options)), moves);
  const live = borrow(rulesOf(game));
  deal(live, seed, options);
  return playLive(live, moves);
}

/** As `playSilently`, from a state. */
export function resumeSilently(game: Game, state: State, moves: readonly unknown[]): SilentPlay {
  if (findWrapped(game, ["play"])) return playWrapped(game, state, moves);
  const rules = rulesOf(game);
  checkState(rules, state);
  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  return playLive(live, moves);
}

/** The slow way, through a wrapper's own `play`, which gets each move as a replay would store it. */
function playWrapped(game: Game, state: State, moves: readonly unknown[]): SilentPlay {
  for (const [index, value] of moves.entries()) {
    const move = copyMove(game, value);
    const turn = move && game.play(state, move);
    if (!turn?.ok) return { state, rejected: { index, reason: turn?.reason ?? "bad-move" } };
    state = turn.state;
  }
  return { state };
}

function playLive(live: Live, moves: readonly unknown[]): SilentPlay {
  for (const [index, move] of moves.entries()) {
    const reason = playMove(live, readMove(live.rules, move)) ?? live.rules.rulings.refuseReplayed(live);
    if (reason !== undefined) return giveBack(live, { state: saveState(live), rejected: { index, reason } });
  }
  return giveBack(live, { state: saveState(live) });
}

/** The state after moves that must all be legal. */
export function playLegal(game: Game, seed: string | number, options: StartOptions, moves: readonly Move[]): State {
  if (!Array.isArray(moves)) badArgument("moves", "a list", moves);
  return legalState(playSilently(game, seed, options, moves), 0);
}

/** Throws `illegal-move` if a move was rejected. `first` is the index, in the whole game, of the first move played. */
export function legalState({ state, rejected }: SilentPlay, first: number): State {
  if (!rejected) return state;
  throw new TilefallError(
    "illegal-move",
    `moves[${first + rejected.index}] is rejected (${rejected.reason}). Keep only the moves that play accepted, with the level, seed and start options that they were played with`,
  );
}
