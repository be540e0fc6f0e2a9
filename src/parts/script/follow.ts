// A game's way through its script. `saved.script` is the index of the next move, until there is none.
import type { Move, Rejection } from "../../api/moves.js";
import type { Rng } from "../../core/rng.js";
import type { Live } from "../../kernel/live/live.js";
import { borrow, giveBack } from "../../kernel/live/pool.js";
import { copyLive } from "../../kernel/live/save.js";
import { playMove, dispatchMove } from "../../kernel/moves/play.js";
import { readMove } from "../../kernel/moves/read-move.js";
import { isProbe, REHEARSAL_RNG } from "../../kernel/turn/foresight.js";
import { isSameMove } from "./same-move.js";

/** The script's next move, as a copy that a caller may keep. */
const nextMove = ({ rules, saved }: Live): Move | undefined =>
  saved.script === undefined ? undefined : readMove(rules, rules.level.script![saved.script]);

function canPlay(live: Live, move: Move | undefined, rng?: Rng): boolean {
  const copy = borrow(live.rules);
  copyLive(copy, live, rng);
  copy.saved.script = undefined;
  return giveBack(copy, playMove(copy, move) === undefined);
}

/**
 * Drops a script whose next move cannot be played. A board that is moving may yet come to allow it. A probe has no
 * generator to judge a shuffle by, and needs none: no state is saved before it has been through here.
 */
export function dropIfUnplayable(live: Live): void {
  const { saved } = live;
  if (saved.script === undefined || saved.isMoving || isProbe(live)) return;
  if (!canPlay(live, nextMove(live))) saved.script = undefined;
}

/** The move that the script asks for, in a game that has its generator. */
export function scriptedMove(live: Live): Move | undefined {
  dropIfUnplayable(live);
  return nextMove(live);
}

export function listScripted(live: Live): Move[] | undefined {
  const move = nextMove(live);
  return move && (!live.saved.isMoving || canPlay(live, move, REHEARSAL_RNG) ? [move] : []);
}

export function playScripted(live: Live, move: Move): Rejection | undefined {
  const { saved } = live;
  const next = scriptedMove(live);
  if (!next || move.type === "tick" || move.type === "resign") return dispatchMove(live, move);
  if (!isSameMove(live, next, move)) return "scripted";
  const reason = dispatchMove(live, move);
  if (reason === undefined && ++saved.script! === live.rules.level.script!.length) saved.script = undefined;
  return reason;
}
