/**
 * Boards, reducers and games.
 *
 * @module tilefall
 */
export * from "./reducers/index.js";
export { createRng, nextFloat, nextInt } from "./core/rng.js";
export { refill } from "./reducers/refill.js";
export { shuffle } from "./reducers/shuffle.js";
export { createGame } from "./levels/create-game.js";
export { hasStages, presetNames } from "./levels/presets.js";
export { createProgress, restoreProgress, updateProgress } from "./levels/progress.js";
export { levelWarnings } from "./levels/warnings.js";

export type { ErrorCode } from "./core/errors.js";
export type { Cause, EventFields, GameEvent } from "./core/events.js";
export type { Rng } from "./core/rng.js";
export type * from "./core/types.js";
export type { GravityOptions } from "./reducers/flow.js";
export type { Reduction } from "./reducers/reduce.js";
export type { RandomReduction } from "./reducers/reduce-randomly.js";
export type { Game, StartOptions } from "./engine/game.js";
export type * from "./engine/level.js";
export type * from "./engine/mechanic.js";
export type { BoosterName, Move, MoveFields, Rejection } from "./engine/moves.js";
export type { ClockState, GoalState, State, Turn, VisibleState } from "./engine/state.js";
export type { Progress } from "./levels/progress.js";
