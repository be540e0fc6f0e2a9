// The entry point of each thread.
import { readRun } from "../bots/options.js";
import { playRange } from "../bots/play-range.js";
import { checkInteger, TilefallError } from "../core/errors.js";
import { createGame } from "../levels/create-game.js";
import { loadMechanics } from "./load-mechanics.js";
import type { Outcome } from "./outcome.js";
import type { Order, Range } from "./plan.js";

export interface Task {
  readonly order: Order;
  readonly range: Range;
  readonly mechanics: string | undefined;
}

/** Checks the order again, since it may have come over a queue. */
export default async function playTask({ order, range, mechanics }: Task): Promise<Outcome> {
  try {
    const run = readRun(order.run);
    const from = checkInteger("from", range.from, 0, run.games);
    const to = checkInteger("to", range.to, from, run.games);
    const game = createGame(order.level, mechanics === undefined ? [] : await loadMechanics(mechanics));
    return { tally: playRange(game, run, from, to) };
  } catch (error) {
    if (error instanceof TilefallError) return { code: error.code, problems: error.problems };
    throw error;
  }
}
