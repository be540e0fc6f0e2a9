import * as fc from "fast-check";
import type { TilefallError } from "../core/errors.js";
import type { Level } from "../engine/level.js";
import { ENTRY_ROWS } from "../engine/piece.js";
import { scoringRules } from "../engine/scoring.js";
import { createGame } from "../levels/create-game.js";
import { fillLevel } from "../levels/fill.js";
import { hasStages, presetNames } from "../levels/presets.js";
import { letter } from "./arb-board.js";
import { arbLayout, builtInKinds, drawLayout } from "./arb-layout.js";
import { viaJson } from "./expect.js";

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

const FIGURES = ["line", "row", "column", "cross", "square", "group"];

/** Each field is left to the preset more often than not, and shrinks toward that. */
function someOf(fields: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<Partial<Level>> {
  const entries = Object.entries(fields).map(([name, value]) =>
    fc.oneof(
      { withCrossShrink: true },
      { weight: 3, arbitrary: fc.constant({}) },
      { weight: 1, arbitrary: value.map((drawn) => ({ [name]: drawn })) },
    ),
  );
  return fc.tuple(...entries).map((parts) => Object.assign({}, ...parts) as Partial<Level>);
}

function arbRules(): fc.Arbitrary<Partial<Level>> {
  const special = fc.constantFrom(...[...builtInKinds()].filter(([, kind]) => kind.fire).map(([name]) => name));
  const rule = fc.record(
    { figure: fc.constantFrom(...FIGURES), size: between(3, 6), kind: fc.oneof(special, fc.tuple(special, special)) },
    { requiredKeys: ["figure", "kind"] },
  );
  const piece = fc.array(fc.nat(1).map(letter), { minLength: 4, maxLength: 4 });
  const match = { line: between(2, 5), group: between(2, 5), square: between(2, 3) };
  return someOf({
    stage: between(1, 12),
    colors: between(1, 7),
    weights: fc.array(fc.constantFrom(1, 1, 2, 5, 0.5, 0), { minLength: 7, maxLength: 7 }),
    input: fc.constantFrom("swap", "tap", "shift", "rotate", "drop"),
    match: fc.record(match, { requiredKeys: [] }),
    clears: fc.constantFrom("all", "one"),
    specials: fc.array(rule, { maxLength: 4 }),
    mustMatch: fc.boolean(),
    refill: fc.boolean(),
    compress: fc.boolean(),
    throughHoles: fc.boolean(),
    slide: fc.boolean(),
    whenStuck: fc.constantFrom("end", "shuffle"),
    scoring: fc.constantFrom(...Object.keys(scoringRules)),
    moves: fc.option(between(1, 20)),
    target: fc.option(between(1, 3000)),
    pieces: fc.array(
      piece.map((tiles) => `${tiles.slice(0, 2).join("")}/${tiles.slice(2).join("")}`),
      { maxLength: 4 },
    ),
    clock: fc.option(fc.record({ fallTicks: between(1, 60), sweepTicks: between(1, 20) })),
  });
}

/** Takes out the commonest conflicts, or drop games would be rare among the levels that are accepted. */
function reconcile(level: Level, drops: boolean): Level {
  const { preset, clock, input } = fillLevel({ preset: level.preset });
  const staged = hasStages(preset) ? level : { ...level, stage: undefined };
  if (!drops) return { ...staged, pieces: undefined, clock: clock ? null : undefined };
  return { ...staged, mustMatch: undefined, refill: input === "drop" ? undefined : false };
}

/** Free combinations of every field, each with a value of the right type. Some do not fit together. */
export function arbAnyLevel(): fc.Arbitrary<Level> {
  const parts = fc.tuple(fc.constantFrom(...presetNames), arbRules(), arbLayout(), fc.nat(4));
  return fc.noBias(parts).map(([preset, rules, layout, roughness]) => {
    const colors = rules.colors ?? (rules.weights ? 7 : undefined);
    const drawn = { preset, ...rules, colors, weights: rules.weights?.slice(0, colors) };
    const drops = (rules.input ?? fillLevel({ preset }).input) === "drop";
    const level = roughness === 4 ? drawn : reconcile(drawn, drops);
    return viaJson({ ...level, ...drawLayout(layout, drops ? ENTRY_ROWS : 0) });
  });
}

/**
 * Levels that `createGame` accepts and can deal: any preset, with free combinations of all fields, holes, written
 * tiles, every built-in kind, goals and portals. They shrink toward a bare preset on a small board.
 *
 * @example
 * ```ts
 * fc.assert(fc.property(arbLevel(), (level) => checkGame(createGame(level, [conveyor]), { runs: 3 })));
 * ```
 */
export function arbLevel(): fc.Arbitrary<Level> {
  return arbAnyLevel().filter(canDeal);
}

function canDeal(level: Level): boolean {
  try {
    const game = createGame(level);
    for (const seed of [0, 1, 2]) game.start(seed);
    return true;
  } catch (error) {
    if (["bad-level", "unplayable"].includes((error as TilefallError).code)) return false;
    throw error;
  }
}
