// Levels that mix fields and kinds as no preset does.
import { presetNames } from "tilefall";

const holed = ["??#????", "???????", "?#???#?", "???????", "???#???", "???????", "#?????#"];

const legend = {
  j: { kind: "jelly", hits: 2 },
  l: { kind: "lock" },
  i: { kind: "icing", hits: 2 },
  c: { kind: "crate" },
  h: { kind: "chocolate" },
  s: { kind: "stone" },
  n: { kind: "ingredient" },
  e: { kind: "exit" },
  t: { kind: "countdown", data: { moves: 25 } },
  p: { kind: "spawner", data: { kinds: ["crate", "ingredient"], chance: 0.2 } },
};
const crowded = {
  board: holed,
  colors: 4,
  layers: [{ rows: "...n..p/.t...../...i..l/j....../.l..s.c/.j....h/..eee..", legend }],
};
const portals = [{ from: { col: 0, row: 5 }, to: { col: 4, row: 5 } }];
const well = ["......", "......", "......", "......", "......", "..#...", "......", "......"];
const inWell = { board: well, layers: [{ rows: "....../....../....../....../....../....../....../ji..cs", legend }] };

export const oddLevels = {
  "saga with every blocker": { preset: "saga", ...crowded },
  "saga with a portal, resting on holes": { preset: "saga", ...crowded, portals, throughHoles: false },
  "saga with no refill": { preset: "saga", ...crowded, refill: false, compress: true },
  "saga with holes and no blocker": { preset: "saga", board: holed, colors: 4, specials: [], portals },
  "saga that clears one match a wave": { preset: "saga", colors: 4, clears: "one" },
  "blast with every blocker": { preset: "blast", ...crowded, slide: true },
  "blast that closes columns": { preset: "blast", board: { width: 7, height: 3 }, colors: 3, compress: true },
  "twist with specials and blockers": { preset: "saga", ...crowded, input: "rotate" },
  "twist with free turns": { preset: "twist", board: holed, mustMatch: false, colors: 4, refill: false },
  "dragging groups": { preset: "dragMatch", match: { group: 3 }, board: holed, colors: 5 },
  "dragging freely over gaps": { preset: "dragMatch", mustMatch: false, refill: false, colors: 3, compress: true },
  "dragging with blockers": { preset: "dragMatch", ...crowded, mustMatch: false },
  "swaps with written gaps": { preset: "matchThree", board: "?????/??.??/?????/.???./?????", colors: 4 },
  "swaps with three colors": { preset: "matchThree", colors: 3, goals: [{ color: 0, count: 900 }] },
  "swaps that close columns": {
    preset: "matchThree",
    board: { width: 36, height: 3 },
    colors: 3,
    refill: false,
    compress: true,
  },
  "swaps that slide with no refill": { preset: "matchThree", board: holed, colors: 3, refill: false, slide: true },
  "a tall board": { preset: "shaped", board: { width: 4, height: 35 }, colors: 5 },
  "taps on lines and squares": { preset: "sameGame", board: holed, colors: 2, match: { line: 3, square: 2 } },
  "taps that shuffle with no refill": { preset: "sameGame", board: { width: 5, height: 5 }, whenStuck: "shuffle" },
  "chains of dropped groups": {
    preset: "quadDrop",
    match: { group: 4 },
    clears: "one",
    board: well,
    throughHoles: true,
  },
  "drops on blockers": {
    preset: "quadDrop",
    ...inWell,
    colors: 2,
    slide: true,
    specials: [{ figure: "square", kind: "bomb" }],
  },
  "a fast sweep over blockers": { preset: "sweep", ...inWell, clock: { fallTicks: 7, sweepTicks: 2 } },
  "a sweep with a lock delay and speeds": {
    preset: "sweep",
    ...inWell,
    clock: { fallTicks: 4, sweepTicks: 2, lockTicks: 25, speeds: [{ after: 4, fallTicks: 1 }] },
  },
  "a sweep that closes columns": {
    preset: "sweep",
    compress: true,
    match: { group: 4 },
    clock: { fallTicks: 9, sweepTicks: 3 },
  },
};

export const everyLevel = Object.entries({
  ...Object.fromEntries(presetNames.map((preset) => [preset, { preset }])),
  ...oddLevels,
});
