// Scenes that cannot be left, or are never played.
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import { formatCell } from "../../board/board.js";
import { tilesIn } from "../../board/tiles.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { isInScene } from "../../parts/scenes/areas.js";
import { supplyOf } from "../supply.js";
import type { Warning } from "./warning.js";

/** A cell for each tile that may count toward a goal or, where that is to cover the board, that has yet to be covered. */
function cellsFor({ layout, catalog, cells, toDeal }: Rules, goal: Goal): number[] {
  const dealt = new Set(toDeal);
  const holding = tilesIn(layout)
    .filter(({ tile, cell, layer }) =>
      isFor(goal, layer === "piece" && dealt.has(cell) ? { ...tile, color: goal.color ?? null } : tile),
    )
    .map(({ cell }) => cell);
  const covered = new Set(holding);
  const spreads = kindOf(catalog, { kind: goal.kind ?? "plain" }).spreads;
  return spreads ? Array.from(cells).filter((cell) => !covered.has(cell)) : holding;
}

export function* sceneWarnings(rules: Rules): Generator<Warning> {
  const { layout, level } = rules;
  const { scenes = [], goals, target } = level;
  if (scenes.length === 0) return;
  const last = scenes.length - 1;
  const supply = supplyOf(rules);
  /** For each goal, the scene in which it must be met. */
  const deadlines = goals.map((_, goal) => scenes.findIndex((scene, at) => at === last || scene.goals?.includes(goal)));
  for (const [index, goal] of goals.entries()) {
    const deadline = deadlines[index]!;
    const played = scenes.slice(0, deadline + 1);
    const all = cellsFor(rules, goal).map((cell) => layout.at(cell));
    const beyond = all.filter((cell) => !played.some((scene) => isInScene(scene, cell)));
    const [at] = beyond;
    const limit = all.length - beyond.length;
    if (!at || (goal.count !== undefined && (goal.count <= limit || supply(goal).renews))) continue;
    const message = `goals[${index}] is out of reach: it needs ${formatCell(at)}, which is in no scene up to scenes[${deadline}]`;
    yield { path: ["goals", index], code: "goal-outside-scene", message, at, cells: beyond, limit };
  }
  if (last > 0 && target === null && !deadlines.includes(last)) {
    const message = `scenes[${last}] is never played, since the scenes before it list every goal. Add a goal for it`;
    yield { path: ["scenes", last], code: "scene-unplayed", message };
  }
}
