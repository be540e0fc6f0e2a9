// The corners of a gravity map. One move can send thousands of pieces around the same ones, each with its own `path`.
import type { Cell } from "../core/types.js";
import type { Geometry } from "./geometry.js";
import type { Grid } from "./grid.js";
import { Key } from "./keys.js";

/** It goes from corner to corner, so a long way costs no more than a short one with as many. */
export function bendFinder({ keys: { length } }: Grid, downFrom: (cell: number) => number): Geometry["bentPath"] {
  // For each cell that has been asked about: the first beyond it that points another way.
  const ends = new Uint16Array(length);
  const waypoints = new Array<Cell | undefined>(length);

  function endOfStraight(grid: Grid, cell: number, step: number): number {
    do cell += step;
    while (grid.keys[cell] !== Key.Border && downFrom(cell) === step);
    return cell;
  }

  return (grid, start, from, to) => {
    const bends: Cell[] = [];
    for (let cell = from, step = downFrom(from); cell !== to;) {
      // A piece keeps its direction across a hole, whichever way the map points there.
      if (!grid.isOpen(cell)) {
        cell += step;
        continue;
      }
      if (downFrom(cell) !== step) {
        bends.push((waypoints[cell] ??= Object.freeze(grid.at(cell))));
        step = downFrom(cell);
      }
      const end = (ends[cell] ||= endOfStraight(grid, cell, step));
      if ((to - cell) * (end - to) > 0 && (to - cell) % step === 0) break;
      cell = end;
    }
    return bends.length > 0 ? [[start].concat(bends, grid.at(to))] : undefined;
  };
}
