import { Dice } from "../core/dice.js";
import { badArgument, checkInteger, TilefallError } from "../core/errors.js";
import { isRecord } from "../core/json.js";
import type { Game } from "../engine/game.js";
import { loadRng, rulesOf } from "../engine/kernel.js";
import { Live } from "../engine/live.js";
import type { Move } from "../engine/moves.js";
import { checkState, loadState } from "../engine/save.js";
import type { State } from "../engine/state.js";
import { MAX_MOVES } from "../replay/replay.js";
import { Beam, type Meter } from "./beam.js";
import { outlookOf } from "./outlook.js";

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

function meterOf({ ms, nodes }: SolveOptions): Meter {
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

function movesOf({ best }: Beam): Move[] {
  const moves: Move[] = [];
  for (let { line } = best; line; line = line.before) moves.push(line.move);
  return moves.reverse();
}

/** The share of the budget for passes from the start, once a game has been won and until then. */
const FRESH_SHARE = { won: 0.25, notYet: 0.6 };
/** Later passes keep up to this much of the best game so far. */
const MOST_KEPT = 0.6;

/** Many passes with varied judgment beat one wide pass, since a beam cannot go back on an early mistake. */
function search(root: Live, maxMoves: number, meter: Meter): Solution {
  const outlook = outlookOf(root, maxMoves);
  const beam = new Beam(root, maxMoves, outlook, meter);
  if (beam.isOver(root)) return { moves: [], score: root.score };
  const dice = new Dice(0);
  // With nothing to vary, another pass pays only if it can be much wider, as after a game that ended before its horizon.
  const [lastStart, passes] = outlook.vary ? [0.97, Infinity] : [0.6, 8];
  for (let pass = 0, used = 0; used < lastStart && pass < passes; pass++, used = meter(beam.tried)) {
    const best = movesOf(beam);
    const isFresh = !outlook.vary || used <= (beam.best.status === "won" ? FRESH_SHARE.won : FRESH_SHARE.notYet);
    const opening = isFresh ? [] : best.slice(0, dice.below(MOST_KEPT * best.length));
    beam.pass(opening, Math.max(outlook.nodes, beam.tried / 30));
    // A pass that left nothing out has found the best game there is.
    if (!beam.wasNarrow && opening.length === 0) break;
  }
  return { moves: movesOf(beam), score: beam.best.score };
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
  return search(root, maxMoves, meter);
}
