// Rates a well of pairs by the longest chain that a tile or two would set off.
import { neighborsOf } from "../board/geometry.js";
import { Key } from "../board/keys.js";
import { spawnPlain } from "../board/tiles.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { copyLive } from "../kernel/live/save.js";
import { runWaves } from "../kernel/turn/waves.js";
import { firstVisibleRow, shapeOf } from "../parts/falling/shapes.js";
import { isMatched } from "../reducers/shapes.js";
import type { Judge } from "./stacking.js";

// The unit is the square root of a point, in which each further wave of a chain adds about the same.
const WORTH = {
  /** The cost of a chain that needs two more tiles, and not one, to go off. */
  secondTile: 6,
  /** Two tiles of one color side by side. */
  bond: 2,
  /** A tile in the well, which clearing a short chain would waste. */
  tile: 1.5,
  /** A piece with no color. */
  junk: 3,
  /** The square of the step from one column to the next. */
  step: 0.5,
  /**
   * For the square of how far a column reaches into the top rows. `entryHeight` is for the column where pieces enter.
   */
  height: 1,
  entryHeight: 6,
};
const TOP_ROWS = 4;
/**
 * Until the well is this full, points already scored count only for the share `EARLY`, so that a chain is left to grow.
 */
const FULL = 0.62;
const EARLY = 0.5;

export function chainJudge(rules: Rules): Judge | undefined {
  const { level, layout, shapes } = rules;
  const isOpenEnded = level.moves === null && level.goals.length === 0;
  if (level.piece !== "pair" || shapes.group === 0 || !rules.cascades || !isOpenEnded) return undefined;
  const scratch = new Live(rules);
  const top = firstVisibleRow(level);
  const entry = shapeOf(level).entryColumn(layout.width);
  const room = rules.cells.filter((cell) => layout.row(cell) >= top).length;
  const { inRow, inColumn } = layout.geometry;

  /** What it is worth to drop the fewest tiles of a color that match, into the empty `cell` and the one above it. */
  function rateTrigger(live: Live, cell: number, color: number): number {
    const { grid } = live;
    const cells = grid.row(cell) > top ? [cell, cell - inColumn] : [cell];
    const count = 1 + cells.findIndex((each) => ((grid.keys[each] = color), isMatched(grid, shapes, each)));
    for (const each of cells) grid.keys[each] = Key.Empty;
    if (count === 0) return 0;
    copyLive(scratch, live);
    scratch.resetTurn();
    for (const each of cells.slice(0, count)) spawnPlain(scratch.grid, each, color, "place", undefined);
    runWaves(scratch);
    return Math.sqrt(Math.max(scratch.saved.score - live.saved.score, 0)) - WORTH.secondTile * (count - 1);
  }

  function rateColumns(live: Live): number {
    const { grid } = live;
    let [rating, bestChain, lastDepth] = [0, 0, 0];
    for (let col = 0; col < grid.width; col++) {
      let depth = 0;
      while (grid.isFree(grid.index(col, top + depth))) depth++;
      const over = Math.max(TOP_ROWS - depth, 0);
      rating -= (col === entry ? WORTH.entryHeight : WORTH.height) * over * over;
      if (col > 0) rating -= WORTH.step * (depth - lastDepth) * (depth - lastDepth);
      lastDepth = depth;
      if (depth === 0) continue;
      const cell = grid.index(col, top + depth - 1);
      for (const color of new Set(neighborsOf(grid, cell).map((other) => grid.keys[other]!))) {
        if (color >= 0) bestChain = Math.max(bestChain, rateTrigger(live, cell, color));
      }
    }
    return rating + bestChain;
  }

  return (after, before) => {
    const { grid } = after;
    let rating = rateColumns(after);
    let tilesBefore = 0;
    for (const cell of rules.cells) {
      const color = grid.keys[cell]!;
      tilesBefore += Number(before.grid.hasPiece(cell));
      if (color >= 0) {
        const bonds = Number(grid.keys[cell + inRow] === color) + Number(grid.keys[cell + inColumn] === color);
        rating += WORTH.tile + WORTH.bond * bonds;
      } else if (grid.hasPiece(cell)) rating -= WORTH.junk;
    }
    const gain = Math.sqrt(Math.max(after.saved.score - before.saved.score, 0));
    return rating + gain * (tilesBefore > FULL * room ? 2 : EARLY);
  };
}
