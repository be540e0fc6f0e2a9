// The one validator of a level's fields. The published JSON Schema is generated from it.
import * as v from "valibot";
import { MAX_COLORS, MAX_SIDE } from "../core/board.js";
import { FIGURE_SIZES } from "../engine/figures.js";
import { fields, list, must, oneOf, text, whole } from "../engine/schema.js";
import { presetNames } from "./presets.js";

export const RULES_VERSION = 1;
export const MAX_STAGE = 10_000;

export function levelSchema(): v.GenericSchema {
  const { optional, nullable } = v;
  const flag = optional(v.boolean(must("true or false")));
  const string = v.string(must("a string"));
  const strings = (expected: string): v.GenericSchema => v.union([string, v.array(string)], must(expected));
  const cells = must(`a whole number from 1 to ${MAX_SIDE}`);
  const side = v.pipe(
    v.number(cells),
    v.integer(cells),
    v.minValue(1, cells),
    v.maxValue(MAX_SIDE, `is too large: the most is ${MAX_SIDE}`),
  );
  const cell = fields({ col: whole(0, MAX_SIDE - 1), row: whole(0, MAX_SIDE - 1) });
  const weight = must("a number from 0 to 1000000000");
  const tile = fields({ kind: text(), hits: optional(whole(1, 1000)), data: optional(v.unknown()) });
  const upToRules = (issue: v.BaseIssue<unknown>): string =>
    `${must(String(RULES_VERSION))(issue)}. A level with later rules needs a newer tilefall`;

  return fields({
    $schema: optional(string),
    name: optional(text(1000)),
    preset: oneOf("preset", presetNames),
    rules: optional(v.literal(RULES_VERSION, upToRules)),
    stage: optional(whole(1, MAX_STAGE)),
    board: optional(
      v.union(
        [string, v.array(string), fields({ width: side, height: side })],
        must("{ width, height }, or rows in the notation"),
      ),
    ),
    colors: optional(whole(1, MAX_COLORS)),
    weights: optional(nullable(list(v.pipe(v.number(weight), v.minValue(0, weight), v.maxValue(1e9, weight)), 1000))),
    input: optional(oneOf("input", ["swap", "tap", "shift", "rotate", "drop"])),
    match: optional(
      fields({ line: optional(whole(2, MAX_SIDE)), group: optional(whole(2, 1000)), square: optional(whole(2, 8)) }),
    ),
    clears: optional(oneOf("value", ["all", "one"])),
    specials: optional(
      list(
        fields({
          figure: oneOf("figure", Object.keys(FIGURE_SIZES)),
          size: optional(whole(2, 1000)),
          kind: strings("a kind or a list of kinds"),
        }),
        100,
      ),
    ),
    mustMatch: flag,
    refill: flag,
    compress: flag,
    throughHoles: flag,
    slide: flag,
    whenStuck: optional(oneOf("value", ["end", "shuffle"])),
    scoring: optional(text()),
    moves: optional(nullable(whole(1, 1e9))),
    target: optional(nullable(whole(0, 1e15))),
    goals: optional(
      list(
        fields({ kind: optional(text()), color: optional(whole(0, MAX_COLORS - 1)), count: optional(whole(1, 1e9)) }),
        100,
      ),
    ),
    layers: optional(
      list(
        fields({ rows: strings("a string or a list of strings"), legend: v.record(string, tile, must("an object")) }),
        256,
      ),
    ),
    portals: optional(list(fields({ from: cell, to: cell }), 1000)),
    mechanics: optional(list(text(), 100)),
    pieces: optional(list(text(), 10_000)),
    clock: optional(nullable(fields({ fallTicks: whole(1, 1e9), sweepTicks: whole(1, 1e9) }))),
  });
}
