import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import type { GoalState } from "../../api/state.js";
import { tilesIn } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import type { Tile } from "../../core/types.js";
import type { Live } from "./live.js";
import { onWholeBoard } from "./masks.js";

/** What a goal with no count starts at. */
function countAll(live: Live, goal: Goal): number {
  const { rules, grid } = live;
  const there = onWholeBoard(live, () => tilesIn(grid)).filter(({ tile }) => isFor(goal, tile)).length;
  return rules.tiles.goalCount?.(rules, goal, there) ?? there;
}

export function startGoals(live: Live): GoalState[] {
  return live.rules.level.goals.map((goal) => {
    const count = goal.count ?? countAll(live, goal);
    return { ...goal, count, left: count };
  });
}

/** Changes what is left of a goal. `id` is the tile that did it. */
export function changeGoal({ saved, grid, turn }: Live, index: number, by: number, id: number): void {
  const goal = saved.goals[index]!;
  const left = Math.max(goal.left + by, 0);
  if (left === goal.left || turn.isWon) return;
  saved.goals = saved.goals.map((other, place) => (place === index ? { ...goal, left } : other));
  grid.log?.emit("goal", { index, left, id });
}

/** Hears of a tile that appears, changes or leaves, and keeps the goals up to date. */
export function trackTile(live: Live, before: Tile | undefined, after: Tile | undefined, cause: Cause): void {
  const { level, tiles } = live.rules;
  const { saved } = live;
  const { removedKinds } = live.turn;
  if (before && !after && before.kind !== "plain") {
    removedKinds.set(before.kind, (removedKinds.get(before.kind) ?? 0) + 1);
  }
  for (let index = 0; index < saved.goals.length; index++) {
    const goal = saved.goals[index]!;
    const gain =
      Number(after !== undefined && isFor(goal, after)) - Number(before !== undefined && isFor(goal, before));
    if (gain === 0) continue;
    const tile = (gain > 0 ? after : before)!;
    // A goal with no count is to leave none on the board, so it follows every gain and loss.
    const usual = level.goals[index]!.count === undefined ? gain : after ? 0 : -1;
    changeGoal(live, index, tiles.goalChange?.(live, index, { tile, gain, after, cause }) ?? usual, tile.id);
  }
}
