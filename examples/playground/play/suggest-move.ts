import type { Game, Move, State } from "tilefall";
import { botMove } from "tilefall/bots";

/** On a larger board, looking ahead would hold up the page, except with falling pieces and in games like SameGame. */
const MOST_CELLS = 16 * 16;

/** The move of the best bot that answers at once. Unlike `game.hint`, it plays for the goals. */
export function suggestMove(game: Game, state: State): Move | undefined {
  const { input, refill } = game.level;
  const isSmall = state.board.width * state.board.height <= MOST_CELLS;
  const isQuick = isSmall || input === "drop" || (input === "tap" && !refill);
  return botMove(game, state, { bot: isQuick ? "lookahead" : "greedy", seed: "hint" });
}
