/**
 * All that lies between a pointer and a frame, for every built-in input. No timer, DOM or renderer.
 *
 * @module tilefall/controller
 */
export type { Sprite } from "../board/sprites.js";
export type { ViewBox } from "../timeline/types.js";
export { createController } from "./controller.js";
export { createDuelControllers, type DuelControllers, type DuelControllersOptions } from "./duel.js";
export type {
  Controller,
  ControllerFrame,
  ControllerOptions,
  Control,
  KeyMap,
  KeyPress,
  Layout,
  Tally,
} from "./types.js";
