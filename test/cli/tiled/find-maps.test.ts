import { basename } from "node:path";
import { expect, it } from "vitest";
import { findMaps } from "../../../src/cli/tiled/find-maps.js";
import { folder } from "../support.js";
import { mapOf } from "./support.js";

const files = {
  "world [1]/map-10.tmj": mapOf(),
  "world [1]/map-2.TMJ": mapOf(),
  "world [1]/map-3.json": mapOf(),
  "world [1]/map-4.tmx": "<map/>",
  "world [1]/._map-2.tmj": "",
  "art/tiles.png": "",
};

it.each(["world [1]", "world [1]/", "world*"])("finds the maps of the folder %s, in order", (source) => {
  const maps = findMaps([`${folder(files).root}/${source}`]);
  expect(maps.map((map) => basename(map))).toEqual(["map-2.TMJ", "map-3.json", "map-4.tmx", "map-10.tmj"]);
});

it("names the endings that a folder lacks", () => {
  expect(() => findMaps([folder(files).path("art")])).toThrow(/art is a folder with no \.tmj or/);
});
