// The levels whose games are pinned, as [name, level]. All are copies, so that new presets, edited examples and a
// different `arbLevel` leave the hashes alone.
import { readFileSync } from "node:fs";
import { createGame } from "tilefall";
import { chains } from "./mechanics/chains.js";
import { conveyor } from "./mechanics/conveyor.js";
import { honey } from "./mechanics/honey.js";
import { meddler, restless } from "./mechanics/meddler.js";

const read = (name) =>
  readFileSync(new URL(`levels/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const presets = [
  "matchThree",
  "collapse",
  "shaped",
  "quadDrop",
  "dragMatch",
  "sameGame",
  "saga",
  "blast",
  "twist",
  "sweep",
].map((preset) => [preset, { preset }]);

export const stages = ["collapse", "shaped"].flatMap((preset) =>
  [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 17, 40, 100, 10_000].map((stage) => [`${preset}-${stage}`, { preset, stage }]),
);

export const examples = read("examples");
export const generated = read("generated");

const size = (width, height) => ({ width, height });

/** What generated levels are too small or too tame to reach. */
export const extremes = Object.entries({
  "wider-than-a-word": { preset: "matchThree", board: size(35, 4) },
  "taller-than-a-word": { preset: "dragMatch", board: size(4, 34) },
  "wide-taps": { preset: "sameGame", board: size(40, 4) },
  "fish-past-400-cells": { preset: "saga", board: size(21, 21), moves: 4 },
  "starved-cascades": {
    preset: "matchThree",
    board: size(6, 6),
    colors: 3,
    match: { group: 3 },
    weights: [30, 1, 1],
    moves: 3,
  },
  "many-saga-specials": { preset: "saga", board: size(7, 7), colors: 4, moves: 12 },
  "many-blast-specials": { preset: "blast", colors: 3 },
  "often-stuck": { preset: "matchThree", board: size(4, 4), colors: 6, whenStuck: "shuffle" },
  "emptied-board": { preset: "collapse", board: size(4, 4), colors: 2, target: 1 },
  "meddled-swaps": { preset: "saga", board: size(6, 6), colors: 5, moves: 12, mechanics: ["meddler"] },
  "meddled-taps": { preset: "blast", board: size(6, 6), colors: 4, moves: 12, mechanics: ["meddler"] },
  runaway: {
    preset: "collapse",
    board: "AAB/ABB",
    layers: [{ rows: "e../...", legend: { e: { kind: "ember" } } }],
    mechanics: ["restless"],
  },
  "fast-sweep": { preset: "sweep", board: size(6, 10), clock: { fallTicks: 4, sweepTicks: 2 } },
  "slides-under-holes": {
    preset: "saga",
    board: "?#?#??/??????/??????/??????/??????",
    layers: [{ rows: "S...../S...../....../....../......", legend: { S: { kind: "stone" } } }],
  },
});

export const gameOf = (level, rules) =>
  createGame({ ...level, rules }, level.mechanics ? [chains, conveyor, honey, meddler, restless] : []);
