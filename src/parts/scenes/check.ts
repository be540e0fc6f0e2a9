import type { Scene } from "../../api/level.js";
import { contains } from "../../board/board.js";
import { footprintOf } from "../../board/footprint.js";
import { tilesIn } from "../../board/tiles.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { isInScene } from "./areas.js";

function* areaProblems(
  { layout, cells }: Rules,
  bigTiles: ReturnType<typeof tilesIn>,
  scene: Scene,
  index: number,
): Generator<Problem> {
  const { at, width, height } = scene;
  const refuse = (flaw: string, place = at): Problem => conflict(["scenes", index], `scenes[${index}] ${flaw}`, place);
  const isInside = (cell: number): boolean => isInScene(scene, layout.at(cell));
  if (!contains(layout, at) || !contains(layout, { col: at.col + width - 1, row: at.row + height - 1 })) {
    yield refuse(`reaches off the board, which is ${layout.width} wide and ${layout.height} high`);
  } else if (!cells.some(isInside)) yield refuse("has only holes");
  for (const { tile, cell } of bigTiles) {
    const covered = footprintOf(layout, cell, tile);
    if (covered.some(isInside) && !covered.every(isInside)) {
      yield refuse(`cuts a big ${tile.kind} in two. Move one of them`, layout.at(cell));
    }
  }
}

export function* sceneProblems(rules: Rules): Generator<Problem> {
  const { scenes = [], goals, rise, input } = rules.level;
  if (scenes.length === 0) return;
  const rival = rise ? "rise" : rules.input.traits.fillsBoard && `the input "${input}"`;
  if (rival) yield conflict(["scenes"], `scenes do not go with ${rival}`);
  const bigTiles = tilesIn(rules.layout).filter(({ tile }) => tile.size);
  for (const [index, scene] of scenes.entries()) {
    yield* areaProblems(rules, bigTiles, scene, index);
    const own = scene.goals ?? [];
    if (own.length === 0 && index + 1 < scenes.length) {
      yield conflict(["scenes", index, "goals"], `scenes[${index}].goals must list the goals that end it`);
    }
    for (const [place, goal] of own.entries()) {
      if (goal < goals.length) continue;
      const message = `scenes[${index}].goals[${place}]: the level has no goals[${goal}]. They count from 0`;
      yield conflict(["scenes", index, "goals", place], message);
    }
  }
}
