// For each code of a warning, a level that has that warning first.
import { layersAt } from "./scene.js";
import { at } from "./words.js";

const board = "?????/?????/?????/?????/?????";
const level = (tiles, fields) => ({
  preset: "matchThree",
  board,
  slide: true,
  layers: layersAt(board, tiles),
  ...fields,
});
const goal = (kind, count) => ({
  goals: [
    { color: 1, count: 1 },
    { kind, count },
  ],
});
const walled = { "03 14": "stone" };
const scenes = [0, 1].map((row) => ({ at: at(0, row), width: 5, height: 4, goals: [0] }));
const huge = [{ figure: "line", kind: "bomb", data: "x".repeat(110_000) }];

/** Each is the code, the level, and the warning's fields other than its code and its message. */
export const WARNED = [
  ["no-deal", { preset: "matchThree", board: "???" }, { path: ["board"] }],
  ["ends-at-start", { preset: "matchThree", board: "ABCD" }, { path: ["board"] }],
  ["unfillable", level({ "03 13": "stone" }), { path: ["board"], at: at(0, 4), cells: [at(0, 4)] }],
  [
    "needs-slide",
    level({ "00": "stone" }, { slide: false }),
    { path: ["board"], at: at(0, 1), cells: [1, 2, 3, 4].map((row) => at(0, row)) },
  ],
  [
    "sweep-cuts-match",
    { preset: "sweep", rules: 1, board: "....../....../....../AA..../AA...." },
    { path: ["board"], at: at(0, 3) },
  ],
  ["long-cascades", { preset: "hexSwap", colors: 4 }, { path: ["colors"], limit: 5 }],
  ["target-too-high", { preset: "sameGame", board: "AAB/ABB", target: 3 }, { path: ["target"], limit: 2 }],
  ["time-in-seconds", { preset: "panels", pace: true, rise: { ticks: 5 } }, { path: ["rise", "ticks"] }],
  ["save-too-large", { preset: "saga", specials: huge }, { path: [] }],
  ["needs-refill", level({}, { inlets: [at(0, 0)], refill: false }), { path: ["inlets"] }],
  ["needs-refill", level({ "10": "spawner" }, { refill: false }), { path: ["layers"], at: at(1, 0), kind: "spawner" }],
  ["needs-moves", level({}, { finale: ["bomb"], moves: null }), { path: ["finale"] }],
  ["spawner-bypassed", level({ "12": "spawner" }), { path: ["layers"], at: at(1, 2), kind: "spawner" }],
  [
    "generator-walled-in",
    level({ ...walled, "04": { kind: "generator", data: { makes: { kind: "crate" } } } }),
    { path: ["layers"], at: at(0, 4), kind: "generator" },
  ],
  ["script-dropped", level({}, { script: [{ type: "booster", name: "defuse" }] }), { path: ["script", 0] }],
  ["scene-unplayed", level({}, { scenes, goals: [{ color: 0, count: 1 }] }), { path: ["scenes", 1] }],
  [
    "goal-outside-scene",
    level({ "04": "jelly" }, { scenes, goals: [{ kind: "jelly" }], target: 1 }),
    { path: ["goals", 0], at: at(0, 4), cells: [at(0, 4)], limit: 0 },
  ],
  ["goal-too-high", level({ "04": "crate" }, goal("crate", 2)), { path: ["goals", 1], limit: 1 }],
  ["goal-too-high", level({ "00": "jam" }, goal("jam", 25)), { path: ["goals", 1], limit: 24 }],
  ...[
    ["goal-unmatchable", "jelly", { "04": ["stone", "jelly"] }],
    ["goal-walled-in", "mailbox", { ...walled, "04": "mailbox" }, 1],
    ["goal-under-floor", "buried", { "04": ["stone", "jelly", "buried"] }],
    ["goal-below-exits", "ingredient", { "00": "exit", "04": "ingredient" }],
    ["goal-color-not-dealt", "colorBox", { "04": { kind: "colorBox", data: { color: 0 } } }],
    ["goal-cannot-spread", "jam", { "04": "stone", "00": "jam" }],
  ].map(([code, kind, tiles, count]) => [
    code,
    level(tiles, { colors: 4, weights: [0, 1, 1, 1], ...goal(kind, count) }),
    { path: ["goals", 1], at: at(0, 4), kind },
  ]),
];
