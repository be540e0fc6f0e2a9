// A bot's move in a given state, as opposed to a game that the bot plays from the deal.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, isPaused, withoutRng, type VisibleState } from "../api/state.js";
import { Dice, mix, mixText } from "../core/dice.js";
import { copyJson, freezeJson } from "../core/json.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { checkState, loadState } from "../kernel/live/save.js";
import { rulesOf } from "../kernel/wrappers.js";
import { listScripted, scriptedMove } from "../parts/script/follow.js";
import { rulesForSearch } from "./unwrapped-rules.js";
import { askBot, playAnswer } from "./custom.js";
import { readPlay, type Play } from "./options.js";
import { drawFuture } from "./search.js";
import { strategyOf, type Strategy } from "./strategies.js";
import { playRescue } from "./turn-taker.js";
import type { PlayOptions } from "./types.js";

/** Loads a state with a generator seeded from the bot's dice, so that the bot cannot know the real refills. */
export function loadVisible(rules: Rules, state: VisibleState, dice: Dice): Live {
  checkState(rules, state);
  const live = new Live(rules);
  loadState(live, state);
  live.random.load(drawFuture(dice));
  return live;
}

/**
 * A bot's move in a game that has not ended. The answer of a user's bot is not checked. A built-in bot asks `urgent`
 * for a move before it asks its own strategy.
 */
export function answerOf(
  game: Game,
  state: VisibleState,
  { bot, skill }: Play,
  dice: Dice,
  urgent?: Strategy,
): Move | undefined {
  if (typeof bot === "function") {
    const visible = withoutRng(state);
    return askBot(game, bot, freezeJson(copyJson(visible)) as unknown as VisibleState, dice) as Move | undefined;
  }
  const rules = rulesForSearch(game);
  const live = loadVisible(rules, state, dice);
  if (scriptedMove(live)) return listScripted(live)![0];
  if (isPaused(state)) return playRescue(live);
  // Further moves cannot be planned until the board is at rest.
  const chooser = state.isMoving && bot !== "random" ? "greedy" : bot;
  return urgent?.(live, dice) ?? strategyOf(rules, chooser, skill)(live, dice);
}

/**
 * The move that a bot would make: a hint that knows the goals. It needs only what the player can see, and is the same
 * for the same state and seed. In a paused game the move is a booster that rescues the game. Returns `undefined` if the
 * player holds no such booster, or the game has ended.
 *
 * @example
 * ```ts
 * const hint = botMove(game, state, { bot: "lookahead", seed: 1 });
 * ```
 */
export function botMove(
  game: Game,
  state: VisibleState,
  options: Pick<PlayOptions, "bot" | "seed" | "skill">,
): Move | undefined {
  const rules = rulesOf(game);
  checkState(rules, state);
  const play = readPlay(options);
  if (hasEnded(state)) return undefined;
  const dice = new Dice(mix(mixText(4, String(play.seed)), state.movesPlayed));
  const answer = answerOf(game, state, play, dice);
  const needsCheck = typeof play.bot === "function" && answer !== undefined;
  return needsCheck ? playAnswer(loadVisible(rules, state, dice), answer) : answer;
}
