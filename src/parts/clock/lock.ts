// The lock delay. A piece has two counts, one to its next fall and one to its landing. `fallIn` is the one that runs,
// and `lock.paused` the other. They trade places but are not reset when the piece slides on or off a ledge, so no
// sliding keeps it in play for ever.
import type { Live } from "../../kernel/live/live.js";
import { canFall, stanceOf } from "../falling/piece.js";
import { setClock } from "./state.js";

/** How often steers and spins may start one piece's count again. */
export const MAX_RESTARTS = 8;

/** Runs the count to the landing if the piece is supported, and otherwise the count to its next fall. */
export function noteSupport(live: Live): void {
  const { fallIn, lock } = live.saved.clock!;
  const held = stanceOf(live);
  if (!lock || !held || lock.isGrounded === !canFall(live, held)) return;
  setClock(live, { fallIn: lock.paused, lock: { ...lock, isGrounded: !lock.isGrounded, paused: fallIn } });
}

/** Gives a piece all of its lock delay again, once it has entered or come down a row. */
export function renewLock(live: Live, restarts = live.saved.clock!.lock?.restarts ?? 0): void {
  const { lockTicks } = live.rules.level.clock!;
  if (!lockTicks) return;
  setClock(live, { lock: { isGrounded: false, paused: lockTicks, restarts } });
  noteSupport(live);
}

/**
 * Restarts the lock delay of a piece that has been steered or spun. That uses up no restart until the delay has begun.
 */
export function restartLock(live: Live): void {
  const { lockTicks } = live.rules.level.clock!;
  const { fallIn, lock } = live.saved.clock!;
  if (lock && lock.restarts < MAX_RESTARTS && (lock.isGrounded || lock.paused < lockTicks!)) {
    setClock(live, { fallIn: lock.isGrounded ? lock.paused : fallIn });
    renewLock(live, lock.restarts + 1);
  } else noteSupport(live);
}
