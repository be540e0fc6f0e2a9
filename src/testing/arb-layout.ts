import * as fc from "fast-check";
import type { Cell } from "../core/types.js";
import type { Goal, LayerMap, Level, TileSpec } from "../engine/level.js";
import type { Kind } from "../engine/mechanic.js";
import { builtInMechanics } from "../mechanics/index.js";

/** Where things are on a board. Places are numbers that wrap around it, so the size can shrink by itself. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly written: readonly (readonly [place: number, mark: string])[];
  readonly tiles: readonly { readonly spec: TileSpec; readonly places: readonly number[]; readonly goal: boolean }[];
  readonly portals: readonly (readonly [from: number, to: number])[];
  readonly goals: readonly Goal[];
}

export const builtInKinds = (): Map<string, Kind> =>
  new Map(builtInMechanics.flatMap((mechanic) => Object.entries(mechanic.kinds ?? {})));

function arbSpec(): fc.Arbitrary<TileSpec> {
  const kinds = fc.subarray(["ingredient", "crate", "countdown", "bomb", "stripedRow"], { minLength: 1, maxLength: 2 });
  const spawns = fc.tuple(kinds, fc.constantFrom(1, 0.5, 0.1));
  const hits = fc.tuple(fc.constantFrom("jelly", "icing", "crate", "lock"), fc.integer({ min: 1, max: 3 }));
  return fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...builtInKinds().keys()).map((kind) => ({ kind })) },
    { weight: 3, arbitrary: hits.map(([kind, count]) => ({ kind, hits: count })) },
    { weight: 1, arbitrary: fc.integer({ min: 1, max: 20 }).map((moves) => ({ kind: "countdown", data: { moves } })) },
    { weight: 1, arbitrary: spawns.map(([names, chance]) => ({ kind: "spawner", data: { kinds: names, chance } })) },
  );
}

export function arbLayout(): fc.Arbitrary<Layout> {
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
    goal: fc.constantFrom(false, false, false, true),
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
    goals: sometimes(goal, 2, 1),
  });
}

/** The level fields of a layout, below `emptyRows` more rows. No two tiles share a cell of one layer. */
export function drawLayout(layout: Layout, emptyRows: number): Partial<Level> {
  const { width, height, written, tiles, portals, goals } = layout;
  const wrap = (place: number): number => place % (width * height);
  const cellAt = (place: number): Cell => ({
    col: wrap(place) % width,
    row: emptyRows + Math.floor(wrap(place) / width),
  });
  const rowsOf = (markAt: (place: number) => string): string[] => [
    ...Array<string>(emptyRows).fill(".".repeat(width)),
    ...Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => markAt(row * width + col)).join(""),
    ),
  ];
  const marks = new Map(written.map(([place, mark]) => [wrap(place), mark]));

  const kinds = builtInKinds();
  const taken = new Set<string>();
  const layers: LayerMap[] = [];
  const allGoals = [...goals];
  for (const { spec, places, goal } of tiles) {
    const layer = kinds.get(spec.kind)?.layer ?? "piece";
    const free = places.map(wrap).filter((place) => !marks.has(place) && !taken.has(`${layer} ${place}`));
    if (free.length === 0) continue;
    for (const place of free) taken.add(`${layer} ${place}`);
    layers.push({ rows: rowsOf((place) => (free.includes(place) ? "x" : ".")), legend: { x: spec } });
    if (goal && layer !== "fixture") allGoals.push({ kind: spec.kind });
  }

  // A drop game needs room to drop into, so only the cells that a layer needs are dealt.
  const markAt = (place: number): string =>
    marks.get(place) ?? (emptyRows === 0 || taken.has(`piece ${place}`) || taken.has(`cover ${place}`) ? "?" : ".");
  const isBare = marks.size === 0 && (emptyRows === 0 || layers.length === 0);
  return {
    board: isBare ? { width, height: emptyRows + height } : rowsOf(markAt),
    ...(layers.length > 0 && { layers }),
    ...(allGoals.length > 0 && { goals: allGoals }),
    ...(portals.length > 0 && { portals: portals.map(([from, to]) => ({ from: cellAt(from), to: cellAt(to) })) }),
  };
}
