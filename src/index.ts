/**
 * Boards, reducers and games.
 *
 * @module tilefall
 */
export * from "./reducers/index.js";
export { createRng, nextFloat, nextInt } from "./core/rng.js";
export { cascade, type CascadeOptions } from "./bare/cascade.js";
export { dealBoard, type DealOptions } from "./bare/deal-board.js";
export { findSwaps } from "./bare/find-swaps.js";
export { createGame } from "./levels/create-game.js";
export { hasStages } from "./levels/built-in.js";
export { createProgress, restoreProgress, updateProgress } from "./levels/progress.js";
export { levelWarnings, warningDetails } from "./levels/warnings/level-warnings.js";
export { presetNames } from "./presets/names.js";
export { isCountdown } from "./parts/kinds/countdown.js";
export { findLanding, type Landing } from "./parts/pieces/landing.js";
export { scriptBoosters } from "./parts/script/boosters.js";

export type { ErrorCode } from "./core/errors.js";
export type { Cause, EventFields, GameEvent } from "./core/events.js";
export type { Problem } from "./core/problems.js";
export type { Rng } from "./core/rng.js";
export type * from "./core/types.js";
export type { GravityOptions } from "./reducers/flow.js";
export type { Reduction } from "./reducers/reduce.js";
export type { RandomReduction } from "./reducers/reduce-randomly.js";
export type { RefillOptions } from "./reducers/refill.js";
export type { Game, StartOptions } from "./api/game.js";
export type { AsJson } from "./api/hook.js";
export type * from "./api/inventions.js";
export type { Context } from "./api/context.js";
export type * from "./api/level.js";
export type * from "./api/mechanic.js";
// Without AimedBooster and MoveToPlay, a user's declarations could not name the type of `{ ...game }`.
export type { AimedBooster, BoosterName, Move, MoveFields, MoveToPlay, Rejection } from "./api/moves.js";
export type { ClockState, GoalState, RiseState, State, Turn, VisibleState } from "./api/state.js";
export type { Progress } from "./levels/progress.js";
export type { Warning, WarningCode } from "./levels/warnings/warning.js";
