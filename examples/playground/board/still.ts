import type { Game, State } from "tilefall";
import { createController, type ControllerFrame } from "tilefall/controller";
import { fieldOf, type Field } from "./field.js";

/** A state as a controller shows it before any input: with its scene, and with its hand in the tray. */
export function stillOf(game: Game, state: State): { field: Field; frame: ControllerFrame } {
  const controller = createController(game, state, { tileSize: 1 });
  return { field: fieldOf(game.level, state.board, controller.layout.tray), frame: controller.advance(0) };
}
