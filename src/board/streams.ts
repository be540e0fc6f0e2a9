// Where gravity leads, walls aside: which cells feed which, and how far each is from its floor.
import { TilefallError } from "../core/errors.js";
import { conflict, type Problem } from "../core/problems.js";
import { formatCell } from "./board.js";
import { cellDownstream, downFrom } from "./geometry.js";
import type { Grid } from "./grid.js";

export interface Streams {
  /** For each cell, those that pass their pieces to it: the one straight behind first, and then in reading order. */
  readonly feeders: readonly (readonly number[])[];
  /** For each cell, how many steps it is from its floor. */
  readonly heights: readonly number[];
  /** Set if some cell has no floor. */
  readonly loop: Problem | undefined;
}

export function streamsOf(grid: Grid, throughHoles?: boolean): Streams {
  const cells = grid.cells();
  const feeders = Array.from(grid.keys, (): number[] => []);
  const heights = Array.from(grid.keys, () => 0);
  const reached = new Set<number>();
  for (const cell of cells) {
    const next = cellDownstream(grid, cell, throughHoles);
    if (next === undefined) reached.add(cell);
    else if (downFrom(grid, cell) === downFrom(grid, next)) feeders[next]!.unshift(cell);
    else feeders[next]!.push(cell);
  }
  for (const cell of reached) {
    for (const feeder of feeders[cell]!) {
      heights[feeder] = heights[cell]! + (cell - feeder) / downFrom(grid, feeder);
      reached.add(feeder);
    }
  }
  const [at] = cells.filter((cell) => !reached.has(cell)).map((cell) => grid.at(cell));
  return {
    feeders,
    heights,
    loop: at && conflict(["gravity"], `gravity leads into a loop from ${formatCell(at)}`, at),
  };
}

/** As `streamsOf`, but throws `bad-board` for a loop. */
export function soundStreams(grid: Grid, throughHoles?: boolean): Streams {
  const streams = streamsOf(grid, throughHoles);
  if (streams.loop) throw new TilefallError("bad-board", [streams.loop]);
  return streams;
}
