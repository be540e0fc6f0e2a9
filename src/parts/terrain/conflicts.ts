// The fields that cannot work with a level's terrain.
import type { Grid } from "../../board/grid.js";
import { quote } from "../../core/errors.js";
import { NONE } from "../../core/none.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { BoardSettings } from "../../kernel/plain-board-rules.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { isDropGame } from "../falling/shapes.js";

/** The inputs that move a row or a 2×2, of which hexes have none. */
const SQUARE_INPUTS = ["shift", "rotate", "slide"];

/** The conflicts that a bare board can have too. */
export function* boardConflicts({ geometry }: Grid, { match, compress }: BoardSettings): Generator<Problem> {
  const { tiling, gravity = "down" } = geometry.terrain ?? {};
  for (const shape of geometry.zigzag ? (["square", "diagonal"] as const) : NONE) {
    if (match[shape]) yield conflict(["match", shape], `match.${shape} has no meaning with tiling "${tiling}"`);
  }
  if (compress && gravity !== "down" && gravity !== "up") {
    yield conflict(["compress"], 'compress needs gravity "down" or "up"');
  }
}

export function* terrainConflicts({ level, layout }: Rules): Generator<Problem> {
  const { terrain, zigzag } = layout.geometry;
  if (!terrain) return;
  const named = `input ${quote(level.input)}`;
  yield* boardConflicts(layout, level);
  if (zigzag && (isDropGame(level) || SQUARE_INPUTS.includes(level.input))) {
    yield conflict(["input"], `${named} has no meaning with tiling "${terrain.tiling}"`);
  }
  if (isDropGame(level) && terrain.gravity !== "down") {
    yield conflict(["gravity"], `gravity must be "down" with ${named}`);
  }
  if (level.portals.length > 0 && terrain.gravity === "none") {
    yield conflict(["portals"], 'portals have no meaning with gravity "none"');
  }
}
