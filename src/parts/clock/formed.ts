// In a game with a sweep line, matches stand until it comes. A front-end is told as each one forms.
import { withoutHeld, withoutHidden } from "../../kernel/live/held.js";
import type { Live } from "../../kernel/live/live.js";
import { allMatches, toMatch, type GridMatch } from "../../reducers/shapes.js";

const idsOf = ({ grid }: Live, { cells }: GridMatch): string => cells.map((cell) => grid.ids[cell]).join();

/** The matches that were there when the turn began. */
const oldMatches = (): Set<string> => new Set();

export function matchesInWell(live: Live): GridMatch[] {
  return withoutHeld(live, () => withoutHidden(live, () => allMatches(live.grid, live.rules.shapes)));
}

export function noteOldMatches(live: Live): void {
  if (!live.grid.log) return;
  const old = live.own(oldMatches);
  old.clear();
  for (const match of matchesInWell(live)) old.add(idsOf(live, match));
}

export function announceNewMatches(live: Live): void {
  const { grid } = live;
  if (!grid.log) return;
  const old = live.own(oldMatches);
  grid.log.nextStep();
  for (const match of matchesInWell(live)) {
    if (!old.has(idsOf(live, match))) grid.log.emit("formed", toMatch(grid, match));
  }
}
