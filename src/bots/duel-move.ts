// The move that a bot makes in a duel.
import type { Move } from "../api/moves.js";
import type { VisibleState } from "../api/state.js";
import { Dice, mix, mixText } from "../core/dice.js";
import { copyJson, freezeJson } from "../core/json.js";
import { createRng } from "../core/rng.js";
import { isTooShort, priceOfGarbage } from "../duel/attacks.js";
import { checkDuel, seatOf } from "../duel/create-duel.js";
import type { Duel, Player, VisibleDuelState } from "../duel/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { checkState, copyLive, loadState } from "../kernel/live/save.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { foreseeBoardMove } from "../kernel/turn/turn.js";
import { hasBottle } from "../parts/falling/shapes.js";
import { scriptedMove } from "../parts/script/follow.js";
import { bareRules, MOVING } from "./bare-rules.js";
import { askBot } from "./custom.js";
import { readPlay, type Play } from "./options.js";
import { strategyOf } from "./players.js";
import type { PlayOptions } from "./types.js";

/** A game as a bot sees it. Whatever it draws comes from its own dice. */
export function loadVisible(rules: Rules, state: VisibleState, dice: Dice): Live {
  checkState(rules, state);
  const live = new Live(rules);
  loadState(live, state);
  live.random.load(createRng(dice.below(2 ** 30)));
  return live;
}

/** The move that scores most, if that cancels a good part of the garbage that would otherwise bury its chain. */
function counterattack(live: Live, duel: Duel, state: VisibleDuelState, player: Player): Move | undefined {
  const pending = state.pending[player];
  if (pending < live.grid.width || hasBottle(live.rules)) return undefined;
  const after = new Live(live.rules);
  let best: Move | undefined;
  let most = live.saved.score + (priceOfGarbage(duel, state, player) * Math.min(pending, live.rules.cells.length)) / 3;
  for (const move of legalMoves(live)) {
    copyLive(after, live);
    foreseeBoardMove(after, move);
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
  { bot, seed, skill }: Play,
  asked: number,
): Move | undefined {
  const { rng, ...own } = state.games[seatOf(state, player)] as VisibleState & { rng?: unknown };
  const dice = new Dice(mix(mix(mixText(2 + player, String(seed)), own.movesPlayed), asked));
  if (typeof bot === "function") {
    return askBot(duel.game, bot, freezeJson(copyJson(own)) as unknown as VisibleState, dice) as Move | undefined;
  }
  const rules = bareRules(duel.game, MOVING);
  const live = loadVisible(rules, own, dice);
  const scripted = scriptedMove(live);
  if (scripted) return scripted;
  const plansAhead = bot !== "random" && bot !== "greedy" && bot !== "casual";
  return (
    (plansAhead ? counterattack(live, duel, state, player) : undefined) ?? strategyOf(rules, bot, skill)(live, dice)
  );
}

/**
 * The move that a bot would make for a player, or nothing if that player may not move now, or their board `isMoving`.
 * It needs only what the player can see, and gives the same answer for the same state and seed.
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
  const mayChoose = duel.mayMove(state, player) && !state.games[seatOf(state, player)]!.isMoving;
  return mayChoose ? chooseMove(duel, state, player, play, 0) : undefined;
}
