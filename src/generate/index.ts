/**
 * Puzzles that are certain to be soluble, and levels made to order.
 *
 * @module tilefall/generate
 */
export type { Brief, GenerateOptions } from "./brief.js";
export { generateLevel, type GeneratedLevel } from "./generate-level.js";
export { generatePuzzle, type Puzzle } from "./generate-puzzle.js";
