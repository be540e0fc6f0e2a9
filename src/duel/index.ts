/**
 * Two players, on one board or each in a well of their own.
 *
 * @module tilefall/duel
 */
export { createDuel } from "./create-duel.js";
export { recordDuel, verifyDuel, type DuelVerdict } from "./replay.js";
export type * from "./types.js";
