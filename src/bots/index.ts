/**
 * Bots that play levels, and reports of how hard they are.
 *
 * @module tilefall/bots
 */
export { botNames } from "./options.js";
export { playGame } from "./playout.js";
export { movesForWinRate, simulate } from "./simulate.js";
export type * from "./types.js";
