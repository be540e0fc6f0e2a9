import { LAYERS } from "../core/board.js";
import type { Grid } from "../core/grid.js";
import { tileOn } from "../core/tiles.js";
import type { Tile } from "../core/types.js";
import type { Goal } from "./level.js";
import type { Live } from "./live.js";
import { isFor, kindOf } from "./rules.js";
import type { GoalState } from "./state.js";

/** How many tiles on the board a goal is about. */
function countFor(grid: Grid, goal: Goal): number {
  let count = 0;
  for (const cell of grid.cells()) {
    for (const layer of LAYERS) {
      const tile = tileOn(grid, cell, layer);
      if (tile && isFor(goal, tile)) count++;
    }
  }
  return count;
}

export function startGoals({ rules, grid }: Live): GoalState[] {
  return rules.level.goals.map((goal) => {
    const count = goal.count ?? countFor(grid, goal);
    return { ...goal, count, left: count };
  });
}

/** Hears of a tile that appears, changes or leaves, and keeps the goals up to date. */
export function trackTile(live: Live, before: Tile | undefined, after: Tile | undefined): void {
  const { level, catalog } = live.rules;
  if (before && !after && before.kind !== "plain") {
    live.removedKinds.set(before.kind, (live.removedKinds.get(before.kind) ?? 0) + 1);
  }
  for (let index = 0; index < live.goals.length; index++) {
    const goal = live.goals[index]!;
    const gain =
      Number(after !== undefined && isFor(goal, after)) - Number(before !== undefined && isFor(goal, before));
    if (gain === 0) continue;
    const tile = (gain > 0 ? after : before)!;
    // A tile that a combination turns into a special piece is as good as cleared.
    const counts = kindOf(catalog, tile).countsWhenPlaced
      ? gain > 0
      : gain < 0 && (!after || kindOf(catalog, after).fire);
    // A goal with no count is to leave none on the board, so it follows every gain and loss.
    const left = Math.max(goal.left + (level.goals[index]!.count === undefined ? gain : counts ? -1 : 0), 0);
    if (left === goal.left) continue;
    live.goals = live.goals.map((other, place) => (place === index ? { ...goal, left } : other));
    live.grid.log?.emit("goal", { index, left, id: tile.id });
  }
}
