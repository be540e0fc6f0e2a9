// The fields that the input `place` needs, and those that need it.
import { formatPath } from "../../core/json.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { mapProblems } from "./maps.js";

/** Whether the input is the built-in `place`. A mechanic's own input may have that name too. */
export const isPlaceGame = ({ level, input }: Rules): boolean => level.input === "place" && !input.traits.isCustom;

export function* levelProblems(rules: Rules): Generator<Problem> {
  const { input, match, shapes = [], specials, rise, tiling = "square" } = rules.level;
  const filling = match.full ? "full" : match.box && "box";
  if (!isPlaceGame(rules)) {
    for (const path of [filling && ["match", filling], shapes.length > 0 && ["shapes"]])
      if (path) yield conflict(path, `${formatPath(path)} needs the built-in input "place", but input is "${input}"`);
    return;
  }
  if (tiling !== "square") yield conflict(["tiling"], 'tiling must be "square" with input "place"');
  // A full line has no one color or figure to make a special piece of, and a new row would be full as it enters.
  for (const field of [specials.length > 0 && "specials", rise && "rise"])
    if (field && filling) yield conflict([field], `${field} cannot go with match.${filling}`);
  if (shapes.length === 0) yield conflict(["shapes"], 'shapes must have a shape or more with input "place"');
  yield* mapProblems(rules);
}
