// The moves that are no board moves, in a game whose board may be moving.
import { hasEnded } from "../../api/state.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import { isProbe } from "../../kernel/turn/foresight.js";
import { dated } from "./dates.js";
import { nextWait } from "./schedule.js";

type Play = SideMove["play"];

/** A preview shows what a move does at once, and nothing of what time will bring. */
const passingTime =
  (play: Play): Play =>
  (live, move) =>
    isProbe(live) ? undefined : play(live, move);

const afterRest = (play: Play): Play =>
  passingTime((live, move) => {
    const { rules, saved } = live;
    while (saved.isMoving) rules.sideMoves.get("tick")!.play(live, nextWait(saved));
    return hasEnded(saved) ? undefined : dated(live, () => play(live, move));
  });

const onlyAtRest =
  (play: Play): Play =>
  (live, move) =>
    live.saved.isMoving ? "busy" : dated(live, () => play(live, move));

/** The player may have a piece while the board moves, as when garbage falls. */
const withPiece =
  (play: Play): Play =>
  (live, move) =>
    live.saved.isMoving && !live.saved.piece ? "busy" : dated(live, () => play(live, move));

const EXCEPTIONS: Readonly<Record<string, (play: Play) => Play>> = {
  tick: passingTime,
  resign: afterRest,
  steer: withPiece,
  spin: withPiece,
  lower: withPiece,
};

export function paceSideMoves(sideMoves: Map<string, SideMove>): void {
  for (const [type, side] of sideMoves) {
    const paced = EXCEPTIONS[type] ?? onlyAtRest;
    sideMoves.set(type, { ...side, play: paced((live, move) => side.play(live, move)) });
  }
}
