import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import { badArgument, checkInteger, TilefallError } from "../../core/errors.js";
import { isRecord } from "../../core/json.js";
import { checkSpelling } from "../../core/options.js";
import { Live } from "../../kernel/live/live.js";
import { checkState, copyLive, loadRng, loadState } from "../../kernel/live/save.js";
import { MAX_MOVES } from "../../replay/replay.js";
import { rulesForSearch } from "../unwrapped-rules.js";
import { followScript } from "../follow-script.js";
import { DEFAULT_MAX_MOVES } from "../options.js";
import { isAgainstClock, playWaiting, waitForRest } from "../waiting.js";
import { Beam, movesOf, type Meter } from "./beam.js";
import { sameGameEvaluator } from "./same-game.js";
import { generalEvaluator } from "./evaluator.js";
import { Repairs } from "./repairs.js";

/** How long to search: give either `ms` or `nodes`. */
export interface SolveOptions {
  /** How many milliseconds to search. The answer then depends on the speed of the machine. */
  readonly ms?: number;
  /** How many moves to try. The answer is then the same on every machine. */
  readonly nodes?: number;
  /** The most board moves in the answer, so that an endless game has an end: 1,000 unless given. */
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

/** Another pass pays only if it can be much wider, as after a game that ended before its horizon. */
function widen(beam: Beam): void {
  for (let pass = 0; pass < 8 && beam.used < 0.6; pass++) {
    beam.pass([], Infinity);
    if (!beam.wasNarrow) return;
  }
}

function search(root: Live, maxMoves: number, meter: Meter): Solution {
  const sameGame = sameGameEvaluator(root);
  const beam = new Beam(root, maxMoves, sameGame ?? generalEvaluator(root, maxMoves), meter);
  if (beam.isOver(root)) return { moves: [], score: root.saved.score };
  if (sameGame) new Repairs(root, beam, sameGame).run();
  else widen(beam);
  return { moves: movesOf(beam.best.line), score: beam.best.score };
}

/**
 * Searches a turn-based game for the board moves that win it, and among those for the highest score. Unlike a bot it
 * sees the generator, so it knows every refill. The answer begins with what is left of the level's `script`. With
 * `pace`, it has the ticks that wait for rest between the board moves.
 *
 * @example
 * ```ts
 * const { moves, score } = solve(game, game.start("daily-42"), { ms: 2000 });
 * ```
 */
export function solve(game: Game, state: State, options: SolveOptions): Solution {
  const rules = rulesForSearch(game);
  if (!isRecord(options)) badArgument("options", "an object such as { ms: 2000 }", options);
  const meter = meterOf(checkSpelling(options, { ms: true, nodes: true, maxMoves: true }));
  const maxMoves = checkInteger("maxMoves", options.maxMoves ?? DEFAULT_MAX_MOVES, 0, MAX_MOVES);
  if (isAgainstClock(rules)) {
    const advice = "Set the level's clock and time to null, and have no rows or hooks that run on ticks";
    throw new TilefallError(
      "bad-argument",
      `solve needs a turn-based game, or one that waits for the player. ${advice}`,
    );
  }
  checkState(rules, state);
  const root = new Live(rules);
  loadState(root, state);
  loadRng(root, state);
  const lastMove = state.movesPlayed + maxMoves;
  const opening: Move[] = [];
  do waitForRest(root, opening);
  while (root.saved.movesPlayed < lastMove && followScript(root, opening));

  const afterOpening = new Live(rules);
  copyLive(afterOpening, root);
  const { moves, score } = search(root, lastMove - root.saved.movesPlayed, meter);
  return { moves: rules.level.pace ? playWaiting(afterOpening, moves, opening) : [...opening, ...moves], score };
}
