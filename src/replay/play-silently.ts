import type { Game, StartOptions } from "../api/game.js";
import type { Rejection } from "../api/moves.js";
import type { State } from "../api/state.js";
import { deal } from "../kernel/deal/deal.js";
import { rulesOf } from "../kernel/game.js";
import type { Live } from "../kernel/live/live.js";
import { borrow, borrowLoaded, giveBack } from "../kernel/live/pool.js";
import { checkState, loadRng, saveState } from "../kernel/live/save.js";
import { playMove } from "../kernel/moves/play.js";
import { readMove } from "../kernel/moves/read-move.js";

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
  const live = borrow(rulesOf(game));
  deal(live, seed, options);
  return playOut(live, moves);
}

/** As `playSilently`, from a state. */
export function resumeSilently(game: Game, state: State, moves: readonly unknown[]): SilentPlay {
  const rules = rulesOf(game);
  checkState(rules, state);
  const live = borrowLoaded(rules, state);
  loadRng(live, state);
  return playOut(live, moves);
}

function playOut(live: Live, moves: readonly unknown[]): SilentPlay {
  for (const [index, move] of moves.entries()) {
    const reason = playMove(live, readMove(live.rules, move)) ?? live.rules.rulings.refuseReplayed(live);
    if (reason !== undefined) return giveBack(live, { state: saveState(live), rejected: { index, reason } });
  }
  return giveBack(live, { state: saveState(live) });
}
