import type { Game, Move, State } from "tilefall";
import { botMove } from "tilefall/bots";

/** Unlike `game.hint`, it plays for the goals. A bot that looks further ahead would hold up the page on a large board. */
export const suggestMove = (game: Game, state: State): Move | undefined =>
  botMove(game, state, { bot: "greedy", seed: "hint" });
