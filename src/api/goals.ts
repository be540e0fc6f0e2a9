import type { Tile } from "../core/types.js";
import type { Goal } from "./level.js";

/** Whether a goal is about this tile. */
export function isFor(goal: Goal, tile: Pick<Tile, "kind" | "color">): boolean {
  return (
    (goal.name ?? goal.loops) === undefined &&
    (goal.kind === undefined || goal.kind === tile.kind) &&
    (goal.color === undefined || goal.color === tile.color)
  );
}
