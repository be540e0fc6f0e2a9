/**
 * Playtesting on all the cores of a machine. It needs Node.
 *
 * @module tilefall/node
 */
export { loadMechanics } from "./load-mechanics.js";
export type { RemoteOptions } from "./remote-run.js";
export { simulateParallel, type ParallelOptions } from "./simulate-parallel.js";
