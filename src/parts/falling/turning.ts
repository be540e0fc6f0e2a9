// How a piece turns, and where it goes when something is in its way.
import type { Live } from "../../kernel/live/live.js";
import { fits, isWalled, movePiece } from "./piece.js";
import { shapeOf, type Shape, type Stance } from "./shapes.js";

/** How often one piece may be pushed upward, so that no one can keep it in the air. */
export const MAX_LIFTS = 8;

/** Where some clockwise turns put a piece that nothing hinders. */
export function turned({ poses }: Shape, from: Stance, by: number): Stance {
  const turns = (from.turns + (by % poses.length) + poses.length) % poses.length;
  const pose = poses[turns]!;
  const { pivot } = from.pose;
  return { col: from.col + pivot.col - pose.pivot.col, row: from.row + pivot.row - pose.pivot.row, turns, pose };
}

function canTake(live: Live, held: Stance, to: Stance): boolean {
  return fits(live, held, to.pose, to.col, to.row) && !isWalled(live.grid, held, to);
}

/** `wanted` if the piece fits there, or else one cell away from what is in its way, if it fits there. */
function makeRoom(live: Live, held: Stance, wanted: Stance): Stance | undefined {
  const { turns, pose } = wanted;
  const shape = shapeOf(live.rules.level);
  if (shape.turnsInPlace)
    return live.grid.geometry.canPass && isWalled(live.grid, held, turned(shape, held, 1)) ? undefined : wanted;
  if (canTake(live, held, wanted)) return wanted;
  // The piece held its pivot before, so the obstacle is at its other end.
  const col = wanted.col + Math.sign(2 * pose.pivot.col + 1 - pose.width);
  const row = wanted.row + Math.sign(2 * pose.pivot.row + 1 - pose.height);
  const pushed = { col, row, turns, pose };
  return canTake(live, held, pushed) ? pushed : undefined;
}

/** The turns of a `drop` are made at once, and where there is room they take the piece no lower than it was. */
export function turnedForDrop(live: Live, held: Stance, by: number): Stance | undefined {
  const wanted = turned(shapeOf(live.rules.level), held, by);
  const { col, turns, pose } = wanted;
  if (turns === held.turns) return held;
  const raised = { col, row: held.row + held.pose.height - pose.height, turns, pose };
  return raised.row < wanted.row && canTake(live, held, raised) ? raised : makeRoom(live, held, wanted);
}

/** Takes the held piece clockwise to a stance. */
export function turnTo(live: Live, held: Stance, to: Stance, lifts?: number): void {
  const shape = shapeOf(live.rules.level);
  // Colors that go around inside a piece can be followed only one turn at a time.
  if (shape.turnsInPlace) for (let left = to.turns; left > 0; left--) movePiece(live, turned(shape, held, 1), "rotate");
  else if (to !== held) movePiece(live, to, "rotate", lifts);
}

const liftsOf = ({ saved }: Live): number => saved.spun?.lifts ?? 0;

/** Spins the held piece one turn either way, and returns whether it could. */
export function turnOnce(live: Live, held: Stance, by: number): boolean {
  const wanted = turned(shapeOf(live.rules.level), held, by);
  const to = makeRoom(live, held, wanted);
  if (!to) return false;
  const lifts = liftsOf(live) + Number(to.row < wanted.row);
  if (lifts > MAX_LIFTS) return false;
  movePiece(live, to, "rotate", lifts);
  return true;
}

/** Gives the held piece two turns in the cells that it has, and returns whether it could. */
export function turnOver(live: Live, held: Stance): boolean {
  const to = { ...turned(shapeOf(live.rules.level), held, 2), col: held.col, row: held.row };
  // Later spins go about the pivot, so a pair could climb by raising that. Turning it back undoes the lift.
  const lifts = Math.max(liftsOf(live) + held.pose.pivot.row - to.pose.pivot.row, 0);
  if (lifts > MAX_LIFTS || makeRoom(live, held, to) !== to) return false;
  turnTo(live, held, to, lifts);
  return true;
}
