// The move that a bot makes in a duel.
import type { Move } from "../api/moves.js";
import { Dice, mix, mixText } from "../core/dice.js";
import { isTooShort, priceOfGarbage } from "../duel/attacks.js";
import { checkDuel } from "../duel/create-duel.js";
import { boardIndexOf } from "../duel/players.js";
import type { Duel, Player, VisibleDuelState } from "../duel/types.js";
import { Live } from "../kernel/live/live.js";
import { copyLive } from "../kernel/live/save.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { playBoardMoveAtOnce } from "../kernel/turn/turn.js";
import { hasBottle } from "../parts/falling/shapes.js";
import { answerOf } from "./bot-move.js";
import { readPlay, type Play } from "./options.js";
import type { PlayOptions } from "./types.js";

/**
 * When much garbage is pending, the move that scores most, if it cancels at least a third of that garbage. Waiting for
 * a longer chain would let the garbage bury the chain.
 */
function counterattack(live: Live, duel: Duel, state: VisibleDuelState, player: Player): Move | undefined {
  const pending = state.pending[player];
  if (pending < live.grid.width || hasBottle(live.rules)) return undefined;
  const after = new Live(live.rules);
  let best: Move | undefined;
  let most = live.saved.score + (priceOfGarbage(duel, state, player) * Math.min(pending, live.rules.cells.length)) / 3;
  for (const move of legalMoves(live)) {
    copyLive(after, live);
    playBoardMoveAtOnce(after, move);
    if (isTooShort(duel, after.turn.wave)) continue;
    if (after.saved.score > most && after.saved.status === "playing") [best, most] = [move, after.saved.score];
  }
  return best;
}

/** `asked` counts the free moves that the bot has made since its last board move, so that each has draws of its own. */
export function chooseMove(
  duel: Duel,
  state: VisibleDuelState,
  player: Player,
  play: Play,
  asked: number,
): Move | undefined {
  const own = state.games[boardIndexOf(state, player)]!;
  const dice = new Dice(mix(mix(mixText(2 + player, String(play.seed)), own.movesPlayed), asked));
  const plansAhead = play.bot !== "random" && play.bot !== "greedy" && play.bot !== "casual";
  return answerOf(duel.game, own, play, dice, (live) =>
    plansAhead ? counterattack(live, duel, state, player) : undefined,
  );
}

/**
 * The move that a bot would make for a player, or `undefined` if that player may not move now, or their board
 * `isMoving`. The move needs only what the player can see, and is the same for the same state and seed.
 *
 * @example
 * ```ts
 * const move = duelMove(duel, state, 1, { bot: "casual", skill: 0.7, seed: "rival" });
 * if (move) state = duel.play(state, 1, move).state;
 * ```
 */
export function duelMove(
  duel: Duel,
  state: VisibleDuelState,
  player: Player,
  options: Pick<PlayOptions, "bot" | "seed" | "skill">,
): Move | undefined {
  checkDuel(duel);
  const play = readPlay(options);
  const mayChoose = duel.mayMove(state, player) && !state.games[boardIndexOf(state, player)]!.isMoving;
  return mayChoose ? chooseMove(duel, state, player, play, 0) : undefined;
}
