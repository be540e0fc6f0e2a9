import type { Move } from "../api/moves.js";
import { tryOut } from "../kernel/wrappers.js";
import type { Playfield } from "./playfield.js";

/** The move that the level's script asks for, while it runs. */
export function scriptedMove({ game, state }: Pick<Playfield, "game" | "state">): Move | undefined {
  return state.script === undefined ? undefined : game.level.script?.[state.script];
}

export function isOffScript({ game, state }: Pick<Playfield, "game" | "state">, move: Move): boolean {
  const turn = state.script === undefined ? undefined : tryOut(game, state, move);
  return turn?.ok === false && turn.reason === "scripted";
}
