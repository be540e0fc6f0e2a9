// What each field of a level may be. The validator reads this schema, and the package publishes it for editors.
import { MAX_COLORS, MAX_SIDE } from "../board/board.js";
import { weightsSchema } from "../board/palette.js";
import { anything, either, fields, list, oneOf, text, textOrList, whole, type Schema } from "../core/schema.js";
import { boardFields } from "../kernel/plain-board-rules.js";
import { MAX_STAGE, RULES_VERSION } from "./defaults.js";
import type { Kit } from "./kit.js";

export function levelSchema(kit: Kit): Schema {
  const side: Schema = { ...whole(1, MAX_SIDE), isLimit: true };
  const count = whole(1, 1e9);
  const optional: Record<string, Schema> = {
    $schema: text(1e6),
    name: text(1000),
    rules: whole(1, RULES_VERSION),
    stage: whole(1, MAX_STAGE),
    board: either(textOrList(), fields({ width: side, height: side })),
    input: oneOf(...Array.from(kit.inputs.keys())),
    ...boardFields(),
    weights: weightsSchema(),
    clears: oneOf("all", "one"),
    whenStuck: oneOf("end", "shuffle"),
    scoring: text(),
    moves: either(count),
    target: either(whole(0, 1e15)),
    goals: list(fields({}, { name: text(), loops: oneOf(true), kind: text(), color: whole(0, MAX_COLORS - 1), count })),
    meta: anything,
    mechanics: list(text()),
  };
  for (const part of kit.parts) Object.assign(optional, part.fields?.(optional));
  return fields({ preset: oneOf(...Array.from(kit.presets.keys())) }, optional);
}
