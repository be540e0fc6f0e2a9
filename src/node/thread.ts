// The work that a thread can be given.
import { readRun } from "../bots/options.js";
import { playRange } from "../bots/play-range.js";
import { checkInteger } from "../core/errors.js";
import { createGame } from "../levels/create-game.js";
import { loadMechanics } from "./load-mechanics.js";
import { errorDataOf, type PlayOutcome } from "./outcome.js";
import type { Order, GameRange } from "./remote-run.js";

export { generateTask } from "./generate-task.js";

export interface PlayTask {
  readonly order: Order;
  readonly range: GameRange;
  readonly mechanics: string | undefined;
}

/** Checks the order again, since it may have come over a queue. */
export async function playTask({ order, range, mechanics }: PlayTask): Promise<PlayOutcome> {
  try {
    const run = readRun(order.run);
    const from = checkInteger("from", range.from, 0, run.games);
    const to = checkInteger("to", range.to, from, run.games);
    const game = createGame(order.level, mechanics === undefined ? [] : await loadMechanics(mechanics));
    return { tally: playRange(game, run, from, to) };
  } catch (error) {
    return errorDataOf(error);
  }
}
