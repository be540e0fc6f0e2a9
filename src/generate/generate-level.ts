// Tries designs until one takes a pleasant number of moves, and then sets its move limit by playing it many times.
import type { Level } from "../api/level.js";
import type { Report } from "../bots/types.js";
import { seedsOf } from "../bots/options.js";
import { TilefallError } from "../core/errors.js";
import { clamp } from "../core/numbers.js";
import { createGame } from "../levels/create-game.js";
import { levelWarnings } from "../levels/warnings/level-warnings.js";
import { readBrief, readOptions, refuseBrief, type Brief, type GenerateOptions } from "./brief.js";
import { design } from "./design.js";
import { DesignTester, type Limit } from "./design-tester.js";
import { Picker } from "./picker.js";

/** A generated level, with the bot's report on games whose seeds were not used to tune the level. */
export interface GeneratedLevel {
  readonly level: Level;
  readonly report: Report;
}

/** The move limits that a level may have, and the one to aim at. */
const MOVES = { least: 10, pleasant: 16, usual: 24, long: 40, most: 50 };
const STRENGTH = { least: 0.1, most: 100 };
const ATTEMPTS = 60;
const ATTEMPTS_A_DESIGN = 3;
/** Until this share of the budget is spent, only a design of a pleasant length and with fine steps is tuned. */
const CHOOSY = 0.4;
/** No design is begun once this share of the budget is spent. */
const LAST_START = 0.9;
/**
 * While the search is choosy, the most that one move may change a design's win rate. A limit misses by up to half a
 * step.
 */
const FINE_STEP = 0.085;
/** How near to the wanted rate a limit should come, and the most that it may miss by once the budget is spent. */
const TOLERANCE = { good: 0.03, worst: 0.055 };

/** What is wrong with a design, if anything. */
function flawOf(level: Level): string | undefined {
  try {
    return levelWarnings(createGame(level))[0];
  } catch (error) {
    if (error instanceof TilefallError) return error.problems[0];
    throw error;
  }
}

/** The strength to try next, after a design took `needed` moves. `undefined` stands for too many. */
function nextStrength(strength: number, needed: number | undefined): number {
  // Past a strength of 1 it is mostly counts that grow, and the moves grow only as fast as those.
  const ratio = needed === undefined ? 0.3 : MOVES.usual / Math.max(needed, 1);
  const factor = ratio > 1 && strength > 1 ? ratio : Math.sqrt(ratio);
  return clamp(strength * Math.min(factor, 3), STRENGTH.least, STRENGTH.most);
}

/**
 * Lays out a mirror-symmetric level with goals, and gives it the move limit at which a bot wins about `winRate` of its
 * games. The same brief and options give the same level. Throws `unplayable` if the brief cannot be met.
 *
 * @example
 * ```ts
 * const { level } = generateLevel({ preset: "saga", width: 9, height: 9, kinds: ["jelly"] }, { seed: 1, winRate: 0.6 });
 * ```
 */
export function generateLevel(brief: Brief, options: GenerateOptions): GeneratedLevel {
  const { brief: wanted, base } = readBrief(brief);
  const { seed, winRate, bot, ...botOptions } = readOptions(options, wanted);
  const seedOf = seedsOf(seed);
  const tester = new DesignTester(wanted, base, { ...botOptions, bot, seed: seedOf(0) });

  let flaw = "its kinds do not fit on the board";
  let best: { level: Level; miss: number } | undefined;
  for (let attempt = 0, strength = 1; attempt < ATTEMPTS && tester.spent < LAST_START; attempt++) {
    const level = design(wanted, base, new Picker(seedOf(Math.floor(attempt / ATTEMPTS_A_DESIGN))), strength);
    const mistake = level && flawOf(level);
    flaw = mistake ?? flaw;
    if (!level || mistake !== undefined) continue;

    const isChoosy = tester.spent < CHOOSY && attempt < ATTEMPTS / 2;
    const [least, most] = isChoosy ? [MOVES.pleasant, MOVES.long] : [MOVES.least, MOVES.most];
    const isPoor = ({ moves, miss, step }: Limit): boolean =>
      moves < least || miss > 2 * TOLERANCE.worst || (isChoosy && step > FINE_STEP);
    const needed = tester.estimateMoves(level, winRate, most);
    if (needed === undefined || needed < least) {
      flaw = `the ${bot} bot wins it too ${needed === undefined ? "seldom" : "soon"} for a win rate of ${winRate}`;
      strength = nextStrength(strength, needed);
      continue;
    }

    const { moves, miss, isRough } = tester.tune(level, winRate, { guess: needed, most: MOVES.most, isPoor });
    if (!isRough && (!best || miss < best.miss)) best = { level: { ...level, moves }, miss };
    if (best && best.miss <= TOLERANCE.good) break;
    flaw = `no move limit gives the ${bot} bot a win rate of ${winRate}`;
    // A longer level has finer steps.
    strength *= moves > MOVES.long ? 0.7 : 1.3;
  }
  if (!best || best.miss > TOLERANCE.worst) refuseBrief(flaw);
  const { goals, board, layers, ...fields } = best.level;
  return { level: { ...fields, goals, board, layers }, report: tester.report(best.level) };
}
