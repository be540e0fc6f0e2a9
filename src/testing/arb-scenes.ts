import * as fc from "fast-check";
import type { Level } from "../api/level.js";

/** How many cells a scene leaves out at the left, the top, the right and the bottom. */
type Margins = readonly [number, number, number, number];

export function arbScenes(): fc.Arbitrary<readonly Margins[]> {
  const margin = fc.constantFrom(0, 0, 1, 2, 4);
  return fc.oneof(
    { withCrossShrink: true },
    { weight: 5, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.array(fc.tuple(margin, margin, margin, margin), { minLength: 1, maxLength: 3 }) },
  );
}

/** Gives a level of this size its scenes. Each has a further goal, which is small enough for a few moves to meet. */
export function withScenes(level: Level, margins: readonly Margins[], width: number, height: number): Level {
  if (margins.length === 0) return level;
  const { goals = [] } = level;
  const scenes = margins.map(([left, top, right, bottom], index) => {
    const at = { col: Math.min(left, width - 3), row: Math.min(top, height - 3) };
    const size = { width: Math.max(width - at.col - right, 3), height: Math.max(height - at.row - bottom, 3) };
    return { at, ...size, goals: [goals.length + index] };
  });
  const sceneGoals = margins.map((_, index) => ({
    kind: "plain",
    count: index + 1 < margins.length ? 6 * (index + 1) : 100,
  }));
  return { ...level, scenes, goals: [...goals, ...sceneGoals] };
}
