// How far true win rates lie from predicted ones. It is measured as an angle, the arcsine of a rate's square root, since
// on that scale a miss is about as large near 0% or 100% as in the middle, and chance depends on the attempts alone.
import { clamp } from "../../core/numbers.js";
import { sum } from "./statistics.js";

/** Attempts at a level, and how many of them were won. */
export interface PlayerCounts {
  readonly attempts: number;
  readonly wins: number;
}

/** What players did, and the win rate that was predicted for them. */
export interface Guess extends PlayerCounts {
  readonly predicted: number;
}

const RIGHT_ANGLE = Math.PI / 2;
/** The scatters that are tried: from a fifth of a point to a pure guess, each a tenth more than the last. */
const SCATTERS = Array.from({ length: 62 }, (_, step) => 0.002 * 1.1 ** step);

export const rateOf = ({ wins, attempts }: PlayerCounts): number => wins / attempts;

const angleOf = (rate: number): number => Math.asin(Math.sqrt(rate));

/**
 * The standard deviation of the misses, less what few attempts explain. It averages over all scatters by how likely each
 * is, so it is wider where few levels or few attempts leave it in doubt.
 */
export function scatterOf(guesses: readonly Guess[]): number {
  const misses = guesses.map((guess) => ({
    squared: (angleOf(rateOf(guess)) - angleOf(guess.predicted)) ** 2,
    chance: 1 / (4 * guess.attempts),
  }));
  const trials = SCATTERS.map((scatter) => {
    const variances = misses.map(({ squared, chance }) => ({ squared, variance: scatter ** 2 + chance }));
    return { scatter, misfit: sum(variances.map(({ squared, variance }) => Math.log(variance) + squared / variance)) };
  });
  const best = Math.min(...trials.map(({ misfit }) => misfit));
  // Each trial stands for its whole step, and the steps grow with the scatter.
  const shares = trials.map(({ scatter, misfit }) => ({ scatter, share: scatter * Math.exp((best - misfit) / 2) }));
  return Math.sqrt(
    sum(shares.map(({ scatter, share }) => share * scatter ** 2)) / sum(shares.map(({ share }) => share)),
  );
}

/** How many attempts a level counts for. However many it has, it is only one level, and lies off the curve as others do. */
export function worthOf({ attempts }: PlayerCounts, scatter: number): number {
  return 1 / (1 / attempts + 4 * scatter ** 2);
}

/** The rates within an angle of this one. */
export function rangeAround(rate: number, reach: number): [number, number] {
  const rateAt = (angle: number): number => Math.sin(clamp(angle, 0, RIGHT_ANGLE)) ** 2;
  return [rateAt(angleOf(rate) - reach), rateAt(angleOf(rate) + reach)];
}
