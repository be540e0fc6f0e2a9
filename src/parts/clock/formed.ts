// In a game with a sweep line, matches stand until it comes. A front-end is told as each one forms.
import type { Live } from "../../kernel/live/live.js";
import { toMatch, type GridMatch } from "../../reducers/shapes.js";
import { matchesInWell } from "./well.js";

const idsOf = ({ grid }: Live, { cells }: GridMatch): string => cells.map((cell) => grid.ids[cell]).join();

/** The matches that were there when the turn began, and the ids of each. */
const oldMatches = (): { matches?: readonly GridMatch[]; ids?: ReadonlySet<string> } => ({});

export function noteOldMatches(live: Live): void {
  if (!live.grid.log) return;
  const old = live.own(oldMatches);
  const matches = matchesInWell(live);
  if (matches === old.matches) return;
  old.matches = matches;
  old.ids = new Set(matches.map((match) => idsOf(live, match)));
}

export function announceNewMatches(live: Live): void {
  const { grid } = live;
  if (!grid.log) return;
  const old = live.own(oldMatches);
  grid.log.nextStep();
  for (const match of matchesInWell(live)) {
    if (!old.ids?.has(idsOf(live, match))) grid.log.emit("formed", toMatch(grid, match));
  }
}
