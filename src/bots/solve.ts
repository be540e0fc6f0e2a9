import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import type { Game } from "../engine/game.js";
import { loadRng, rulesOf } from "../engine/kernel.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { checkState, loadState } from "../engine/save.js";
import type { State } from "../engine/state.js";
import { MAX_MOVES } from "../replay/replay.js";
import { Beam } from "./beam.js";

/** How long to search: give `ms` or `nodes`. */
export interface SolveOptions {
  /** Milliseconds. The answer then depends on the speed of the machine. */
  readonly ms?: number;
  /** Moves to try. The answer is then the same everywhere. */
  readonly nodes?: number;
  /** The most moves in the answer, which ends an endless game: 1,000 unless given. */
  readonly maxMoves?: number;
}

/** The best line of play that the search found. */
export interface Solution {
  readonly moves: Move[];
  /** The game's score after those moves. */
  readonly score: number;
}

/** Says how much of the budget is used, from 0 to 1, given the moves tried so far. */
function meterOf({ ms, nodes }: SolveOptions): (tried: number) => number {
  if ((ms === undefined) === (nodes === undefined)) {
    throw new TilefallError("bad-argument", "options must have either ms or nodes, such as { ms: 2000 }");
  }
  if (ms === undefined) {
    const most = checkInteger("nodes", nodes, 1);
    return (tried) => tried / most;
  }
  if (!Number.isFinite(ms) || ms <= 0) badArgument("ms", "a number above 0", ms);
  const began = Date.now();
  return () => (Date.now() - began) / ms;
}

/**
 * Searches a turn-based game for the board moves that win it, and among those for the highest score. Unlike a bot it
 * sees the generator, so it knows every refill.
 *
 * @example
 * ```ts
 * const { moves, score } = solve(game, game.start("daily-42"), { ms: 2000 });
 * ```
 */
export function solve(game: Game, state: State, options: SolveOptions): Solution {
  const rules = rulesOf(game);
  if (!isRecord(options)) badArgument("options", "an object such as { ms: 2000 }", options);
  const meter = meterOf(options);
  const maxMoves = checkInteger("maxMoves", options.maxMoves ?? 1000, 0, MAX_MOVES);
  if (rules.level.clock)
    throw new TilefallError("bad-argument", "solve needs a turn-based game. Set the level's clock to null");
  checkState(rules, state);
  const root = new Live(rules);
  loadState(root, state);
  loadRng(root, state);
  return new Beam(root, maxMoves, meter).run();
}
