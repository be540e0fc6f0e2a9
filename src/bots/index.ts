/**
 * Bots that play levels, and reports of how hard they are.
 *
 * @module tilefall/bots
 */
export { botMove } from "./bot-move.js";
export { duelMove } from "./duel-move.js";
export { botNames } from "./options.js";
export { playDuel, type DuelBot, type PlayDuelOptions } from "./play-duel.js";
export { playGame } from "./play-game.js";
export { movesForWinRate, simulate } from "./simulate.js";
export { solve } from "./solver/solve.js";
export type { Solution, SolveOptions } from "./solver/solve.js";
export type * from "./types.js";
