// Turns what a scoring rule says into points and events.
import type { Clearing } from "../../api/mechanic.js";
import { topLeftOf } from "../../board/footprint.js";
import { tileOn } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { kindOf } from "../contracts/catalog.js";
import type { Live } from "../live/live.js";
import type { LiveBoard } from "../live/live-board.js";

/** The cell at which a match's points are shown. */
export const anchorOf = ({ cells }: GridMatch): number => cells[cells.length >> 1]!;

export function addPoints(live: LiveBoard, points: number, cell: number | undefined, cause: Cause): void {
  if (points === 0) return;
  const { grid } = live;
  const { log } = grid;
  const total = (live.saved.score += points);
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
  live: LiveBoard,
  { shape, color, size }: Pick<Clearing, "shape" | "color" | "size">,
  anchor: number,
  fresh: readonly number[],
  cause: Cause,
): void {
  const { cleared, hits } = live.wave;
  const { wave, matches } = live.turn;
  const { scoring } = live.rules;
  const points = scoring.points({ shape, color, size, cleared, hits, wave, matches });
  live.wave.cleared = live.wave.hits = 0;
  live.turn.removed += cleared;
  if (scoring.perTile) for (const cell of fresh) addPoints(live, points, cell, cause);
  else addPoints(live, points, anchor, cause);
}

/** The cells of the pieces that a player could hope to clear. */
export function piecesLeft({ grid, rules }: Live): number[] {
  return grid.cells().filter((cell) => {
    const tile = tileOn(grid, cell);
    return tile !== undefined && !kindOf(rules.catalog, tile).indestructible && topLeftOf(grid, cell) === cell;
  });
}
