import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import { copyJson } from "../core/json.js";
import { saveState } from "../kernel/live/save.js";
import { BotRunner } from "./bot-runner.js";
import { checkLoaded, readPlay } from "./options.js";
import type { PlayOptions } from "./types.js";

/**
 * Has a bot play the one game that `game.start(seed, options)` deals, and returns the moves and the last state.
 *
 * @example
 * ```ts
 * const { moves, state } = playGame(game, { bot: "greedy", seed: "daily-42" });
 * ```
 */
export function playGame(game: Game, options: PlayOptions): { moves: Move[]; state: State } {
  const runner = new BotRunner(game, readPlay(options));
  checkLoaded(game, options);
  const moves: Move[] = [];
  runner.play(options.seed, moves);
  // The state is copied, since it may share special tiles with the level's layout, which the caller must not change.
  return { moves, state: copyJson(saveState(runner.live)) as unknown as State };
}
