import { expect, it } from "vitest";
import { fullKit } from "../../src/levels/built-in.js";
import * as parts from "../../src/parts/index.js";
import * as presets from "../../src/presets/index.js";
import { presetNames } from "../../src/presets/names.js";

it("gives createGame every preset, in the order of presetNames", () => {
  expect(Array.from(fullKit().presets.keys())).toEqual(presetNames);
  expect(Object.fromEntries(fullKit().presets)).toEqual({ ...presets });
});

it("gives createGame every part that a lean game can import", () => {
  expect(Object.keys(parts).filter((name) => !fullKit().parts.includes(parts[name]))).toEqual([]);
});
