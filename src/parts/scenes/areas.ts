// What each scene makes of the board.
import type { Scene } from "../../api/level.js";
import { contains } from "../../board/board.js";
import { masking } from "../../board/mask.js";
import { streamsOf } from "../../board/streams.js";
import type { Cell } from "../../core/types.js";
import type { Rules } from "../../kernel/contracts/rules.js";

export const isInScene = (scene: Scene, { col, row }: Cell): boolean =>
  contains(scene, { col: col - scene.at.col, row: row - scene.at.row });

export interface SceneArea {
  /** The cells of the board that are not in the scene, holes too. */
  readonly outside: readonly number[];
  /** Marks the cells at which its refills enter. */
  readonly inlets: readonly boolean[];
}

/** Refills enter wherever nothing in the scene feeds a cell, unless it has some of the inlets that the level names. */
function inletsOf({ level, layout, flow }: Rules, scene: Scene): readonly boolean[] {
  // An empty list leaves all refills to spawners.
  if (level.inlets?.length === 0 || level.inlets?.some((at) => isInScene(scene, at))) return flow.inlets;
  const edge = streamsOf(layout, level.throughHoles).feeders.map(({ length }) => length === 0);
  flow.portals?.forEach((exit, entrance) => (edge[exit] &&= !layout.isOpen(entrance)));
  return edge;
}

export function areaOf(rules: Rules, scene: Scene): SceneArea {
  const { layout } = rules;
  const outside = Array.from(layout.keys.keys()).filter(
    (cell) => contains(layout, layout.at(cell)) && !isInScene(scene, layout.at(cell)),
  );
  return { outside, inlets: masking(layout, outside, () => inletsOf(rules, scene)) };
}
