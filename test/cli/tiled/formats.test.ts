import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { folder } from "../support.js";
import { CELLS, imported, importFile, layer, properties, tile, tileset } from "./support.js";

const TOP = layer("top", ".j../..i./...B");
const LEVEL = {
  preset: "saga",
  board: ["????", "????", "???B", "????"],
  layers: [{ rows: [".j..", "..3.", "....", "...."], legend: { j: { kind: "jelly" }, 3: { kind: "icing", hits: 3 } } }],
};

const bytesOf = (gids: number[]) => Buffer.from(Uint32Array.from(gids).buffer);
const packed = (bytes: Buffer, compression?: string) => ({ ...TOP, data: bytes.toString("base64"), compression });
const flipped = (bits: number) => TOP.data.map((gid) => gid + bits * 0x10000000);
const group = (name: string, layers: object[], more = {}) => ({ type: "group", name, layers, ...more });
const withTop = (top: object) => ({ layers: [CELLS, top] });
const withTiles = (...tilesets: object[]) => ({ ...withTop(TOP), tilesets });
const { tiles } = tileset();

describe("a map gives the same level", () => {
  it.each([
    ["with plain layers", withTop(TOP)],
    ["in base64", withTop(packed(bytesOf(TOP.data), ""))],
    ["in zlib, with every flip", withTop(packed(deflateSync(bytesOf(flipped(15))), "zlib"))],
    ["in gzip", withTop(packed(gzipSync(bytesOf(TOP.data)), "gzip"))],
    ...[1, 2, 4, 8].map((bit) => [`with the flip bit ${bit}`, withTop({ ...TOP, data: flipped(bit) })] as const),
    ["with flips that are written as signed", withTop({ ...TOP, data: TOP.data.map((gid) => gid | 0x80000000) })],
    ["with an offset, and no size in pixels", { ...withTop({ ...TOP, offsetx: 4 }), tilewidth: undefined }],
    ["in groups within groups", withTop(group("a", [group("b", [TOP]), group("c", [])]))],
    ["with offsets that cancel", withTop(group("a", [{ ...TOP, offsetx: 35 }], { offsetx: -32 }))],
    [
      "with an ignored layer",
      { layers: [CELLS, TOP, layer("art", "xx", { properties: properties({ ignore: true }) })] },
    ],
    ["with an external tileset", withTiles({ firstgid: 1, source: "../art/tiles.tsj" })],
    ["with a tileset that it does not use", withTiles({ firstgid: 21, source: "gone.tsx" }, { firstgid: 1, tiles })],
    [
      "with two tilesets",
      withTiles({ firstgid: 1, tiles }, { firstgid: 6, tiles: [{ id: 0, ...tile("icing", { hits: 3 }) }] }),
    ],
    ["with images whose ids pass their count", withTiles({ firstgid: 1, tilecount: 2, tiles })],
    [
      "with the classes of Tiled 1.9",
      withTiles({ firstgid: 1, tiles: tiles.map(({ type, ...rest }) => ({ class: type, ...rest })) }),
    ],
    [
      "in the format of Tiled 1.1",
      {
        ...withTiles({
          firstgid: 1,
          tiles: Object.fromEntries(tiles.map(({ id, type }) => [id, { type }])),
          tileproperties: { 3: { color: 1 }, 5: { hits: "3" } },
        }),
        properties: { preset: "saga" },
      },
    ],
  ])("%s", (_, map) => {
    expect(imported(map, { "art/tiles.tsj": tileset() })).toEqual({ level: LEVEL, problems: [], warnings: [] });
  });
});

it.each([
  [{ infinite: true }, /turn Infinite off/],
  [withTop(packed(bytesOf(TOP.data), "zstd")), /layer "top".*"zstd".*Tile Layer Format/],
  [withTiles({ firstgid: 1, source: "tiles.tsx" }), /tiles\.tsx: this tileset is XML.*\*\.tsj/],
  [withTiles({ firstgid: 1, source: "gone.tsx" }), /gone\.tsx: this tileset is XML.*\*\.tsj/],
  [withTiles({ firstgid: 1, source: "gone.tsj" }), /map\.tmj: its tileset: cannot read .*maps.gone\.tsj/],
  [withTiles({ firstgid: 1, source: "map.tmj" }), /not a tileset/],
  [withTiles({ firstgid: 1, tiles: [{ type: "cell" }] }), /tilesets\[0\]: tiles\[0\]\.id is missing/],
  [{ type: "tileset" }, /a tileset, and not a map/],
  [{ width: 1e9 }, /too large.*128×128.*Resize Map/],
  [{ layers: Array(257).fill(layer("none", "")) }, /too large.*256 tile layers/],
  [{ orientation: "staggered" }, /set Orientation/],
  [{ orientation: "hexagonal", staggerindex: "odd" }, /Stagger Axis to X or Y/],
  [{ orientation: "hexagonal", staggeraxis: "x", staggerindex: "even" }, /Stagger Index to Odd/],
  [withTop({ ...TOP, data: [1, 1] }), /layer "top": its data has 2 cells, but the map has 16/],
  [withTop({ ...TOP, data: TOP.data.with(3, 0.5) }), /layer "top": data\[3\] must be a whole number/],
  [withTop({ ...TOP, width: 8, height: 2 }), /layer "top" is 8×2, but the map is 4×4/],
  [withTop({ ...TOP, data: "1,2,3" }), /not base64/],
  [withTop(packed(bytesOf([1]))), /has 1 cell/],
  [withTop(packed(bytesOf(TOP.data), "zlib")), /zlib data is damaged/],
  [withTop(packed(deflateSync(Buffer.alloc(1e6)), "zlib")), /more than the map's 16 cells/],
  [withTop(group("a", [null])), /layers\[0\] of "a": it must be an object/],
])("refuses a file, case %#: $1", (map, message) => {
  expect(() => imported(map, { "maps/tiles.tsx": '<?xml version="1.0"?><tileset/>' })).toThrow(message);
});

it("refuses XML by its content", () => {
  const path = folder({ "map.tmj": '\uFEFF<?xml version="1.0"?><map/>' }).path("map.tmj");
  expect(() => importFile(path)).toThrow(/XML.*Save As.*\*\.tmj/);
});
