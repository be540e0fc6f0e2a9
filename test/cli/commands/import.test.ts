import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { levelFiles } from "../../../src/cli/tiled/level-files.js";
import { folder } from "../support.js";
import { CELLS, layer, mapOf, tile, tileset } from "../tiled/support.js";

const external = mapOf({ tilesets: [{ firstgid: 1, source: "tiles.json" }] });

it("prints a level that has a mechanic's kind", () => {
  const { tilefall } = folder({
    "map.tmj": mapOf({ tiles: [tile("moss")], layers: [CELLS, layer("top", "x")] }),
    "moss.mjs": 'export default { name: "garden", kinds: { moss: { layer: "floor" } } };',
  });
  const { status, stdout, stderr } = tilefall("import", "map.tmj", "--mechanics", "moss.mjs");
  expect([status, stderr, JSON.parse(stdout).layers[0].legend]).toEqual([0, "", { m: { kind: "moss" } }]);
});

it("imports the maps of a folder, and passes over what lies beside them", () => {
  const { tilefall, path } = folder({
    "maps/a.tmj": mapOf({ fields: { moves: 7 } }),
    "maps/a.tmx": "<map/>",
    "maps/b.json": external,
    "maps/tiles.json": tileset(),
    "levels/a.json": "an earlier import",
  });
  const { status, stderr } = tilefall("import", "maps", "--out", "levels");
  expect([status, readdirSync(path("levels"))]).toEqual([0, ["a.json", "b.json"]]);
  expect(stderr).toMatch(/passed over 2 files.*a\.tmx.*tiles\.json/);
  expect(JSON.parse(readFileSync(path("levels/a.json"), "utf8")).moves).toBe(7);
});

it("writes no level if one map has a problem, and reports on each", () => {
  const { tilefall, path } = folder({ "a.tmj": mapOf(), "b.tmj": mapOf({ fields: { moves: 0 } }) });
  const { status, stdout } = tilefall("import", "*.tmj", "--out", "levels", "--json");
  expect([status, existsSync(path("levels"))]).toEqual([1, false]);
  expect(JSON.parse(stdout)).toMatchObject([
    { ok: true, file: "a.tmj", level: { preset: "saga" } },
    { ok: false, problems: [expect.stringMatching(/^b\.tmj: property "moves"/)] },
  ]);
});

it("does not write over a tileset", () => {
  const { tilefall, path } = folder({ "map.tmj": external, "tiles.json": tileset() });
  const result = tilefall("import", "map.tmj", "--out", "tiles.json");
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/already uses that file/) });
  expect(JSON.parse(readFileSync(path("tiles.json"), "utf8"))).toEqual(tileset());
});

it.each([
  [["one/a.tmj", "two/A.tmj"], "levels", /would both be written/],
  [["a.tmj", "b.tmj"], "level.json", /Name a folder/],
  [["a.tmj"], "b.tmj", /a file of Tiled/],
])("refuses to import %j to %s", (maps, out, message) => {
  expect(() => levelFiles(maps, maps, out)).toThrow(message);
});
