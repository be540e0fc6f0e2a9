import { startOf, type Game, type StartOptions } from "../api/game.js";
import type { Rejection } from "../api/moves.js";
import type { State } from "../api/state.js";
import { deal } from "../kernel/deal/deal.js";
import { findWrapped, rulesOf } from "../kernel/game.js";
import type { Live } from "../kernel/live/live.js";
import { borrow, borrowLoaded, giveBack } from "../kernel/live/pool.js";
import { checkState, loadRng, saveState } from "../kernel/live/save.js";
import { playMove } from "../kernel/moves/play.js";
import { readMove } from "../kernel/moves/read-move.js";
import { copyMove } from "./any-move.js";

export interface SilentPlay {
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
  return playOut(live, moves);
}

/** As `playSilently`, from a state. */
export function resumeSilently(game: Game, state: State, moves: readonly unknown[]): SilentPlay {
  if (findWrapped(game, ["play"])) return playThrough(game, state, moves);
  const rules = rulesOf(game);
  checkState(rules, state);
  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  return playOut(live, moves);
}

/** The slow way, for a wrapper. It is given each move as a replay would store it. */
function playThrough(game: Game, state: State, moves: readonly unknown[]): SilentPlay {
  for (const [index, value] of moves.entries()) {
    const move = copyMove(game, value);
    const turn = move && game.play(state, move);
    if (!turn?.ok) return { state, rejected: { index, reason: turn?.reason ?? "bad-move" } };
    state = turn.state;
  }
  return { state };
}

function playOut(live: Live, moves: readonly unknown[]): SilentPlay {
  for (const [index, move] of moves.entries()) {
    const reason = playMove(live, readMove(live.rules, move)) ?? live.rules.rulings.refuseReplayed(live);
    if (reason !== undefined) return giveBack(live, { state: saveState(live), rejected: { index, reason } });
  }
  return giveBack(live, { state: saveState(live) });
}
