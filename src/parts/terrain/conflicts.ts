// The fields that cannot work with a level's terrain.
import { quote } from "../../core/errors.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";

/** The inputs that move a row or a 2×2, of which hexes have none. */
const SQUARE_INPUTS = ["shift", "rotate", "slide"];

export function* terrainConflicts({ level, layout, input }: Rules): Generator<Problem> {
  const { terrain, isHex } = layout.geometry;
  if (!terrain) return;
  const { addsPieces } = input.traits;
  const named = `input ${quote(level.input)}`;
  if (isHex) {
    for (const shape of ["square", "diagonal"] as const) {
      if (level.match[shape]) yield conflict(["match", shape], `match.${shape} has no meaning with tiling "hex"`);
    }
    if (addsPieces || SQUARE_INPUTS.includes(level.input))
      yield conflict(["input"], `${named} has no meaning with tiling "hex"`);
  }
  if (addsPieces && terrain.gravity !== "down") yield conflict(["gravity"], `gravity must be "down" with ${named}`);
  if (level.portals.length > 0 && terrain.gravity === "none") {
    yield conflict(["portals"], 'portals have no meaning with gravity "none"');
  }
  if (level.compress && terrain.gravity !== "down" && terrain.gravity !== "up") {
    yield conflict(["compress"], 'compress needs gravity "down" or "up"');
  }
}
