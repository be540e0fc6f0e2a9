// The lock delay. A piece has two counts, one to its next fall and one to its landing. `fallIn` is the one that runs,
// and the other is paused but never reset by that, so no way of sliding on and off a ledge stops them both.
import type { Live } from "../../kernel/live/live.js";
import { canFall, stanceOf } from "../falling/piece.js";
import { setClock } from "./state.js";

/** How often steers and spins may start one piece's count again. */
export const MAX_RESTARTS = 8;

/** Lets the right count run, after the piece or what is under it may have moved. */
export function noteSupport(live: Live): void {
  const { fallIn, lock } = live.saved.clock!;
  const held = stanceOf(live);
  if (!lock || !held || lock.isGrounded === !canFall(live, held)) return;
  setClock(live, { fallIn: lock.paused, lock: { ...lock, isGrounded: !lock.isGrounded, paused: fallIn } });
}

/** For a piece that has entered or come down a row, and so has all of its time to land in. */
export function renewLock(live: Live, restarts = live.saved.clock!.lock?.restarts ?? 0): void {
  const { lockTicks } = live.rules.level.clock!;
  if (!lockTicks) return;
  setClock(live, { lock: { isGrounded: false, paused: lockTicks, restarts } });
  noteSupport(live);
}

/** For a piece that has been steered or spun. That is free until its count has begun. */
export function restartLock(live: Live): void {
  const { lockTicks } = live.rules.level.clock!;
  const { fallIn, lock } = live.saved.clock!;
  if (lock && lock.restarts < MAX_RESTARTS && (lock.isGrounded || lock.paused < lockTicks!)) {
    setClock(live, { fallIn: lock.isGrounded ? lock.paused : fallIn });
    renewLock(live, lock.restarts + 1);
  } else noteSupport(live);
}
