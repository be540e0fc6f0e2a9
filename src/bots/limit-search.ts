/** How far the search goes, unless told otherwise. */
export const LONGEST_LIMIT = 200;

/**
 * Searches for the lowest move limit that gives a win rate, and leaves the playing to its caller, who may have to wait
 * for threads. It yields each limit to try, from `first` up to `most`, and takes that run's `winRateByMoves` in return.
 */
export function* searchLimit(
  winRate: number,
  first: number,
  most: number,
): Generator<number, number | undefined, readonly number[]> {
  for (let moves = first; moves > 0; moves = Math.min(most, 3 * moves)) {
    const rates = yield moves;
    const found = rates.findIndex((rate, limit) => limit > 0 && rate >= winRate);
    if (found > 0) return found;
    if (moves >= most) break;
  }
  return undefined;
}
