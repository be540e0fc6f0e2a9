// What each field of a level may be. The validator reads this schema, and the package publishes it for editors.
import { MAX_COLORS, MAX_SIDE } from "../core/board.js";
import { FIGURE_SIZES } from "../engine/figures.js";
import { anything, either, fields, flag, list, oneOf, record, text, whole, type Schema } from "../engine/schema.js";
import { presets } from "./presets.js";

export const RULES_VERSION = 1;
export const MAX_STAGE = 10_000;

export function levelSchema(): Schema {
  const string = text(1e6);
  const strings = either(string, list(string, 1000));
  const side: Schema = { ...whole(1, MAX_SIDE), isLimit: true };
  const cell = fields({ col: whole(0, MAX_SIDE - 1), row: whole(0, MAX_SIDE - 1) });
  const count = whole(1, 1e9);
  const size = whole(2, 1000);
  const tile = fields({ kind: text() }, { hits: count, data: anything });

  return fields(
    { preset: oneOf(...Object.keys(presets)) },
    {
      $schema: string,
      name: text(1000),
      rules: oneOf(RULES_VERSION),
      stage: whole(1, MAX_STAGE),
      board: either(strings, fields({ width: side, height: side })),
      colors: whole(1, MAX_COLORS),
      weights: either(list({ type: ["number"], minimum: 0, maximum: 1e9 })),
      input: oneOf("swap", "tap", "shift", "rotate", "drop"),
      match: fields({}, { line: whole(2, MAX_SIDE), group: size, square: whole(2, 8) }),
      clears: oneOf("all", "one"),
      specials: list(fields({ figure: oneOf(...Object.keys(FIGURE_SIZES)), kind: strings }, { size })),
      mustMatch: flag,
      refill: flag,
      compress: flag,
      throughHoles: flag,
      slide: flag,
      whenStuck: oneOf("end", "shuffle"),
      scoring: text(),
      moves: either(count),
      target: either(whole(0, 1e15)),
      goals: list(fields({}, { kind: text(), color: whole(0, MAX_COLORS - 1), count })),
      layers: list(fields({ rows: strings, legend: record(tile) }), 256),
      portals: list(fields({ from: cell, to: cell }), 1000),
      mechanics: list(text()),
      pieces: list(text(), 10_000),
      clock: either(fields({ fallTicks: count, sweepTicks: count })),
    },
  );
}
