/**
 * Bots that play levels, and reports of how hard they are.
 *
 * @module tilefall/bots
 */
export { botNames } from "./options.js";
export { playGame } from "./playout.js";
export { movesForWinRate, simulate } from "./simulate.js";
export { solve } from "./solve.js";
export type { Solution, SolveOptions } from "./solve.js";
export type * from "./types.js";
