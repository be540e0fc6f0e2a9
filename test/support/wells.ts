// Drop games, written from the bottom of the well up.
import { scene } from "./scene.js";
import { show } from "./words.js";

export const SIZES = { columns: [6, 16], pairs: [6, 15], capsules: [8, 18], quadDrop: [6, 8], sweep: [8, 8] };

/** Rows at the bottom left of a preset's board, such as `"A./AB"`. */
export function stack(preset, text = "") {
  const [width, height] = SIZES[preset];
  const rows = text.split("/").map((row) => row.padEnd(width, "."));
  return [...Array(height - rows.length).fill(".".repeat(width)), ...rows];
}

/** A level with a written stack, in which a small letter is a virus and `x` is garbage. */
export function wellLevel(preset, text, fields = {}) {
  const rows = stack(preset, text);
  const marks = rows.map((row) => row.replace(/[a-f]/g, "v").replace(/[^vx]/g, "."));
  return {
    preset,
    board: rows.map((row) => row.replaceAll("x", ".").toUpperCase()),
    layers: [{ rows: marks, legend: { v: { kind: "virus" }, x: { kind: "garbage" } } }],
    goals: [],
    ...fields,
  };
}

export const well = (preset, text, fields = {}, options = {}) => scene(wellLevel(preset, text, fields), options);

/** The stack as it is written above: what stands under the entry, less empty rows and the ends of rows. */
export function stackOf({ state }, entryRows = 2) {
  const rows = show(state.board).split("/").slice(entryRows);
  return rows
    .map((row) => row.replace(/\.+$/, ""))
    .join("/")
    .replace(/^\/+/, "");
}

export const steer = (by) => ({ type: "steer", by });
export const spin = (direction = "cw") => ({ type: "spin", direction });
export const lower = { type: "lower" };
