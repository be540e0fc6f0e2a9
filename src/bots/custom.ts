// Runs a user's bot, which sees only copies and whose every move is checked.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, withoutRng, type VisibleState } from "../api/state.js";
import type { Dice } from "../core/dice.js";
import { quote, TilefallError } from "../core/errors.js";
import { copyJson, freezeJson } from "../core/json.js";
import type { Live } from "../kernel/live/live.js";
import { saveState } from "../kernel/live/save.js";
import { playMove } from "../kernel/moves/play.js";
import { readMove } from "../kernel/moves/read-move.js";
import { appendMove } from "../replay/join-ticks.js";
import type { TurnTaker } from "./turn-taker.js";
import type { BotFunction } from "./types.js";
import { isAgainstClock } from "./waiting.js";

/**
 * Spins, steers and custom moves use up no move, so a bot could make them forever. Ticks are not counted against this
 * limit where a clock runs, since they bring the end of the game nearer.
 */
export const MOST_FREE_MOVES = 10_000;
const FLOAT_STEPS = 2 ** 32;

/** The state is frozen, because it shares its goals and special tiles with the game in progress. */
function visibleState(live: Live): VisibleState {
  return freezeJson(withoutRng(saveState(live)));
}

function describe(value: unknown): string {
  if (value instanceof Promise) return "a promise, but a bot cannot be async";
  return typeof value === "object" ? JSON.stringify(copyJson(value) ?? null).slice(0, 200) : quote(value);
}

/** Calls a user's bot, and returns its answer unchecked. Throws `bad-bot` if the bot throws. */
export function askBot(game: Game, bot: BotFunction, state: VisibleState, dice: Dice): unknown {
  try {
    return bot(state, () => dice.below(FLOAT_STEPS) / FLOAT_STEPS, game);
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : quote(cause);
    throw new TilefallError("bad-bot", `the bot threw after ${state.movesPlayed} moves: ${message}`, { cause });
  }
}

/** Plays a bot's answer, and returns the answer as a move. Throws `illegal-move` if the game rejects it. */
export function playAnswer(live: Live, answer: unknown): Move {
  const move = readMove(live.rules, answer);
  const reason = playMove(live, move);
  if (reason === undefined) return move!;
  const { status, movesPlayed } = live.saved;
  const advice =
    status === "playing"
      ? "Pick from game.legalMoves(state)"
      : `The game is paused as ${status}: use a booster that rescues it, or resign`;
  const problem = `after ${movesPlayed} moves the bot returned ${describe(answer)} (${reason})`;
  throw new TilefallError("illegal-move", `${problem}. ${advice}`);
}

export function customTurnTaker(game: Game, bot: BotFunction): TurnTaker {
  let freeMoves = 0;
  return (live, dice, moves) => {
    const { movesPlayed } = live.saved;
    const move = playAnswer(live, askBot(game, bot, visibleState(live), dice));
    if (moves) appendMove(moves, move);
    if (live.saved.movesPlayed > movesPlayed || hasEnded(live.saved)) freeMoves = 0;
    else if ((move.type !== "tick" || !isAgainstClock(live.rules)) && ++freeMoves > MOST_FREE_MOVES) {
      const problem = `the bot made ${MOST_FREE_MOVES} moves in a row, none a board move`;
      throw new TilefallError("bad-bot", `after ${movesPlayed} moves ${problem}`);
    }
  };
}
