// Fields that several presets share.
import type { FullLevel, SpecialRule } from "../api/level.js";

export const lines: Partial<FullLevel> = { match: { line: 3 }, refill: true, whenStuck: "shuffle", scoring: "perTile" };
export const taps: Partial<FullLevel> = { input: "tap", match: { group: 2 } };
export const drops: Partial<FullLevel> = { board: { width: 16, height: 12 }, input: "drop", match: { square: 2 } };

export const lineSpecials: readonly SpecialRule[] = [
  { figure: "line", size: 5, kind: "colorBomb" },
  { figure: "cross", kind: "wrapped" },
  { figure: "row", size: 4, kind: "stripedColumn" },
  { figure: "column", size: 4, kind: "stripedRow" },
];
