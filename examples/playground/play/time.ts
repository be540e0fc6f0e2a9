// What the passing of time means to a game.
import type { FullLevel, Game, State } from "tilefall";
import { mechanics } from "../../mechanics/index.js";

export const TICKS_A_SECOND = 60;
export const MS_PER_TICK = 1000 / TICKS_A_SECOND;

export const hasTickingMechanic = (level: FullLevel): boolean =>
  mechanics.some(({ name, onTick }) => onTick !== undefined && level.mechanics.includes(name));

/** Whether waiting costs the player anything. With `pace` alone, time only moves the tiles. */
export const isAgainstClock = (level: FullLevel): boolean =>
  Boolean(level.clock ?? level.time ?? level.rise?.ticks) || hasTickingMechanic(level);

/** The state once the board has stopped moving, and how many ticks that took. */
export function atRest(game: Game, state: State): { state: State; ticks: number } {
  let ticks = 0;
  for (; state.isMoving; ticks++) state = game.play(state, { type: "tick" }).state;
  return { state, ticks };
}
