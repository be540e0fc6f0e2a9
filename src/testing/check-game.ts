import * as fc from "fast-check";
import { checkGameArgument, startOf, type Game, type StartOptions } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { hasEnded, type State } from "../api/state.js";
import { checkInteger, TilefallError } from "../core/errors.js";
import { checkSpelling } from "../core/options.js";
import { boosters as builtInBoosters } from "../parts/boosters/boosters.js";
import { needsMoveLimit } from "../parts/boosters/endings.js";
import { checkAdvice } from "./check-advice.js";
import { tilesById } from "./check-events.js";
import { checkNoRunaway, checkTurn, REPEATABLE } from "./check-turn.js";
import { checkWaiting, turnBasedOf } from "./check-waiting.js";
import { BrokenPromise, expectJson, expectSame, expectThat, viaJson } from "./expect.js";
import { checkFastCheck } from "./peer.js";
import {
  arbTestCase,
  findSeed,
  PLAYTHROUGH_OPTIONS,
  resolveChoice,
  type PlaythroughOptions,
  type TestCase,
} from "./test-case.js";
import { printGame } from "./print.js";
import { shrink } from "./shrink.js";

/** How hard `checkGame` tries. Unless `boosters` is given, the player holds two of every booster. */
export interface CheckOptions extends PlaythroughOptions {
  /** How many games to play: 50 unless given. */
  readonly runs?: number;
  /** Makes the check repeatable. A failure names the seed that was used. */
  readonly seed?: number;
}

/** How far a game got before it broke a promise. */
interface Progress extends StartOptions {
  readonly seed: number;
  readonly moves: Move[];
  /** How many of the test case's choices have been played. */
  tried: number;
  /** The last state that was found sound. */
  state?: State;
}

interface Failure {
  /** Cut off after the move that failed. */
  readonly testCase: TestCase;
  readonly progress: Progress;
  readonly error: unknown;
}

const MALFORMED: readonly unknown[] = [
  undefined,
  null,
  "swap",
  [],
  { type: "swap" },
  { type: "tap", at: { col: 0.5, row: NaN } },
  { type: "tick", count: Infinity },
  { type: "custom", name: "constructor" },
  { type: "__proto__" },
];

/**
 * Plays random games, and throws `check-failed` where the level or a mechanic breaks a promise of the rules: that all
 * is JSON, that input stays unchanged, that games repeat, that events tell everything, that saves restore, and that
 * hints and previews are right. A paced game is played without waiting for rest, and then with waiting, which must
 * give the same game as without `pace`. The message has a failing game, shrunk, as code to paste. It also throws if
 * fast-check stops before all games are played.
 *
 * @example
 * ```ts
 * checkGame(createGame({ preset: "saga" }, [coins]), { runs: 100, seed: 1 });
 * ```
 */
export function checkGame(game: Game, options: CheckOptions = {}): void {
  checkFastCheck();
  checkGameArgument(game);
  const {
    runs = 50,
    seed,
    boosters = everyBooster(game),
  } = checkSpelling(options, { ...PLAYTHROUGH_OPTIONS, runs: true, seed: true });
  checkInteger("runs", runs, 1);
  if (seed !== undefined) checkInteger("seed", seed);

  const turnBased = turnBasedOf(game);
  const attempt = (testCase: TestCase): Failure | undefined => {
    const start = { ...startOf(options), boosters };
    const progress: Progress = { seed: findSeed(game, testCase.seed, start), ...start, moves: [], tried: 0 };
    try {
      checkTestCase(game, testCase, progress);
      if (turnBased) checkPace([game, turnBased], testCase, progress);
      return undefined;
    } catch (error) {
      return { testCase: { ...testCase, choices: testCase.choices.slice(0, progress.tried) }, progress, error };
    }
  };
  // A game that does not repeat may not fail again either, so the failure is kept as it happens.
  let failure: Failure | undefined;
  const property = fc.property(
    arbTestCase(game, { ...options, boosters }),
    (testCase) => !(failure = attempt(testCase)),
  );
  const run = fc.check(property, { numRuns: runs, endOnFailure: true, ...(seed !== undefined && { seed }) });
  if (!failure) {
    checkFinished(run, runs);
    return;
  }

  const { progress, error } = shrink(failure, attempt);
  const broken = error instanceof BrokenPromise ? error.message : `the game must not throw, but threw ${String(error)}`;
  const title = progress.moves.length > 0 ? "The board before the last move" : "The board";
  const code = printGame(game, progress, title, progress.state?.board);
  const message = `${broken}\n\n${code}\n\nFound by checkGame with { seed: ${run.seed}, runs: ${runs} }`;
  throw new TilefallError("check-failed", message, error instanceof BrokenPromise ? {} : { cause: error });
}

/** fast-check may stop by itself, as after a time limit from `fc.configureGlobal`. Games not played prove nothing. */
function checkFinished(run: fc.RunDetails<[TestCase]>, runs: number): void {
  if (!run.failed && !run.interrupted && run.numRuns >= runs) return;
  const cause: unknown = run.errorInstance ?? undefined;
  const message = `fast-check stopped before all ${runs} games were checked: ${whyStopped(run)}`;
  throw new TilefallError("check-failed", message, cause === undefined ? {} : { cause });
}

function whyStopped({
  counterexample,
  errorInstance,
  interrupted,
  numRuns,
  numSkips,
}: fc.RunDetails<[TestCase]>): string {
  if (counterexample !== null) return `it failed with ${String(errorInstance)}`;
  const what = interrupted ? "was interrupted" : `skipped ${numSkips}`;
  return `it ${what} after playing ${numRuns}. Lower runs, or lift the limit that fc.configureGlobal or a plugin sets`;
}

function everyBooster({ level, mechanics }: Game): Record<string, number> {
  const all = [builtInBoosters, ...mechanics].flatMap((mechanic) => Object.entries(mechanic.boosters ?? {}));
  return Object.fromEntries(
    all.filter(([, booster]) => !needsMoveLimit(booster) || level.moves !== null).map(([name]) => [name, 2]),
  );
}

function checkTestCase(game: Game, testCase: TestCase, progress: Progress): void {
  const deal = (): State => game.start(progress.seed, startOf(progress));
  expectJson(game.level, "level");
  let state = deal();
  checkSaving(game, state);
  const dealt = viaJson(state);
  expectSame(deal(), dealt, "on a second deal, state", REPEATABLE);
  progress.state = state;
  checkNoRunaway(state);
  checkMalformed(game, state);

  const usedIds = new Set(tilesById(state.board).keys());
  const past = [{ state, saved: dealt }];
  // The last choice checks the state that the others led to.
  for (const choice of [...testCase.choices, 0]) {
    const before = state;
    const move = resolveChoice(game, before, choice);
    progress.state = before;
    progress.tried = progress.moves.push(move);
    const turn = checkTurn(game, before, move, usedIds);
    checkAdvice(game, before, move, turn);
    if (hasEnded(before)) break;
    state = turn.state;
    if (!turn.ok) continue;
    checkSaving(game, state);
    past.push({ state, saved: viaJson(state) });
  }

  for (const old of past) expectSame(old.state, old.saved, "an earlier state", "later moves must not change a state");
  const again = progress.moves.reduce((reached, move) => game.play(reached, move).state, deal());
  expectSame(again, state, "played again from the seed, state", REPEATABLE);
}

/** Plays the test case once more, as a player who waits for rest after each move. */
function checkPace(games: readonly [paced: Game, turnBased: Game], testCase: TestCase, progress: Progress): void {
  progress.moves.length = 0;
  progress.tried = testCase.choices.length;
  checkWaiting(
    games,
    (game) => game.start(progress.seed, startOf(progress)),
    testCase.choices,
    (move, before) => {
      progress.moves.push(move);
      progress.state = before;
    },
  );
}

function checkSaving(game: Game, state: State): void {
  expectJson(state, "state");
  expectSame(game.restore(viaJson(state)), state, "the restored state", "restore must give back what was saved");
}

function checkMalformed(game: Game, state: State): void {
  for (const move of MALFORMED) {
    const turn = game.play(state, move as Move);
    expectThat(!turn.ok && turn.state === state, `play must reject the malformed move ${JSON.stringify(move)}`);
  }
}
