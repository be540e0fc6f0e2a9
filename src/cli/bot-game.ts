import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { PlayOptions } from "../bots/index.js";
import { readPlay } from "../bots/options.js";
import { BotRunner } from "../bots/bot-runner.js";
import type { Game, Move } from "../index.js";
import { saveState } from "../kernel/live/save.js";
import { EXIT } from "./failure.js";
import type { Played } from "./outcome.js";
import { onStop, statusAfter } from "./signals.js";

/** How long the bot plays between two looks for a signal, in milliseconds. */
const SIGNAL_CHECK_MS = 20;

/**
 * Plays the game that `playGame` would, but stops early at a signal, and calls `save` before signals are let through
 * again. Without `save`, signals are not caught at all, so they can also end a mechanic that never returns.
 */
export async function playWithBot(
  game: Game,
  options: PlayOptions & { readonly seed: string },
  save?: (played: Played) => void,
): Promise<{ played: Played; status: number }> {
  const runner = new BotRunner(game, readPlay(options));
  const moves: Move[] = [];
  let status: number = EXIT.fine;
  const cancel = save && onStop((signal) => (status = statusAfter(signal)));
  try {
    const dice = runner.begin(options.seed);
    for (let checkedAt = performance.now(); status === EXIT.fine && runner.takeTurn(dice, moves);) {
      if (performance.now() - checkedAt < SIGNAL_CHECK_MS) continue;
      await yieldToEventLoop();
      checkedAt = performance.now();
    }
    const played = { game, seed: options.seed, moves, state: saveState(runner.live) };
    save?.(played);
    return { played, status };
  } finally {
    cancel?.();
  }
}
