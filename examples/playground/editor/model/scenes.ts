// Keeps a level's scenes right while they are drawn, the board is resized and the goals are rearranged.
import type { Cell, Level, Scene } from "tilefall";
import { filled, withLists, type Size } from "./draft.js";
import { same } from "./schema.js";

/** The rectangle that has two cells at opposite corners. */
export const spanOf = (a: Cell, b: Cell): Scene => ({
  at: { col: Math.min(a.col, b.col), row: Math.min(a.row, b.row) },
  width: Math.abs(a.col - b.col) + 1,
  height: Math.abs(a.row - b.row) + 1,
});

const areaOf = ({ at, width, height }: Scene): number[] => [at.col, at.row, width, height];

const withScenes = (draft: Level, scenes: readonly Scene[]): Level => withLists(draft, [["scenes", scenes]]);

const withGoals = (scene: Scene, goals: readonly number[]): Scene => ({
  ...scene,
  goals: goals.length > 0 ? goals : undefined,
});

/** The scene before the new one now needs a goal. If it has none, it gets the first that ends no other. */
export function addScene(draft: Level, scene: Scene): Level {
  const { scenes = [], goals } = filled(draft);
  const last = scenes.at(-1);
  const free = goals.findIndex((_, goal) => !scenes.some((other) => other.goals?.includes(goal)));
  const earlier = last && !last.goals?.length && free >= 0 ? scenes.with(-1, withGoals(last, [free])) : scenes;
  return withScenes(draft, [...earlier, scene]);
}

/** Adds a scene, or takes off the one that is on the same cells. */
export function toggleScene(draft: Level, scene: Scene): Level {
  const { scenes = [] } = draft;
  const index = scenes.findLastIndex((other) => same(areaOf(other), areaOf(scene)));
  return index < 0 ? addScene(draft, scene) : withScenes(draft, scenes.toSpliced(index, 1));
}

/** `order` has the old index of each goal that stays. An index that led to no goal goes too, or it might come to. */
export const followGoals = (draft: Level, order: readonly number[]): Level =>
  withScenes(
    draft,
    (draft.scenes ?? []).map((scene) =>
      withGoals(
        scene,
        order.flatMap((old, index) => (scene.goals?.includes(old) ? index : [])),
      ),
    ),
  );

/** What a board of some size has of a scene, if anything. */
export function clipScene(scene: Scene, board: Size): Scene | undefined {
  const width = Math.min(scene.width, board.width - scene.at.col);
  const height = Math.min(scene.height, board.height - scene.at.row);
  return scene.at.col < board.width && scene.at.row < board.height ? { ...scene, width, height } : undefined;
}

/** Undoes the clipping of `uncut` to a board. A scene that has been moved or resized since then stays as it is. */
export function unclipScenes(scenes: readonly Scene[], uncut: readonly Scene[], board: Size): Scene[] {
  const clipped = uncut.map((scene) => clipScene(scene, board));
  const waiting = clipped.map((scene) => scene && areaOf(scene));
  const whole = scenes.map((scene) => {
    const index = waiting.findIndex((area) => same(area, areaOf(scene)));
    const { width, height } = uncut[index] ?? scene;
    if (index >= 0) waiting[index] = undefined;
    return { ...scene, width, height };
  });
  for (const [index, scene] of uncut.entries()) if (!clipped[index]) whole.splice(index, 0, scene);
  return whole;
}
