import { describe, expect, it } from "vitest";
import { CELLS, imported, layer, properties, tile } from "./support.js";

const HEX = { orientation: "hexagonal", staggeraxis: "x", staggerindex: "odd" };
const PIE = '{ "pie": { "like": "icing", "size": { "width": 2, "height": 2 } } }';

const over = (...rows: string[]) => [CELLS, ...rows.map((each, index) => layer(`top${index}`, each))];
const using = (...tiles: object[]) => ({ tiles, layers: over(".x") });
const boardOf = (...rows: string[]) => imported({ layers: rows.map((each) => layer("a", each)) }).level?.board;

describe("the board", () => {
  it("has holes where no layer has a tile, and keeps its margins, so that cells have Tiled's numbers", () => {
    expect(boardOf("/.???/.???/.???")).toEqual(["####", "#???", "#???", "#???"]);
  });

  it("deals a piece to a floor, a cover or a special piece that has no cell beneath", () => {
    expect(boardOf("jls?/????/????/???.")).toEqual(["????", "????", "????", "???#"]);
  });

  it("takes the upper of cell and empty, and a color over either", () => {
    expect(boardOf("?__A/????/????/????", "_?B?")).toEqual([".?BA", "????", "????", "????"]);
  });

  it("gives its color to a special piece that has none, and needs no layers for plain pieces", () => {
    expect(imported({ layers: over("A", "s") }).level?.board[0]).toBe("A???");
    expect(imported(using(tile("cell", { color: 0 }))).level).toEqual({
      preset: "saga",
      board: ["?A??", "????", "????", "????"],
    });
  });

  it("is hexagonal if the map is, which is not written where the preset says so", () => {
    expect(imported({ ...HEX, fields: { preset: "matchThree" } }).level?.tiling).toBe("hex");
    expect(imported({ ...HEX, fields: { preset: "hexSwap" } }).level).not.toHaveProperty("tiling");
    const fields = { preset: "hexSwap", gravity: "none" };
    expect(imported({ ...HEX, staggeraxis: "y", fields }).level?.tiling).toBe("hexRows");
  });

  it("replaces the layers of the preset", () => {
    const fields = { preset: "capsules", goals: "[]" };
    expect(imported({ fields, layers: [layer("well", "____/____/____/____")] }).level?.layers).toEqual([]);
  });
});

describe("a tile", () => {
  it.each([
    [tile("stripedRow", { color: 0 }), { kind: "stripedRow", color: 0 }],
    [tile(" crate ", { hits: "2", data: "" }), { kind: "crate", hits: 2 }],
    [tile("countdown", { data: '{ "moves": 4 }' }), { kind: "countdown", data: { moves: 4 } }],
    [tile("countdown", { data: { moves: 4 } }), { kind: "countdown", data: { moves: 4 } }],
    [tile("belt", { data: "left" }), { kind: "belt", data: "left" }],
    [tile("belt", { data: '"up"' }), { kind: "belt", data: "up" }],
  ])("is an entry of the legend: $1", (entry, spec) => {
    expect(Object.values(imported(using(entry)).level.layers[0].legend)).toEqual([spec]);
  });

  it("shares its sign with its equals, and with no other", () => {
    const { level } = imported({ tiles: [tile("jelly"), tile("jam")], layers: over("jxy") });
    expect(level.layers[0].rows[0]).toBe("jjJ.");
  });

  it.each([
    ["from its top left", {}, "//x"],
    ["where Tiled shows a large picture", { imageheight: 64 }, "///x"],
  ])("that is big is placed %s, and its cells are no holes", (_, picture, rows) => {
    const layers = [layer("cells", "????/????/..??/..??"), layer("pies", rows)];
    const { level } = imported({ fields: { kinds: PIE }, tiles: [tile("pie", {}, picture)], layers });
    expect([level.board[3], level.layers[0].rows]).toEqual(["????", ["....", "....", "p...", "...."]]);
  });

  it("is picked by the seed on a layer with pick, even if it is plain", () => {
    const { level } = imported({ layers: [CELLS, layer("some", "A..A", { properties: properties({ pick: 1 }) })] });
    expect(level.layers[0]).toMatchObject({ legend: { p: { kind: "plain", color: 0 } }, pick: 1 });
  });
});

it.each([
  ["name", "123", "123"],
  ["name", 123, "123"],
  ["name", "[WIP] level", "[WIP] level"],
  ["moves", "20", 20],
  ["moves", "null", null],
  ["moves", "", undefined],
  ["slide", false, false],
  ["slide", "false", false],
  ["gravity", "up", "up"],
  ["stars", " [10, 20,]", [10, 20]],
  ["stars", [10, 20].map((value) => ({ type: "int", value })), [10, 20]],
  ["match", { line: 3 }, { line: 3 }],
  ["meta", "007", "007"],
  ["meta", "{ “world”: 2 }", { world: 2 }],
])("the property %s of %j is %j", (name, value, expected) => {
  const { level } = imported({ fields: { [name]: value } });
  expect(level[name]).toEqual(expected);
});

it.each([
  [{ properties: [] }, /no property "preset"/],
  [{ fields: { colours: 5 } }, /property "colours".*Did you mean "colors"/],
  [{ fields: { moves: "many" } }, /property "moves".*whole number.*"many"/],
  [{ fields: { goals: '[{ "kind": }]' } }, /property "goals": line 1, column 12/],
  [{ fields: { goals: '[{ "kind": "jelly" }]' } }, /property "goals": goals\[0\]/],
  [{ fields: { meta: "[WIP] note" } }, /property "meta".*put it in double quotes/],
  [{ fields: { board: "??/??" } }, /property "board".*Remove/],
  [{ fields: { layers: "[]" } }, /property "layers".*Remove/],
  [{ fields: { kinds: '{ "pie": null }' }, ...using(tile("pie")) }, /property "kinds"/],
  [{ fields: { kinds: '{ "pie": { "like": "icng" } }' } }, /property "kinds".*Did you mean "icing"/],
  [{ ...HEX, fields: { tiling: "square" } }, /property "tiling": the map is hexagonal/],
  [{ properties: [...properties({ preset: "saga" }), ...properties({ preset: "blast" })] }, /given twice/],
  [{ layers: [] }, /no tiles/],
  [using(), /^layer "top0", column 1, row 0: tile 8 of "tiles" has no class/],
  [using(tile("jely")), /column 1, row 0: tile 8 of "tiles": unknown class "jely". Did you mean "jelly"/],
  [{ tilesets: [{ firstgid: 1 }] }, /tile 0 of "tilesets\[0\]" has no class/],
  [using(tile("Cell")), /Did you mean "cell"/],
  [using(tile("icing", { Hits: 2 })), /tile 8.*unknown property "Hits". Did you mean "hits"/],
  [using(tile("icing", { hits: 9 })), /^layer "top0", column 1, row 0: tile 8 of "tiles" \(icing\): icing: hits must/],
  [using(tile("cell", { hits: 2 })), /the class cell has no "hits"/],
  [using(tile("plain", { color: "#ffff0000" })), /property color must be a whole number/],
  [using(tile("plain", { color: 6 })), /column 1, row 0.*\(plain, color 6\): G is not among the level's 6 colors$/],
  [using(tile("jelly", { color: 1 })), /tile 8.*jelly has no color/],
  [using(tile("bomb", { data: "{ radius: 2 }" })), /tile 8.*property "data": line 1, column 3/],
  [{ layers: [{ ...CELLS, data: CELLS.data.with(5, 21) }] }, /"cells", column 1, row 1: no tileset.* 21/],
  [{ layers: over("j", "j") }, /^layer "top1", column 0, row 0: tile 4.*shares the floor layer with jelly/],
  [{ layers: over("s", "i") }, /^layer "top1".*shares the piece layer with stripedRow/],
  [{ layers: over("A", "B") }, /\(plain, color 1\) shares a cell with .*\(plain, color 0\) on layer "top0"/],
  [{ layers: over("i", "A") }, /\(icing\) shares a cell with .*\(plain, color 0\)/],
  [{ layers: over("A", "_") }, /\(empty\) shares a cell/],
  [{ layers: over("_", "l") }, /^layer "top1", column 0, row 0.*no piece under it/],
  [{ layers: over("AAA") }, /^layer "top0", column 0, row 0.*already match/],
  [{ fields: { kinds: PIE }, ...using(tile("pie", {}, { imageheight: 64 })) }, /reaches over the top/],
  [{ fields: { kinds: PIE }, tiles: [tile("pie")], layers: over("...x") }, /column 3, row 0.*or the edge$/],
  [{ layers: [CELLS, layer("a", "j", { properties: properties({ pick: 2 }) })] }, /^layer "a": pick is 2/],
  [{ layers: [CELLS, layer("a", "j", { offsety: 32 })] }, /layer "a".*Offset to 0/],
  [{ layers: [CELLS, { type: "objectgroup", name: "o", objects: [{ gid: 5 }] }] }, /layer "o".*as objects/],
])("names the cause, and gives no level, case %#: $1", (map, message) => {
  expect(imported(map)).toMatchObject({ level: undefined, problems: [expect.stringMatching(message)] });
});

it.each([
  [
    { layers: [{ type: "group", name: "g", visible: false, layers: [CELLS] }] },
    /"g\/cells" is hidden, and is imported/,
  ],
  [{ layers: [CELLS, { type: "imagelayer", name: "sky" }] }, /"sky" is left out/],
  [
    { layers: [CELLS, { type: "objectgroup", name: "notes", objects: [{}] }] },
    /"notes" is left out, with its 1 object/,
  ],
  [using(tile("crate", { sound: "crack.ogg" })), /property "sound" is left out/],
  [using(tile("crate", {}, { imageheight: 64 })), /no property "size"/],
  [{ tiles: [tile("fish", { color: 1 })], layers: over("A", "x") }, /\(fish, color 1\) replaces .*color 0/],
  [{ tiles: [tile("cell", { color: 1 })], layers: over("x", "i") }, /row 0.*\(icing\) replaces .*\(cell, color 1\)/],
  [{ orientation: "isometric" }, /seen from above/],
  [{ fields: { preset: "hexSwap" } }, /played on hexes/],
  [{ fields: { time: 60 } }, /^property "time"/],
])("gives a level and a warning, case %#: $1", (map, message) => {
  expect(imported(map)).toMatchObject({
    level: { board: expect.any(Array) },
    warnings: [expect.stringMatching(message)],
  });
});
