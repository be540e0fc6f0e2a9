// The moves that are no board moves, in a game whose board may be moving.
import { hasEnded } from "../../api/state.js";
import type { SideMove } from "../../kernel/contracts/part.js";
import { isProbe } from "../../kernel/turn/foresight.js";
import { stampingTick } from "./tick-stamps.js";
import { playAllOut } from "./schedule.js";
import { waitsForRest } from "./waiting.js";

type Play = SideMove["play"];

/** A preview shows what a move does at once, and nothing of what time will bring. */
const passingTime =
  (play: Play): Play =>
  (live, move) =>
    isProbe(live) ? undefined : play(live, move);

/** Lets the ticks pass until the board is at rest, and plays the move then. */
const afterRest = (play: Play): Play =>
  passingTime((live, move) => {
    const { rules, saved } = live;
    for (const wait of waitsForRest(rules, () => saved)) rules.sideMoves.get("tick")!.play(live, wait);
    if (saved.isMoving) stampingTick(live, () => playAllOut(live));
    return hasEnded(saved) ? undefined : stampingTick(live, () => play(live, move));
  });

const onlyAtRest =
  (play: Play): Play =>
  (live, move) =>
    live.saved.isMoving ? "busy" : stampingTick(live, () => play(live, move));

/** For the moves of a held piece, which the player may have while the board moves, as when garbage falls. */
const withPiece =
  (play: Play): Play =>
  (live, move) =>
    live.saved.isMoving && !live.saved.piece ? "busy" : stampingTick(live, () => play(live, move));

/** The side moves that need not wait for rest, by their `type`. */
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
