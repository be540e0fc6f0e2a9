/**
 * Games made of only the parts that they use, for small bundles.
 *
 * @module tilefall/lean
 */
export { defineGame } from "./define-game.js";
export * from "../parts/index.js";
export * from "../presets/index.js";
export type { Part } from "../kernel/contracts/part.js";
export type { Preset } from "../presets/preset.js";
