// Makes tiles from what their kinds say.
import type { TileSpec } from "../../api/level.js";
import type { Kind, TileChange } from "../../api/mechanic.js";
import { sizeSchema } from "../../board/schemas.js";
import { checkInteger, TilefallError } from "../../core/errors.js";
import { readJson } from "../../core/json.js";
import { NONE } from "../../core/none.js";
import { flawOf, whole } from "../../core/schema.js";
import type { Tile } from "../../core/types.js";
import { kindOf, type Catalog } from "../../kernel/contracts/catalog.js";
import { type Spec } from "../../kernel/contracts/tiles.js";
import { fallingProblem, kindlessProblem } from "../../kernel/plain-tiles.js";
import { guard } from "./guard.js";

/** A tile in the making. */
type TileDraft = { -readonly [Field in keyof Omit<Tile, "id">]: Tile[Field] };

const NO_SIZE = "only a fixed piece with no color, or a ground tile, has a size";

function sizeFlaw({ level }: Catalog, { layer, fixed, colored }: Kind, size: Tile["size"]): string | undefined {
  if (size === undefined) return undefined;
  if (layer !== "ground" && !(layer === "piece" && fixed && !colored)) return NO_SIZE;
  return level.tiling && level.tiling !== "square" ? 'size needs tiling "square"' : flawOf(sizeSchema(), size, "size");
}

/**
 * Says what is wrong with a tile that is asked for.
 *
 * @param within - The data that is being checked already, so that a kind whose data asks for itself ends the descent.
 */
export function specProblem(
  catalog: Catalog,
  { kind: name, hits, size, data }: Spec,
  within: readonly unknown[] = NONE,
): string | undefined {
  const found = catalog.kinds.get(name);
  if (!found) return kindlessProblem(catalog, { kind: name }) ?? (size && `plain: ${NO_SIZE}`);
  const { maxHits = 1, checkData, feed, supplies } = found.item;
  const json = data ?? found.item.data;
  const count = hits ?? found.item.hits ?? 1;
  const checkTile = (inner: TileSpec): string | undefined =>
    within.includes(json)
      ? undefined
      : (specProblem(catalog, inner, [...within, json]) ??
        colorProblem(catalog, inner) ??
        ((inner.size ?? kindOf(catalog, inner).size) && `${inner.kind} must have no size here`));
  const problem = guard(
    found.owner,
    () =>
      (count === 1 ? undefined : flawOf(whole(1, maxHits), count, "hits")) ??
      sizeFlaw(catalog, found.item, size ?? found.item.size) ??
      checkData?.(json, { level: catalog.level, checkTile }) ??
      (feed &&
        supplies?.(json)
          .map((fed) => pieceProblem(catalog, fed) ?? colorProblem(catalog, fed))
          .find(Boolean)),
  );
  return problem && `${name}: ${problem}`;
}

/** Says what is wrong with the color that a level asks a tile to have. */
export function colorProblem(catalog: Catalog, spec: TileSpec): string | undefined {
  if (spec.color === undefined) return undefined;
  if (!kindOf(catalog, spec).colored) return `${spec.kind} has no color. Leave it out`;
  return flawOf(whole(0, catalog.level.colors - 1), spec.color, "color");
}

/** As `specProblem`, for a tile that must be a piece that falls. */
export function pieceProblem(catalog: Catalog, spec: TileSpec): string | undefined {
  return fallingProblem(catalog, spec) ?? specProblem(catalog, spec);
}

function fieldsOf(
  kind: Kind,
  { kind: name, hits, data }: Spec,
  color: number | null,
  inert: boolean | undefined,
  size: Tile["size"],
): Omit<Tile, "id"> {
  const json = data ?? kind.data;
  const tile: TileDraft = { kind: name, color };
  if (kind.maxHits !== undefined) tile.hits = hits ?? kind.hits ?? 1;
  if (kind.fixed) tile.fixed = true;
  if (inert) tile.inert = true;
  if (kind.wild && color === null) tile.wild = true;
  if (size && size.width * size.height > 1) tile.size = { width: size.width, height: size.height };
  if (json !== undefined) tile.data = readJson(json, "bad-argument", "data");
  return tile;
}

function checkedKind(catalog: Catalog, spec: Spec): Kind {
  const problem = specProblem(catalog, spec);
  if (problem !== undefined) throw new TilefallError("bad-argument", problem);
  return kindOf(catalog, spec);
}

/** A tile but for its id. `color` is asked only if the kind has one, and the spec leaves it open. */
export function makeTile(catalog: Catalog, spec: Spec, color: () => number | null): Omit<Tile, "id"> {
  const kind = checkedKind(catalog, spec);
  const own = kind.colored ? (spec.color ?? color()) : null;
  if (own !== null) checkInteger("color", own, 0, catalog.level.colors - 1);
  return fieldsOf(kind, spec, own, kind.inert, spec.size ?? kind.size);
}

/** A tile after a change. Of its old self, a new kind keeps only the id, the color and the size. */
export function changeTile(catalog: Catalog, tile: Tile, change: TileChange): Tile {
  const isNew = change.kind !== undefined && change.kind !== tile.kind;
  const spec = { ...(!isNew && tile), ...change, kind: change.kind ?? tile.kind, size: tile.size };
  const kind = checkedKind(catalog, spec);
  if (kind.layer !== kindOf(catalog, tile).layer) {
    throw new TilefallError("bad-argument", `${spec.kind} is on another layer`);
  }
  const color = kind.colored ? (change.color ?? tile.color) : null;
  if (color !== null) checkInteger("color", color, 0, catalog.level.colors - 1);
  return { id: tile.id, ...fieldsOf(kind, spec, color, spec.inert ?? kind.inert, tile.size) };
}
