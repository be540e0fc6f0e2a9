// The matches that stand in the well. The sweep line asks at every step, so they are sought once for each change.
import { withoutHeldPiece, withoutHidden } from "../../kernel/live/masks.js";
import type { Live } from "../../kernel/live/live.js";
import { allMatches, type GridMatch } from "../../reducers/shapes.js";

interface Search {
  matches: readonly GridMatch[];
  /** When the search was made. A piece can land without moving, which only the count of moves shows. */
  revision: number;
  movesPlayed: number;
}

const lastSearch = (): Search => ({ matches: [], revision: -1, movesPlayed: -1 });

const isCurrent = ({ grid, saved }: Live, { revision, movesPlayed }: Search): boolean =>
  revision === grid.revision && movesPlayed === saved.movesPlayed;

/** Runs a search that sees neither the held piece nor the hidden rows. */
export const inWell = <Result>(live: Live, search: () => Result): Result =>
  withoutHeldPiece(live, () => withoutHidden(live, search));

/** The well's matches: the very same list for as long as the well stays the same. */
export function matchesInWell(live: Live): readonly GridMatch[] {
  const search = live.own(lastSearch);
  if (!isCurrent(live, search)) {
    search.matches = inWell(live, () => allMatches(live.grid, live.rules.shapes));
    search.revision = live.grid.revision;
    search.movesPlayed = live.saved.movesPlayed;
  }
  return search.matches;
}

/** Moves the held piece, which is no part of the well, so the last search stays valid. */
export function keepingWell<Result>(live: Live, moveHeldPiece: () => Result): Result {
  const search = live.own(lastSearch);
  const wasCurrent = isCurrent(live, search);
  const result = moveHeldPiece();
  if (wasCurrent) search.revision = live.grid.revision;
  return result;
}
