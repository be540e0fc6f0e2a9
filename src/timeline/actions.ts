import { extentOf, pointOf, tilingOf, type Point } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import { fallStepAt } from "../board/terrain.js";
import { pathOf } from "../board/ways.js";
import { lastOf } from "../core/built-ins.js";
import type { Board, Cell } from "../core/types.js";
import type { Change } from "./steps.js";
import { flightTime, stopsOf } from "./flight.js";
import type { Motion } from "./options.js";
import { cellKey, routeOf, routeThrough } from "./route.js";
import type { Action, Clip } from "./types.js";

const MOVEMENTS: readonly Motion[] = ["swap", "shift", "rotate", "path", "steer", "compress", "shuffle"];

/** Whether a sprite is of a piece in the hand, which no board has given an id. */
export const isFromHand = ({ tile }: Sprite): boolean => tile.id < 0;

/**
 * An action's length, as a multiple of its motion's duration. The square root makes tiles that drop together fall as
 * one.
 */
export function lengthOf(action: Action): number {
  if (action.type === "flight") return flightTime(action.stops);
  return action.type === "remove" ? Math.sqrt(action.fall ?? 1) : 1;
}

/** The motion that shows a change. A refused move goes back with the motion by which it came. */
export function motionOf({ event, track }: Change): Motion {
  // A new row moves as one with the tiles that it pushes up.
  if (event.type === "spawned" && event.from && event.cause === "rise") return "move";
  if (event.type === "spawned" && event.corners) return "shoot";
  // Only a piece and its cover drop. The layers under them are merely hit.
  if (event.type === "removed" && event.cause === "drop" && ["piece", "cover"].includes(track.layer)) return "drop";
  if (event.type !== "moved")
    return event.type === "changed" ? "change" : event.type === "removed" ? "remove" : "spawn";
  const name = event.cause === "revert" ? (lastOf(track.clips)?.motion ?? "swap") : event.cause;
  return MOVEMENTS.find((motion) => motion === name) ?? "move";
}

/** The center of the 2×2 that these changes turn, if that is what they do. */
function centerOf(changes: readonly Change[]): Cell | undefined {
  const turning = changes.filter((change) => motionOf(change) === "rotate");
  const cells = turning.flatMap(({ event }) => (event.type === "moved" ? [event.from, event.to] : []));
  const middle = (axis: keyof Cell): number =>
    cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity) + 0.5;
  const center = { col: middle("col"), row: middle("row") };
  // The end of a spinning pair may go from corner to corner, and an orbit could not tell which way around.
  const cutsAcross = turning.some(
    ({ event }) => event.type === "moved" && event.from.col !== event.to.col && event.from.row !== event.to.row,
  );
  const fits = !cutsAcross && cells.every(({ col, row }) => col - center.col <= 0.5 && row - center.row <= 0.5);
  return fits && cells.some(({ col }) => col > center.col) && cells.some(({ row }) => row > center.row)
    ? center
    : undefined;
}

/** Whether a change moves its tile from `to` to `from`, as when the two tiles of a pair trade places. */
const isReverse = ({ event }: Change, { from, to }: { from: Cell; to: Cell }): boolean =>
  event.type === "moved" && cellKey(event.from) === cellKey(to) && cellKey(event.to) === cellKey(from);

/** What each change of one step looks like, for all but falls. */
export function actionsOf(board: Board, changes: readonly Change[]): [Change, Pick<Clip, "motion" | "action">][] {
  const center = centerOf(changes);
  const placeOf = (cell: Cell): Point => pointOf(cell, tilingOf(board));
  let swapped = 0;

  function actionOf({ event, before, queued, gravity }: Change, motion: Motion): Action {
    if (event.type === "changed") return { type: "change", before };
    if (event.type === "removed")
      return { type: "remove", ...(motion === "drop" && { fall: extentOf(board).height + 1 - placeOf(event.at).y }) };
    if (event.type === "spawned") {
      if (event.corners) return { type: "flight", stops: stopsOf(event.corners, placeOf(event.at)) };
      // A tile that has no way to fall in grows in place. One that comes from the side, or does more in its step, flies
      // in.
      const { from = event.at, at } = event;
      const isInLine = fallStepAt(gravity, at).col === 0 ? from.col === at.col : from.row === at.row;
      if (motion === "spawn" && queued === undefined && (isInLine || typeof gravity !== "string"))
        return { type: "spawn" };
      return { type: "travel", route: routeThrough(pathOf(event), queued ?? 1), swell: 0 };
    }
    if (motion === "rotate" && center) return { type: "orbit", from: event.from, center };
    // Tiles that cross need depth: of a swapped pair one rises and the other sinks, and shuffled tiles all shrink.
    const crosses = motion === "swap" || (motion === "rotate" && changes.some((other) => isReverse(other, event)));
    const swell = crosses ? (swapped++ % 2 === 0 ? 0.12 : -0.12) : motion === "shuffle" ? -0.4 : 0;
    return { type: "travel", route: routeOf(event, gravity), swell };
  }

  return changes.map((change) => {
    const motion = motionOf(change);
    return [change, { motion, action: actionOf(change, motion) }];
  });
}
