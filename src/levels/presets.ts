import type { Open } from "../core/types.js";
import type { FullLevel, PresetName, SpecialRule } from "../engine/level.js";
import { collapseStage, shapedStage } from "./stages.js";

type Fields = Partial<FullLevel>;

/** The fields that differ from the defaults, and for a game with a progression those that each stage adds. */
interface Preset {
  readonly fields: Fields;
  readonly stage?: (stage: number) => Fields;
}

const sagaSpecials: readonly SpecialRule[] = [
  { figure: "line", size: 5, kind: "colorBomb" },
  { figure: "cross", kind: "wrapped" },
  { figure: "row", size: 4, kind: "stripedColumn" },
  { figure: "column", size: 4, kind: "stripedRow" },
  { figure: "square", kind: "fish" },
];

const blastSpecials: readonly SpecialRule[] = [
  { figure: "group", size: 9, kind: "disco" },
  { figure: "group", size: 7, kind: "bomb" },
  { figure: "group", size: 5, kind: ["rocketRow", "rocketColumn"] },
];

const size = (width: number, height = width): Fields => ({ board: { width, height } });
const lines: Fields = { match: { line: 3 }, refill: true, whenStuck: "shuffle", scoring: "perTile" };
const taps: Fields = { input: "tap", match: { group: 2 } };
const drops: Fields = { ...size(16, 12), input: "drop", match: { square: 2 } };

// A released preset never changes: levels, saves and replays rely on every value here.
export const presets: Readonly<Record<PresetName, Preset>> = {
  matchThree: { fields: { ...lines, ...size(8), colors: 7, input: "swap", whenStuck: "end" } },
  collapse: { fields: { ...taps, ...size(13, 11), compress: true, scoring: "collapse" }, stage: collapseStage },
  shaped: { fields: { ...lines, colors: 6, input: "swap", clears: "one", scoring: "multiplied" }, stage: shapedStage },
  quadDrop: { fields: { ...drops, colors: 3, scoring: "squares" } },
  dragMatch: { fields: { ...lines, ...size(6), colors: 6, input: "shift" } },
  sameGame: { fields: { ...taps, ...size(15), colors: 5, compress: true, scoring: "sameGame" } },
  saga: {
    fields: {
      ...lines,
      ...size(9),
      colors: 6,
      input: "swap",
      match: { line: 3, square: 2 },
      scoring: "waves",
      specials: sagaSpecials,
      throughHoles: true,
      slide: true,
    },
  },
  blast: {
    fields: {
      ...taps,
      ...size(9),
      colors: 5,
      refill: true,
      whenStuck: "shuffle",
      scoring: "waves",
      specials: blastSpecials,
      throughHoles: true,
    },
  },
  twist: { fields: { ...lines, ...size(8), colors: 7, input: "rotate" } },
  sweep: { fields: { ...drops, colors: 2, scoring: "sweep", clock: { fallTicks: 60, sweepTicks: 15 } } },
};

/** The name of every preset. */
export const presetNames = /* @__PURE__ */ Object.freeze(/* @__PURE__ */ Object.keys(presets)) as readonly PresetName[];

/** Whether a preset has a progression, so that a level of it can ask for a `stage` past 1. */
export function hasStages(preset: Open<PresetName>): boolean {
  return Object.hasOwn(presets, preset) && presets[preset as PresetName].stage !== undefined;
}
