// Makes tiles from what their kinds say.
import { checkInteger, TilefallError } from "../core/errors.js";
import { readJson } from "../core/json.js";
import { unknownName } from "../core/suggest.js";
import type { Tile } from "../core/types.js";
import { guard } from "./hooks.js";
import type { TileSpec } from "./level.js";
import type { Kind, TileChange } from "./mechanic.js";
import { kindOf, type Catalog } from "./rules.js";
import { problemsOf, whole } from "./schema.js";

/** Says what is wrong with a tile that is asked for. */
export function specProblem(catalog: Catalog, { kind: name, hits, data }: TileSpec): string | undefined {
  const found = catalog.kinds.get(name);
  if (!found) return name === "plain" ? undefined : unknownName("kind", name, catalog.kinds.keys());
  const { maxHits = 1, checkData, feed, supplies } = found.part;
  const json = data ?? found.part.data;
  const problem = guard(
    found.owner,
    () =>
      problemsOf(whole(1, maxHits), hits ?? 1, "hits")[0] ??
      checkData?.(json) ??
      (feed &&
        supplies?.(json)
          .map((fed) => pieceProblem(catalog, fed))
          .find(Boolean)),
  );
  return problem && `${name}: ${problem}`;
}

/** As `specProblem`, for a tile that must be a piece that falls. */
export function pieceProblem(catalog: Catalog, spec: TileSpec): string | undefined {
  const { layer, fixed } = kindOf(catalog, spec);
  return layer !== "piece" || fixed ? `${spec.kind} is not a piece that falls` : specProblem(catalog, spec);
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
    throw new TilefallError("bad-argument", `${spec.kind} is on another layer`);
  }
  const color = kind.colored ? (change.color ?? tile.color) : null;
  if (color !== null) checkInteger("color", color, 0, colors - 1);
  return { id: tile.id, ...fieldsOf(kind, spec, color, spec.inert ?? kind.inert) };
}
