// Searches for the lowest move limit that gives a win rate. The caller plays the games, so that the search serves
// threads and queues too.
import { lastOf } from "../core/built-ins.js";
import type { PlayOptions } from "./types.js";

/** How far the search goes, unless told otherwise. */
export const LONGEST_LIMIT = 200;

/** A search yields each limit to try, and is given that run's `winRateByMoves` in return. */
type Search = Generator<number, number | undefined, readonly number[]>;

/** For a bot that plays alike under every limit, so that one run also gives the win rate of each lower limit. */
function* readOffRuns(winRate: number, first: number, most: number): Search {
  for (let moves = first; moves > 0; moves = Math.min(most, 3 * moves)) {
    const rates = yield moves;
    const found = rates.findIndex((rate, limit) => limit > 0 && rate >= winRate);
    if (found > 0) return found;
    if (moves >= most) break;
  }
  return undefined;
}

/** For a bot whose play depends on the limit, so that each limit takes a run of its own. */
function* bisect(winRate: number, first: number, most: number): Search {
  let tooFew = 0;
  let enough: number | undefined;
  for (let moves = Math.min(first, most); moves > tooFew;) {
    if (lastOf(yield moves)! >= winRate) enough = moves;
    else tooFew = moves;
    moves = enough === undefined ? Math.min(most, 3 * moves) : Math.floor((tooFew + enough) / 2);
  }
  return enough;
}

/** Tries limits from `first` up to `most`. */
export function searchLimit(
  winRate: number,
  first: number,
  most: number,
  { bot, boosters }: Pick<PlayOptions, "bot" | "boosters">,
): Search {
  // Moves are bought once the limit is reached, and a user's bot may play by the moves that it has left.
  const dependsOnLimit = typeof bot === "function" || Object.keys(boosters ?? {}).length > 0;
  return (dependsOnLimit ? bisect : readOffRuns)(winRate, first, most);
}
