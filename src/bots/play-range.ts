// Plays some of the games of a run, and counts what happens in them.
import type { Game } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import { TallyKeeper } from "./tally-keeper.js";
import { seedsOf, type Run } from "./options.js";
import { BotRunner } from "./bot-runner.js";
import type { Tally } from "./tally.js";

/**
 * The kernel counts cleared cells in 32 bits. The counts move into floats after this many games, before they can
 * overflow.
 */
const HEAT_BATCH = 256;

/** Up to this many games, keeping the moves of each costs less than playing the report's two samples again. */
const FEW_GAMES = 50;

/** Plays the games numbered from `from` up to but not including `to`. */
export function playRange(game: Game, run: Run, from: number, to: number): Tally {
  const runner = new BotRunner(game, run);
  const { live } = runner;
  const keeper = new TallyKeeper(Math.min(game.level.moves ?? Infinity, run.maxMoves));
  const seedOf = seedsOf(run.seed);
  const recent = (live.driver.heat = new Int32Array(live.grid.keys.length));
  const heat = new Float64Array(recent.length);
  for (let index = from; index < to; index++) {
    const moves = typeof run.bot === "function" || run.games <= FEW_GAMES ? [] : undefined;
    try {
      runner.play(seedOf(index), moves, keeper);
    } catch (error) {
      throw withSeed(error, seedOf(index));
    }
    keeper.ended(live, index, moves);
    if (index % HEAT_BATCH !== 0 && index < to - 1) continue;
    recent.forEach((count, cell) => (heat[cell]! += count));
    recent.fill(0);
  }
  return keeper.close(heat);
}

/** Names the game in which a bot or a mechanic failed, so that `playGame` can repeat it. */
function withSeed(error: unknown, seed: string): unknown {
  const { code, message, cause } = error as TilefallError;
  if (!["bad-bot", "illegal-move", "bad-mechanic"].includes(code)) return error;
  return new TilefallError(code, `in the game with seed ${JSON.stringify(seed)}, ${message}`, { cause });
}
