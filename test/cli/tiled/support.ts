import { importMap } from "../../../src/cli/tiled/import-map.js";
import { readMap } from "../../../src/cli/tiled/map.js";
import { folder } from "../support.js";

const TYPES = { number: "int", boolean: "bool", string: "string", object: "class" };

export const properties = (values: object) =>
  Object.entries(values).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));

export const tile = (type: string, values: object = {}, more: object = {}) => ({
  type,
  properties: properties(values),
  ...more,
});

/** The tiles that the rows of `layer` can name, beside `x`, `y` and `z`, which a test brings. */
const TILES = {
  "?": tile("cell"),
  _: tile("empty"),
  A: tile("plain", { color: 0 }),
  B: tile("plain", { color: 1 }),
  j: tile("jelly"),
  i: tile("icing", { hits: 3 }),
  l: tile("lock"),
  s: tile("stripedRow"),
};
const SIGNS = [".", ...Object.keys(TILES), "x", "y", "z"];

export const tileset = (...own: object[]) => ({
  name: "tiles",
  tilecount: 20,
  tileheight: 32,
  tiles: [...Object.values(TILES), ...own].map((entry, id) => ({ id, ...entry })),
});

/** Rows that are left out, and the ends of short ones, have no tiles. */
export function layer(name: string, rows: string, more: object = {}) {
  const signs = Array.from({ length: 16 }, (_, cell) => rows.split("/")[cell >> 2]?.[cell & 3] ?? ".");
  return { type: "tilelayer", name, width: 4, height: 4, data: signs.map((sign) => SIGNS.indexOf(sign)), ...more };
}

export const CELLS = layer("cells", "????/????/????/????");

/** A map of 4×4 cells. */
export function mapOf({ fields = {}, tiles = [], ...more } = {}) {
  return {
    ...{ type: "map", orientation: "orthogonal", width: 4, height: 4, tilewidth: 32, tileheight: 32 },
    properties: properties({ preset: "saga", ...fields }),
    tilesets: [{ firstgid: 1, ...tileset(...tiles) }],
    layers: [CELLS],
    ...more,
  };
}

/** What comes of a map's file. A file that is refused throws. */
export function importFile(path: string, mechanics = []) {
  const findings = { problems: new Set<string>(), warnings: new Set<string>() };
  const level = importMap(readMap(path), path, mechanics, findings);
  return { level, problems: [...findings.problems], warnings: [...findings.warnings] };
}

export const imported = (map: Record<string, unknown>, files: object = {}) =>
  importFile(folder({ "maps/map.tmj": mapOf(map), ...files }).path("maps/map.tmj"));
