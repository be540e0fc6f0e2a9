// Filling a line takes several moves, and only the last of them scores. These raters reward the earlier moves. A line
// here is any row, column or box that clears when it is full. In a game with no such line both ratings are 0.
import type { Grid } from "../../board/grid.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Live } from "../../kernel/live/live.js";
import { areasOf, type Area } from "../../parts/blocks/full.js";
import { goalNaming, type Rater } from "../rating.js";

/** The mean progress of the lines, beyond which a board is too crowded to save up any more. */
const CROWDED = 0.3;

/**
 * How full a line is, from 0 to 1. It is squared, so that one nearly full line counts for more than several begun ones.
 */
function progressOf(grid: Grid, { cells }: Area): number {
  let filled = 0;
  for (const cell of cells) if (grid.hasPiece(cell)) filled++;
  return (filled * filled) / (cells.length * cells.length);
}

const linesOf = (rules: Rules): Area[] => areasOf(rules).filter(({ cells }) => cells.length > 0);

function hasGoalTile({ grid, saved: { goals } }: Live, cell: number): boolean {
  return grid.usedLayers.some((layer) => {
    const tile = grid.layers[layer][cell];
    return tile !== undefined && goalNaming(goals, tile) >= 0;
  });
}

/** Adds up, for each cell with a tile that a goal names, the progress of the fullest line through it. */
export function goalLinesRater(rules: Rules): Rater {
  const lines = linesOf(rules);
  if (lines.length === 0 || rules.level.goals.every(({ kind }) => kind === undefined)) return () => 0;
  const best = new Float64Array(rules.layout.keys.length);
  return (live) => {
    best.fill(0);
    for (const line of lines) {
      const progress = progressOf(live.grid, line);
      for (const cell of line.cells) best[cell] = Math.max(best[cell]!, progress);
    }
    return rules.cells.reduce((total, cell) => (hasGoalTile(live, cell) ? total + best[cell]! : total), 0);
  };
}

/** Adds up the progress of all lines. Those that are saved up can be cleared together or in a row, which pays more. */
export function savedLinesRater(rules: Rules): Rater {
  const lines = linesOf(rules);
  return ({ grid }) =>
    Math.min(
      lines.reduce((total, line) => total + progressOf(grid, line), 0),
      CROWDED * lines.length,
    );
}
