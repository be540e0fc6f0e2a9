// In a game with a clock, matches stand until the sweep line comes. A front-end is told as each one forms.
import { allMatches, toMatch, type GridMatch } from "../reducers/shapes.js";
import type { Live } from "./live.js";
import { withoutPiece } from "./piece.js";

const idsOf = ({ grid }: Live, { cells }: GridMatch): string => cells.map((cell) => grid.ids[cell]).join();

export function matchesInWell(live: Live): GridMatch[] {
  return withoutPiece(live, () => allMatches(live.grid, live.rules.shapes));
}

/** What stands now, for `announceFormed` to leave out; nothing where there is no one to tell. */
export function standingMatches(live: Live): ReadonlySet<string> | undefined {
  return live.clock && live.grid.log ? new Set(matchesInWell(live).map((match) => idsOf(live, match))) : undefined;
}

export function announceFormed(live: Live, standing: ReadonlySet<string> | undefined): void {
  const { grid } = live;
  if (!standing) return;
  grid.log?.nextStep();
  for (const match of matchesInWell(live)) {
    if (!standing.has(idsOf(live, match))) grid.log?.emit("formed", toMatch(grid, match));
  }
}
