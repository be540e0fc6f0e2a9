// How far a game has got through its scenes.
import type { Live } from "../../kernel/live/live.js";
import { onWholeBoard } from "../../kernel/live/masks.js";

export function enterScene(live: Live, index: number): void {
  onWholeBoard(live, ({ saved }) => (saved.scene = index));
}

export function hasNextScene({ rules, saved }: Live): boolean {
  return saved.scene !== undefined && saved.scene + 1 < rules.level.scenes!.length;
}

/** Whether the present scene's goals are met, so that the next begins once the board is at rest. */
export function isSceneDone(live: Live): boolean {
  const { rules, saved } = live;
  return hasNextScene(live) && rules.level.scenes![saved.scene!]!.goals!.every((goal) => saved.goals[goal]!.left === 0);
}
