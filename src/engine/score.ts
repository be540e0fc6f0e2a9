// Turns what a scoring rule says into points and events.
import type { Cause } from "../core/events.js";
import { tileOn } from "../core/tiles.js";
import type { Live } from "./live.js";
import type { Clearing } from "./mechanic.js";
import { kindOf } from "./rules.js";

export function addPoints(live: Live, points: number, cell: number | undefined, cause: Cause): void {
  if (points === 0) return;
  const { grid } = live;
  const { log } = grid;
  const total = (live.score += points);
  log?.push({
    type: "scored",
    step: log.step,
    wave: log.wave,
    points,
    total,
    at: cell === undefined ? null : grid.at(cell),
    cause,
  });
}

/** Scores the hits made since the last call. `fresh` are the cells that score under a rule that pays each tile. */
export function scoreClearing(
  live: Live,
  { shape, color, size }: Pick<Clearing, "shape" | "color" | "size">,
  anchor: number,
  fresh: readonly number[],
  cause: Cause,
): void {
  const { cleared, hits, wave, matches } = live;
  const { scoring } = live.rules;
  const points = scoring.points({ shape, color, size, cleared, hits, wave, matches });
  live.cleared = live.hits = 0;
  live.removed += cleared;
  if (scoring.perTile) for (const cell of fresh) addPoints(live, points, cell, cause);
  else addPoints(live, points, anchor, cause);
}

/** The cells of the pieces that a player could hope to clear. */
export function piecesLeft({ grid, rules }: Live): number[] {
  return grid.cells().filter((cell) => {
    const tile = tileOn(grid, cell);
    return tile !== undefined && !kindOf(rules.catalog, tile).indestructible;
  });
}

/** Scores a pass of the sweep line, or a move in a game with no clock. */
export function scorePass(live: Live, squares: number, removed: number): void {
  const { pass } = live.rules.scoring;
  if (!pass || removed === 0) return;
  const cells = piecesLeft(live);
  const colorsLeft = new Set(cells.map((cell) => tileOn(live.grid, cell)!.color)).size;
  for (const points of pass({ squares, piecesLeft: cells.length, colorsLeft }))
    addPoints(live, points, undefined, "bonus");
}
