import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createGame, listTiles } from "tilefall";
import { playGame } from "tilefall/bots";
import { expect, it } from "vitest";
import { fullKit } from "../../src/levels/built-in.js";
import { folder } from "../cli/support.js";
import { CELLS, importFile, layer, mapOf } from "../cli/tiled/support.js";

const example = (name: string) => fileURLToPath(new URL(`../../examples/tiled/${name}`, import.meta.url));
const tileset = JSON.parse(readFileSync(example("tilefall.tsj"), "utf8"));

it("the map imports with no warning, and can be won", () => {
  const { level, problems, warnings } = importFile(example("jelly-garden.tmj"));
  expect([...problems, ...warnings]).toEqual([]);
  const game = createGame(level);
  expect(game.start(1).goals.map(({ left }) => left)).toEqual([12, 8]);
  expect([1, 2, 3, 4, 5, 6].some((seed) => playGame(game, { bot: "greedy", seed }).state.status === "won")).toBe(true);
});

it("the tileset has every built-in kind, and a picture of the size that it states", () => {
  const kinds = fullKit().parts.flatMap(({ kinds = {} }) => Object.keys(kinds));
  expect(new Set(tileset.tiles.map(({ type }) => type))).toEqual(new Set(["cell", "empty", "plain", ...kinds]));
  const png = readFileSync(example(tileset.image));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([tileset.imagewidth, tileset.imageheight]);
});

it.each(tileset.tiles.filter(({ type }) => !["cell", "empty"].includes(type)))(
  "tile $id is a $type",
  ({ id, type }) => {
    const painted = (tile: number) => ({
      ...layer("top", ""),
      data: Array(16)
        .fill(0)
        .with(5, tile + 1),
    });
    // What is buried must lie under a floor.
    const floor = type === "buried" ? [painted(tileset.tiles.find((tile) => tile.type === "jelly").id)] : [];
    const tilesets = [{ firstgid: 1, source: example("tilefall.tsj") }];
    const map = mapOf({ fields: { colors: 7 }, tilesets, layers: [CELLS, painted(id), ...floor] });
    const { level, problems } = importFile(folder({ "map.tmj": map }).path("map.tmj"));
    expect(problems).toEqual([]);
    const there = listTiles(createGame(level).start(1).board).filter(({ at }) => at.col === 1 && at.row === 1);
    expect(there.map(({ tile }) => tile.kind)).toContain(type);
  },
);
