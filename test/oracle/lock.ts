// The speed of a piece, and its lock delay, with the two counts by their own names: `toFall` and `toLand`.
import { canGo, stanceOf } from "./piece.js";

export function fallTicksOf({ level: { clock }, clock: { cleared } }) {
  return (clock.speeds?.findLast(({ after }) => after <= cleared) ?? clock).fallTicks;
}

/** Lets `change` alter the counts, and then runs the one that fits where the piece is. */
export function updateLock(game, change?) {
  const { clock, level } = game;
  if (!level.clock?.lockTicks || !game.piece) return;
  const { isGrounded: wasGrounded, paused } = clock.lock;
  const [toFall, toLand] = wasGrounded ? [paused, clock.fallIn] : [clock.fallIn, paused];
  const counts = { toFall, toLand, restarts: clock.lock.restarts };
  change?.(counts, level.clock.lockTicks, wasGrounded);
  const from = stanceOf(game);
  const isGrounded = !canGo(game, from, { ...from, row: from.row + 1 });
  if (wasGrounded && !isGrounded) game.seen.push("support lost");
  clock.fallIn = isGrounded ? counts.toLand : counts.toFall;
  clock.lock = { isGrounded, paused: isGrounded ? counts.toFall : counts.toLand, restarts: counts.restarts };
}

export const hasEntered = (game) =>
  updateLock(game, (counts, toLand) => Object.assign(counts, { toFall: fallTicksOf(game), toLand, restarts: 0 }));

export const hasComeDown = (game) => updateLock(game, (counts, lockTicks) => (counts.toLand = lockTicks));

export const wasHandled = (game) =>
  updateLock(game, (counts, lockTicks, wasGrounded) => {
    if (!wasGrounded && counts.toLand === lockTicks) return;
    game.seen.push(counts.restarts < 8 ? "lock restarted" : "no restart left");
    if (counts.restarts < 8) Object.assign(counts, { toLand: lockTicks, restarts: counts.restarts + 1 });
  });
