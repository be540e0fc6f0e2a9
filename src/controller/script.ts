import type { Move } from "../api/moves.js";
import { tryOut } from "../kernel/game.js";
import type { Seat } from "./gesture.js";

/** The move that the level's script asks for, while it runs. */
export function scriptedMove({ game, state }: Pick<Seat, "game" | "state">): Move | undefined {
  return state.script === undefined ? undefined : game.level.script?.[state.script];
}

export function isOffScript({ game, state }: Pick<Seat, "game" | "state">, move: Move): boolean {
  const turn = state.script === undefined ? undefined : tryOut(game, state, move);
  return turn?.ok === false && turn.reason === "scripted";
}
