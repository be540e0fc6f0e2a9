// Finds the tile that a global id stands for, in a map's embedded and external tilesets.
import { basename, dirname, isAbsolute, join } from "node:path";
import { quote } from "../../core/errors.js";
import { isList } from "../../core/json.js";
import { either, list, record, text, whole } from "../../core/schema.js";
import { Failure, toFailure } from "../failure.js";
import { checkShape, having, pixels, readDocument, typeOf } from "./document.js";
import type { TiledMap } from "./map.js";
import { propertiesSchema, type Properties } from "./properties.js";

export interface TiledTile {
  /** As messages call it: `tile 4 of "blockers"`. */
  readonly title: string;
  /** Empty if it has none. */
  readonly className: string;
  readonly properties?: Properties;
  /** How many rows its picture reaches above its cell, since Tiled draws a tile from its bottom-left corner. */
  readonly rowsAbove: number;
}

interface TileEntry {
  readonly id?: number;
  /** Tiled 1.9 writes `class`, and the releases before and after it `type`. */
  readonly type?: string;
  readonly class?: string;
  readonly properties?: Properties;
  /** In a collection of images: the height of its part of the image, and that of the image. */
  readonly height?: number;
  readonly imageheight?: number;
}

interface Tileset {
  readonly name?: string;
  readonly tilecount?: number;
  readonly tileheight?: number;
  readonly tileoffset?: { readonly y: number };
  readonly tilerendersize?: string;
  /** Before Tiled 1.2 they are keyed by their ids, and their properties are kept apart. */
  readonly tiles?: readonly TileEntry[] | Readonly<Record<string, TileEntry>>;
  readonly tileproperties?: Readonly<Record<string, Properties>>;
}

const ENTRY = {
  type: text(1000),
  class: text(1000),
  properties: propertiesSchema,
  height: pixels(),
  imageheight: pixels(),
};
const TILESET = having(
  {},
  {
    name: text(1000),
    tilecount: whole(0),
    tileheight: pixels(),
    tileoffset: having({ y: pixels() }),
    tiles: either(list(having({ id: whole(0) }, ENTRY), 1e6), record(having({}, ENTRY))),
    tileproperties: record(propertiesSchema),
  },
);

const besideMap = (mapPath: string, source: string): string =>
  isAbsolute(source) ? source : join(dirname(mapPath), source);

export const tilesetFiles = (map: TiledMap, path: string): string[] =>
  map.tilesets.flatMap(({ source }) => (source === undefined ? [] : besideMap(path, source)));

function readExternal(file: string, mapPath: string): Tileset {
  try {
    const document = readDocument(file, "tileset");
    if (typeOf(document) !== "tileset") throw new Failure(`${file}: this is not a tileset of Tiled`);
    checkShape(TILESET, document, file);
    return { name: basename(file), ...(document as Tileset) };
  } catch (error) {
    throw new Failure(toFailure(error).problems.map((problem) => `${mapPath}: its tileset: ${problem}`));
  }
}

function tilesOf(tileset: Tileset, map: TiledMap): (id: number) => TiledTile | undefined {
  const { name = "", tilecount = Infinity, tiles = [], tileoffset, tileproperties } = tileset;
  const entries = new Map(
    isList(tiles)
      ? tiles.map((entry) => [entry.id, entry])
      : Object.entries(tiles).map(([id, entry]) => [Number(id), entry]),
  );
  return (id) => {
    // A collection of images keeps its ids when a tile is removed, so they may pass its count.
    const entry = entries.get(id) ?? (id < tilecount ? {} : undefined);
    if (!entry) return undefined;
    const cell = map.tileheight ?? Infinity;
    const picture =
      tileset.tilerendersize === "grid" ? cell : (entry.height ?? entry.imageheight ?? tileset.tileheight);
    return {
      title: `tile ${id} of ${quote(name)}`,
      className: [entry.class, entry.type].find(Boolean)?.trim() ?? "",
      properties: entry.properties ?? tileproperties?.[id],
      rowsAbove: Math.max(0, Math.round(((picture ?? 0) - (tileoffset?.y ?? 0)) / cell - 1)),
    };
  };
}

/** A tileset is opened when one of its tiles is first asked for, so one that the level has no use for may be XML or gone. */
export function tileFinder(map: TiledMap, path: string): (gid: number) => TiledTile | undefined {
  const opened = new Map<object, ReturnType<typeof tilesOf>>();
  const latestFirst = [...map.tilesets].sort((a, b) => b.firstgid - a.firstgid);
  const open = (link: TiledMap["tilesets"][number]): Tileset => {
    if (link.source !== undefined) return readExternal(besideMap(path, link.source), path);
    const place = `tilesets[${map.tilesets.indexOf(link)}]`;
    checkShape(TILESET, link, `${path}: ${place}`);
    return { name: place, ...(link as Tileset) };
  };
  return (gid) => {
    const link = latestFirst.find(({ firstgid }) => firstgid <= gid);
    if (!link) return undefined;
    const tiles = opened.get(link) ?? tilesOf(open(link), map);
    opened.set(link, tiles);
    return tiles(gid - link.firstgid);
  };
}
