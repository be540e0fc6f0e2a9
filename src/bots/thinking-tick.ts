// How long a bot may think, where a piece falls by the clock.
import type { Move } from "../api/moves.js";
import type { Live } from "../kernel/live/live.js";
import { fallTicksOf } from "../parts/clock/speeds.js";
import { canFall, stanceOf } from "../parts/falling/piece.js";

/** A piece a second, which is about a practiced person's pace. */
const TICKS_A_DROP = 60;

/** How far the piece can fall and still be above the stack. A hole or a wall may hold it up sooner. */
function freeRowsOf(live: Live): number {
  const { grid, rules } = live;
  const held = stanceOf(live)!;
  const below = held.row + held.pose.height;
  const highest = rules.cells.find((cell) => grid.row(cell) >= below && grid.hasPiece(cell));
  const top = highest === undefined ? grid.height : grid.row(highest);
  let rows = 0;
  while (below + rows < top && canFall(live, { ...held, row: held.row + rows })) rows++;
  return rows;
}

/**
 * The fewest ticks that a row of the fall may take. A sweep line clears while the piece falls, which may raise the
 * speed.
 */
function quickestFall(live: Live): number {
  const { sweepTicks, speeds = [] } = live.rules.level.clock!;
  const { cleared = 0 } = live.saved.clock!;
  const most = sweepTicks > 0 ? cleared + live.rules.cells.length : cleared;
  const soon = speeds.filter(({ after }) => after > cleared && after <= most);
  return Math.min(fallTicksOf(live), ...soon.map(({ fallTicks }) => fallTicks));
}

/** How many ticks can pass before waiting costs the player a choice of where to steer the piece. */
function spareTicksIn(live: Live): number {
  const { clock } = live.rules.level;
  if (!clock) return Infinity;
  const [rows, fallTicks] = [freeRowsOf(live), quickestFall(live)];
  // On the last free row the piece may be grounded, and then locks after `lockTicks`.
  const afterNextFall = rows > 0 ? (rows - 1) * fallTicks + Math.min(fallTicks, clock.lockTicks ?? Infinity) : 0;
  return live.saved.clock!.fallIn - 1 + afterNextFall;
}

/** The tick that a bot plays before its move. There is none if any wait would cost it a choice. */
export function thinkingTick(live: Live): Move | undefined {
  const count = Math.min(spareTicksIn(live), TICKS_A_DROP);
  return count > 0 ? { type: "tick", count } : undefined;
}
