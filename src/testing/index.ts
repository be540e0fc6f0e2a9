/**
 * Property tests for games, levels and mechanics. Needs `fast-check` to be installed.
 *
 * @module tilefall/testing
 */
export { arbBoard, type BoardOptions } from "./arb-board.js";
export { arbLevel } from "./arb-level.js";
export { arbPlaythrough, type PlayedTurn, type Playthrough } from "./arb-playthrough.js";
export { checkGame, type CheckOptions } from "./check-game.js";
export type { PlaythroughOptions } from "./test-case.js";
