import { readdirSync, readFileSync } from "node:fs";
import { presetNames } from "tilefall";
import { drawRows } from "./chance.js";

/** A board with no match and no refill, with tiles given as `[kind, col, row, fields?]`. */
export const levelWith = (tiles, fields = {}, size = 9) => ({
  preset: "rockets",
  colors: 5,
  board: drawRows(size, size, (col, row) => "ABCDE"[(col + 2 * row) % 5]),
  layers: tiles.map(([kind, x, y, more]) => ({
    rows: drawRows(size, size, (col, row) => (col === x && row === y ? "x" : ".")),
    legend: { x: { kind, ...more } },
  })),
  refill: false,
  whenStuck: "end",
  ...fields,
});

/** Its rocket at column 2, row 4 wins with 25 moves to spare. */
export const FINALE = levelWith([["rocketRow", 2, 4]], {
  moves: 26,
  goals: [{ color: 0, count: 1 }],
  finale: ["rocketRow", "rocketColumn"],
});

const MOVEMENTS = ["swap", "shift", "rotate", "path", "steer", "compress", "shuffle", "move", "fall"];
/** Durations for reduced motion. */
export const ONLY_BURSTS = Object.fromEntries(
  [...MOVEMENTS, "spawn", "change", "remove", "blast"].map((motion) => [motion, 0]),
);

const folder = new URL("../../examples/levels/", import.meta.url);
/** By name. */
export const PRESETS_AND_EXAMPLES = [
  ...presetNames.map((preset) => [preset, { preset }]),
  ...readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), "utf8"))])
    .filter(([, level]) => !level.mechanics?.length),
];

/** The pairs of bursts that touch, in bold digits that are 0.4 tiles high at scale 1. */
export const overlaps = ({ bursts }) =>
  bursts.flatMap((a, place) =>
    bursts
      .slice(0, place)
      .filter((b) => Math.abs(a.x - b.x) < 0.14 * (a.scale * a.text.length + b.scale * b.text.length))
      .filter((b) => Math.abs(a.y - b.y) < 0.2 * (a.scale + b.scale))
      .map((b) => [a, b]),
  );
