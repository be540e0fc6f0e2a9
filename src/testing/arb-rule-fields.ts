// The fields of random levels that do not depend on the board.
import * as fc from "fast-check";
import type { Level } from "../api/level.js";
import { fullKit } from "../levels/built-in.js";
import { colorLetter } from "./arb-board.js";
import { builtInKinds } from "./arb-layout.js";
import { ARB_INPUTS } from "./arb-move.js";

const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

const FIGURES = ["line", "row", "column", "cross", "square", "group"];

const SCRIPTED_BOOSTERS = [
  { type: "booster", name: "shuffle" },
  { type: "booster", name: "hammer", at: { col: 1, row: 2 } },
];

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

export function arbRuleFields(): fc.Arbitrary<Partial<Level>> {
  const special = fc.constantFrom(
    ...Array.from(builtInKinds())
      .filter(([, kind]) => kind.fire)
      .map(([name]) => name),
  );
  const rule = fc.record(
    { figure: fc.constantFrom(...FIGURES), size: between(3, 6), kind: fc.oneof(special, fc.tuple(special, special)) },
    { requiredKeys: ["figure", "kind"] },
  );
  const piece = fc.array(fc.nat(1).map(colorLetter), { minLength: 4, maxLength: 4 });
  const match = {
    line: between(2, 5),
    group: between(2, 5),
    square: between(2, 3),
    diagonal: fc.boolean(),
    merge: fc.boolean(),
  };
  const ticks = between(0, 20);
  const arbPace = fc.record(
    { move: ticks, clear: ticks, blast: ticks, hover: ticks, fall: ticks },
    { requiredKeys: [] },
  );
  const arbTimedRise = fc.record({ ticks: between(20, 300), stop: between(0, 60) }, { requiredKeys: ["ticks"] });
  return someOf({
    stage: between(1, 12),
    colors: between(1, 7),
    weights: fc.array(fc.constantFrom(1, 1, 2, 5, 0.5, 0), { minLength: 7, maxLength: 7 }),
    input: fc.constantFrom(...Object.keys(ARB_INPUTS)),
    match: fc.record(match, { requiredKeys: [] }),
    clears: fc.constantFrom("all", "one"),
    specials: fc.array(rule, { maxLength: 4 }),
    tapSpecials: fc.boolean(),
    finale: fc.array(special, { maxLength: 2 }),
    stars: between(0, 500).map((first) => [first, first + 500, first + 2000]),
    mustMatch: fc.boolean(),
    refill: fc.boolean(),
    compress: fc.boolean(),
    throughHoles: fc.boolean(),
    slide: fc.boolean(),
    whenStuck: fc.constantFrom("end", "shuffle"),
    scoring: fc.constantFrom(...fullKit().parts.flatMap(({ scoring = {} }) => Object.keys(scoring))),
    moves: fc.option(between(1, 20)),
    target: fc.option(between(1, 3000)),
    piece: fc.constantFrom("quad", "pair", "capsule", "column"),
    pieces: fc.array(
      piece.map((tiles) => tiles.join("")),
      { maxLength: 4 },
    ),
    pace: fc.oneof(fc.constant(true), arbPace),
    time: between(1, 2000),
    rise: fc.option(fc.oneof(fc.record({ every: between(1, 5) }), arbTimedRise)),
    hiddenRows: between(0, 2),
    pieceSpecial: fc.record({ kind: fc.oneof(fc.constant("chainBlock"), special), every: between(1, 3) }),
    clock: fc.option(arbClock()),
    script: fc.array(fc.constantFrom(...SCRIPTED_BOOSTERS), { maxLength: 2 }),
  });
}

function arbClock(): fc.Arbitrary<NonNullable<Level["clock"]>> {
  const fallTicks = between(1, 60);
  const speeds = fc
    .uniqueArray(fc.record({ after: between(0, 20), fallTicks }), { selector: ({ after }) => after, maxLength: 3 })
    .map((unsorted) => unsorted.sort((a, b) => a.after - b.after));
  return fc.record(
    { fallTicks, sweepTicks: fc.oneof(between(1, 20), fc.constant(0)), lockTicks: between(1, 40), speeds },
    { requiredKeys: ["fallTicks", "sweepTicks"] },
  );
}
