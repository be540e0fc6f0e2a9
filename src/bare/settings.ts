// The options of `dealBoard`, `findSwaps` and `cascade`, which are held to what a level's fields of the same names are.
import type { Grid } from "../board/grid.js";
import { streamsOf } from "../board/streams.js";
import { TilefallError } from "../core/errors.js";
import { readJson } from "../core/json.js";
import { conflict, type Problem } from "../core/problems.js";
import { fields, problemsOf } from "../core/schema.js";
import { boardFields, tooFewColors, type BoardSettings } from "../kernel/plain-board-rules.js";
import { boardConflicts } from "../parts/terrain/conflicts.js";
import { windingProblems } from "../parts/terrain/winding.js";

function* conflictsOf(layout: Grid, settings: BoardSettings): Generator<Problem> {
  const { colors, match, refill, mustMatch, throughHoles } = settings;
  if (refill && Object.keys(match).length > 0 && colors < 3) yield tooFewColors();
  if (mustMatch && !(match.line ?? match.group ?? match.square)) {
    yield conflict(["match"], "match is empty. Give it a line, a group or a square");
  }
  // Only a gravity map can loop.
  const loop = layout.geometry.bentPath && streamsOf(layout, throughHoles).loop;
  if (loop) yield loop;
  yield* boardConflicts(layout, settings);
  yield* windingProblems(layout, settings);
}

/** A clean copy of the settings. Throws `bad-argument` if one is wrong, or cannot work on this board. */
export function checkSettings(layout: Grid, given: BoardSettings): BoardSettings {
  const settings = readJson(given, "bad-argument", "options") as unknown as BoardSettings;
  const schema = fields({}, boardFields());
  const wrong = problemsOf(schema, settings, "options");
  const problems = wrong.length > 0 ? wrong : Array.from(conflictsOf(layout, settings));
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
  return settings;
}
