// Runs a user's bot, which sees only copies and whose every move is checked.
import { quote, TilefallError } from "../core/errors.js";
import { copyJson, freezeJson } from "../core/json.js";
import type { Game } from "../engine/game.js";
import type { Live } from "../engine/live.js";
import { playMove } from "../engine/play.js";
import { readMove } from "../engine/read-move.js";
import { saveState } from "../engine/save.js";
import type { VisibleState } from "../engine/state.js";
import { appendMove } from "../replay/record.js";
import type { Player } from "./players.js";
import type { BotFunction } from "./types.js";

/** Spins, steers and custom moves are free, so a bot could make them for ever. Ticks land the piece in the end. */
const MOST_FREE_MOVES = 10_000;
const FLOAT_STEPS = 2 ** 32;

/** Frozen, because its goals and special tiles are shared with the game in progress. */
function visibleState(live: Live): VisibleState {
  const { rng, ...visible } = saveState(live);
  return freezeJson(visible);
}

function describe(value: unknown): string {
  if (value instanceof Promise) return "a promise, but a bot cannot be async";
  return typeof value === "object" ? JSON.stringify(copyJson(value) ?? null).slice(0, 200) : quote(value);
}

export function customPlayer(game: Game, bot: BotFunction): Player {
  let freeMoves = 0;
  return (live, dice, moves) => {
    const { movesPlayed } = live;
    const when = `after ${movesPlayed} moves`;
    let value: unknown;
    try {
      value = bot(visibleState(live), () => dice.below(FLOAT_STEPS) / FLOAT_STEPS, game);
    } catch (cause) {
      const message = cause instanceof Error ? cause.message : quote(cause);
      throw new TilefallError("bad-bot", `the bot threw ${when}: ${message}`, { cause });
    }
    const move = readMove(value);
    const reason = playMove(live, move);
    if (reason !== undefined) {
      const advice =
        live.status === "playing" ? "Pick from game.legalMoves(state)" : "Out of moves, buy more or resign";
      throw new TilefallError("illegal-move", `${when} the bot returned ${describe(value)} (${reason}). ${advice}`);
    }
    if (moves) appendMove(moves, move!);
    if (live.movesPlayed > movesPlayed || live.reason !== undefined) freeMoves = 0;
    else if (move!.type !== "tick" && ++freeMoves > MOST_FREE_MOVES) {
      throw new TilefallError("bad-bot", `${when} the bot made ${MOST_FREE_MOVES} moves in a row, none a board move`);
    }
  };
}
