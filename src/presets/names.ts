import type { PresetName } from "../api/level.js";

/** The name of every preset. */
export const presetNames: readonly PresetName[] = /* @__PURE__ */ Object.freeze([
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
  "hexSwap",
  "rockets",
  "link",
  "orbs",
  "panels",
  "columns",
  "pairs",
  "capsules",
  "blocks",
  "bubbles",
]);
