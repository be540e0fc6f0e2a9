// Scores for a level's stars, from the scores of the games that were won.
import { keepDigits, percentileOf, type Counts } from "./tally.js";

/** Every win earns the first star, half of them the second, and the best fifth the third. */
const PERCENTILES = [0, 50, 80];
/** Fewer wins say little about their best fifth. */
const FEWEST_WINS = 20;

const rises = (scores: readonly number[]): boolean => scores.slice(1).every((score, index) => score > scores[index]!);

/** The roundest three scores that still rise from star to star. `null` if the wins are too few, or too much alike. */
export function suggestStars(winScores: Counts, wins: number): number[] | null {
  if (wins < FEWEST_WINS) return null;
  const scores = PERCENTILES.map(percentileOf(winScores)).map((score) => Math.max(score, 0));
  return [100, 1000, 10_000].map((limit) => scores.map((score) => keepDigits(score, limit))).find(rises) ?? null;
}
