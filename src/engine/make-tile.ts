// Makes tiles from what their kinds say.
import { checkInteger, quote, TilefallError } from "../core/errors.js";
import { readJson } from "../core/json.js";
import { unknownName } from "../core/suggest.js";
import type { Tile } from "../core/types.js";
import type { TileSpec } from "./level.js";
import type { Kind, TileChange } from "./mechanic.js";
import { kindOf, type Catalog } from "./rules.js";

/** Says what is wrong with a tile that is asked for. */
export function specProblem(catalog: Catalog, { kind: name, hits, data }: TileSpec): string | undefined {
  if (name !== "plain" && !catalog.kinds.has(name)) return unknownName("kind", name, catalog.kinds.keys());
  const kind = kindOf(catalog, { kind: name });
  const most = kind.maxHits ?? 1;
  if (hits !== undefined && !(Number.isInteger(hits) && hits >= 1 && hits <= most)) {
    return `${name} takes ${most > 1 ? `1 to ${most} hits` : "one hit"}, but hits is ${quote(hits)}`;
  }
  const problem = kind.checkData?.(data ?? kind.data);
  if (problem !== undefined) return `${name}: ${problem}`;
  for (const supplied of kind.supplies?.(data ?? kind.data) ?? []) {
    const { layer, fixed } = kindOf(catalog, supplied);
    if (kind.feed && (layer !== "piece" || fixed)) return `${name} cannot supply ${supplied.kind}, which does not fall`;
    const inner = kind.feed && specProblem(catalog, supplied);
    if (inner !== undefined) return `${name}: ${inner}`;
  }
  return undefined;
}

function fieldsOf(
  kind: Kind,
  { kind: name, hits, data }: TileSpec,
  color: number | null,
  inert?: boolean,
): Omit<Tile, "id"> {
  const json = data ?? kind.data;
  return {
    kind: name,
    color,
    ...(kind.maxHits !== undefined && { hits: hits ?? 1 }),
    ...(kind.fixed && { fixed: true as const }),
    ...(inert && { inert: true as const }),
    ...(json !== undefined && { data: readJson(json, "bad-argument", "data") }),
  };
}

function checkedKind(catalog: Catalog, spec: TileSpec): Kind {
  const problem = specProblem(catalog, spec);
  if (problem !== undefined) throw new TilefallError("bad-argument", problem);
  return kindOf(catalog, spec);
}

/** A tile but for its id. `color` is asked only if the kind has one. */
export function makeTile(catalog: Catalog, spec: TileSpec, color: () => number | null): Omit<Tile, "id"> {
  const kind = checkedKind(catalog, spec);
  return fieldsOf(kind, spec, kind.colored ? color() : null, kind.inert);
}

/** A tile after a change. Of its old self, a new kind keeps only the id and the color. */
export function changeTile(catalog: Catalog, colors: number, tile: Tile, change: TileChange): Tile {
  const isNew = change.kind !== undefined && change.kind !== tile.kind;
  const spec = { ...(!isNew && tile), ...change, kind: change.kind ?? tile.kind };
  const kind = checkedKind(catalog, spec);
  if (kind.layer !== kindOf(catalog, tile).layer) {
    throw new TilefallError("bad-argument", `${tile.kind} cannot become ${spec.kind}, which is on another layer`);
  }
  const color = kind.colored ? (change.color ?? tile.color) : null;
  if (color !== null) checkInteger("color", color, 0, colors - 1);
  return { id: tile.id, ...fieldsOf(kind, spec, color, spec.inert ?? kind.inert) };
}
