import * as fc from "fast-check";
import type { Goal, TileSpec } from "../api/level.js";
import type { Kind } from "../api/mechanic.js";
import type { Json } from "../core/types.js";
import { fullKit } from "../levels/built-in.js";
import { arbTerrain, type RandomTerrain } from "./arb-terrain.js";

/** One of a level's `layers`. */
interface RandomLayer {
  readonly spec: TileSpec;
  readonly places: readonly number[];
  readonly hasGoal: boolean;
  /** Whether the seed leaves one of the places out. */
  readonly hasPick: boolean;
  /** Whether the level wraps the spec in one of its own `kinds`. */
  readonly isOwnKind: boolean;
}

/** Where things are on a board. Places are numbers that wrap around it, so the size can shrink by itself. */
export interface RandomLayout {
  readonly width: number;
  readonly height: number;
  readonly written: readonly (readonly [place: number, mark: string])[];
  readonly tiles: readonly RandomLayer[];
  readonly inlets: readonly number[];
  readonly portals: readonly (readonly [from: number, to: number])[];
  readonly goals: readonly Goal[];
  readonly terrain: RandomTerrain | undefined;
}

export const builtInKinds = (): Map<string, Kind> =>
  new Map(fullKit().parts.flatMap(({ kinds = {} }) => Object.entries(kinds)));

/** Tiles that need data or a size. They name only the first two colors, which most levels have. */
function arbSpecWithData(): fc.Arbitrary<TileSpec> {
  const small = fc.integer({ min: 1, max: 3 });
  const size = fc.record({ width: small, height: small });
  const makes = fc.constantFrom("crate", "icing", "lock", "jelly", "bomb", "wild").map((kind) => ({ kind }));
  const kinds = fc.subarray(["ingredient", "crate", "wild", "fish"], { minLength: 1, maxLength: 2 });
  const script = fc.constantFrom("A", "ABAB");
  const of = (kind: string, data: fc.Arbitrary<Json>): fc.Arbitrary<TileSpec> =>
    data.map((each) => ({ kind, data: each }));
  return fc.oneof(
    fc.record({ kind: fc.constantFrom("icing", "mailbox", "buried", "chocolate", "stone"), size }),
    of("colorBox", fc.record({ color: fc.nat(1) })),
    of("generator", fc.record({ makes, every: small })),
    of("belt", fc.constantFrom("left", "right", "up", "down")),
    of("bomb", fc.record({ radius: small })),
    of("spawner", fc.record({ kinds, first: small, every: small, most: small, script }, { requiredKeys: ["kinds"] })),
  );
}

function arbSpec(): fc.Arbitrary<TileSpec> {
  const bare = Array.from(builtInKinds().keys()).filter((kind) => kind !== "colorBox" && kind !== "generator");
  const kinds = fc.subarray(["ingredient", "crate", "countdown", "bomb", "stripedRow"], { minLength: 1, maxLength: 2 });
  const spawns = fc.tuple(kinds, fc.constantFrom(1, 0.5, 0.1));
  const hits = fc.tuple(fc.constantFrom("jelly", "icing", "crate", "lock"), fc.integer({ min: 1, max: 3 }));
  return fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...bare).map((kind) => ({ kind })) },
    { weight: 5, arbitrary: arbSpecWithData() },
    { weight: 3, arbitrary: hits.map(([kind, count]) => ({ kind, hits: count })) },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: 20 }).map((moves) => ({ kind: "countdown", data: { moves } })) },
    { weight: 1, arbitrary: spawns.map(([names, chance]) => ({ kind: "spawner", data: { kinds: names, chance } })) },
  );
}

export function arbLayout(): fc.Arbitrary<RandomLayout> {
  const place = fc.nat(999);
  const side = fc.integer({ min: 3, max: 10 });
  const sometimes = <Item>(item: fc.Arbitrary<Item>, maxLength: number, weight: number): fc.Arbitrary<Item[]> =>
    fc.oneof(
      { withCrossShrink: true },
      { weight: 2, arbitrary: fc.constant<Item[]>([]) },
      { weight, arbitrary: fc.array(item, { maxLength }) },
    );
  const tile = fc.record({
    spec: arbSpec(),
    places: fc.array(place, { minLength: 1, maxLength: 4 }),
    hasGoal: fc.constantFrom(false, false, false, true),
    hasPick: fc.constantFrom(false, false, false, false, false, true),
    isOwnKind: fc.constantFrom(false, false, false, false, false, true),
  });
  const goal = fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 30 })).map(([color, count]) => ({ color, count }));
  const marks = sometimes(fc.tuple(place, fc.constantFrom("#", "#", "#", ".", "A", "B", "*")), 8, 3);
  const gaps = fc.array(fc.tuple(place, fc.constant(".")), { maxLength: 40, size: "max" });
  return fc.record({
    width: side,
    height: side,
    written: fc.oneof({ withCrossShrink: true }, { weight: 5, arbitrary: marks }, { weight: 1, arbitrary: gaps }),
    tiles: sometimes(tile, 7, 8),
    portals: sometimes(fc.tuple(place, place), 2, 1),
    inlets: fc.oneof(
      { withCrossShrink: true },
      { weight: 7, arbitrary: fc.constant([]) },
      { weight: 1, arbitrary: fc.array(fc.nat(19), { maxLength: 8 }) },
    ),
    goals: sometimes(goal, 2, 1),
    terrain: fc.oneof({ withCrossShrink: true }, fc.constant(undefined), arbTerrain()),
  });
}
