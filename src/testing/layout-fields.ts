import type { LayerMap, Level, OwnKind, TileSpec } from "../api/level.js";
import type { Cell } from "../core/types.js";
import { builtInKinds, type RandomLayout } from "./arb-layout.js";
import { terrainFields } from "./arb-terrain.js";

/** The room that a player needs to add pieces. */
export interface FreeSpace {
  /** Empty rows around the layout. */
  readonly above?: number;
  readonly below?: number;
  /** Only the cells that a layer needs are dealt. */
  readonly isSparse?: boolean;
}

/** The level fields of a layout. No two tiles share a cell of one layer. */
export function layoutFields(
  layout: RandomLayout,
  { above = 0, below = 0, isSparse = false }: FreeSpace,
): Partial<Level> {
  const { width, height, written, tiles, portals, goals } = layout;
  const wrap = (place: number): number => place % (width * height);
  const cellAt = (place: number): Cell => ({
    col: wrap(place) % width,
    row: above + Math.floor(wrap(place) / width),
  });
  const emptyRows = (count: number): string[] => Array<string>(count).fill(".".repeat(width));
  const rowsOf = (markAt: (place: number) => string): string[] => [
    ...emptyRows(above),
    ...Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, col) => markAt(row * width + col)).join(""),
    ),
    ...emptyRows(below),
  ];
  const marks = new Map(written.map(([place, mark]) => [wrap(place), mark]));

  const kinds = builtInKinds();
  const taken = new Set<string>();
  const layers: LayerMap[] = [];
  const allGoals = [...goals];
  const ownKinds: Record<string, OwnKind> = {};
  const take = (layer: string, place: number, { width: across, height: down } = { width: 1, height: 1 }): boolean => {
    const covered = Array.from(
      { length: across * down },
      (_, n) => place + (n % across) + width * Math.floor(n / across),
    );
    const isFree = (other: number): boolean =>
      other < width * height && !marks.has(other) && !taken.has(`${layer} ${other}`);
    const fits = (place % width) + across <= width && covered.every(isFree);
    if (fits) for (const other of covered) taken.add(`${layer} ${other}`);
    return fits;
  };
  const mapOf = (places: readonly number[], spec: TileSpec): LayerMap => ({
    rows: rowsOf((place) => (places.includes(place) ? "x" : ".")),
    legend: { x: spec },
  });
  for (const { spec, places, hasGoal, hasPick, isOwnKind } of tiles) {
    const { layer = "piece", countsWhenHit } = kinds.get(spec.kind) ?? {};
    // What lies in the ground needs a floor over it.
    const free = places
      .map(wrap)
      .filter((place) => take(layer, place, spec.size) && (layer !== "ground" || take("floor", place)));
    if (free.length === 0) continue;
    const { kind: like, ...defaults } = spec;
    const kind = isOwnKind ? `own${layers.length}` : like;
    if (isOwnKind) ownKinds[kind] = { like, ...defaults };
    layers.push({
      ...mapOf(free, isOwnKind ? { kind } : spec),
      ...(hasPick && { pick: Math.max(free.length - 1, 1) }),
    });
    if (layer === "ground") layers.push(mapOf(free, { kind: "jelly" }));
    if (hasGoal && layer !== "fixture") allGoals.push(countsWhenHit ? { kind, count: 5 } : { kind });
  }
  const inlets = layout.inlets.filter((place) => marks.get(wrap(place)) !== "#").map(cellAt);

  const markAt = (place: number): string =>
    marks.get(place) ?? (!isSparse || taken.has(`piece ${place}`) || taken.has(`cover ${place}`) ? "?" : ".");
  const isBare = marks.size === 0 && ((!isSparse && below === 0) || layers.length === 0);
  return {
    board: isBare ? { width, height: above + height + below } : rowsOf(markAt),
    ...(layout.terrain && above + below === 0 && terrainFields(layout.terrain, width, height)),
    ...(Object.keys(ownKinds).length > 0 && { kinds: ownKinds }),
    ...(layers.length > 0 && { layers }),
    ...(inlets.length > 0 && { inlets }),
    ...(allGoals.length > 0 && { goals: allGoals }),
    ...(portals.length > 0 && { portals: portals.map(([from, to]) => ({ from: cellAt(from), to: cellAt(to) })) }),
  };
}
