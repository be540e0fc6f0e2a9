import { setImmediate as breathe } from "node:timers/promises";
import type { PlayOptions } from "../bots/index.js";
import { readPlay } from "../bots/options.js";
import { Table } from "../bots/playout.js";
import type { Game, Move } from "../index.js";
import { saveState } from "../kernel/live/save.js";
import { EXIT } from "./failure.js";
import type { Played } from "./outcome.js";
import { onStop, statusAfter } from "./signals.js";

/** How long the bot plays between two looks for a signal, in milliseconds. */
const STRETCH = 20;

/**
 * The game that `playGame` plays, or as much of it as comes before a signal. `save` is called before signals have their
 * usual effect again. With none they always do, and so also end a mechanic that never returns.
 */
export async function playWithBot(
  game: Game,
  options: PlayOptions & { readonly seed: string },
  save?: (played: Played) => void,
): Promise<{ played: Played; status: number }> {
  const table = new Table(game, readPlay(options));
  const moves: Move[] = [];
  let status: number = EXIT.fine;
  const cancel = save && onStop((signal) => (status = statusAfter(signal)));
  try {
    const dice = table.begin(options.seed);
    for (let looked = performance.now(); status === EXIT.fine && table.takeTurn(dice, moves);) {
      if (performance.now() - looked < STRETCH) continue;
      await breathe();
      looked = performance.now();
    }
    const played = { game, seed: options.seed, moves, state: saveState(table.live) };
    save?.(played);
    return { played, status };
  } finally {
    cancel?.();
  }
}
