// Turns what a scoring rule says into points and events.
import type { Clearing } from "../../api/mechanic.js";
import type { Cause } from "../../core/events.js";
import type { GridMatch } from "../../reducers/shapes.js";
import type { LiveBoard } from "../live/live-board.js";
import { runHooks } from "./hooks.js";

/** The cell at which a match's points are shown. */
export const anchorOf = ({ cells }: GridMatch): number => cells[cells.length >> 1]!;

export function addPoints(live: LiveBoard, points: number, cell: number | undefined, cause: Cause): void {
  if (points === 0) return;
  const { grid } = live;
  const { log } = grid;
  const total = (live.saved.score += points);
  if (!log) return;
  log.push({
    type: "scored",
    step: log.step,
    wave: log.wave,
    points,
    total,
    at: cell === undefined ? null : grid.at(cell),
    cause,
  });
  runHooks(live, live.rules.hooks.afterScored, points);
}

/** Scores the hits made since the last call. `paidCells` are the cells that score under a rule that pays each tile. */
export function scoreClearing(
  live: LiveBoard,
  { shape, color, size }: Pick<Clearing, "shape" | "color" | "size">,
  anchor: number,
  paidCells: readonly number[],
  cause: Cause,
): void {
  const { cleared, hits } = live.wave;
  const { wave, matches } = live.turn;
  const { scoring } = live.rules;
  const points = scoring.points({ shape, color, size, cleared, hits, wave, matches });
  live.wave.cleared = live.wave.hits = 0;
  live.turn.removed += cleared;
  if (scoring.perTile) for (const cell of paidCells) addPoints(live, points, cell, cause);
  else addPoints(live, points, anchor, cause);
}
