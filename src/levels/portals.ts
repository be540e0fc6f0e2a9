import { formatCell } from "../core/board.js";
import type { Grid } from "../core/grid.js";
import type { FullLevel } from "../engine/level.js";
import { nextInColumn } from "../reducers/flow.js";

/** From each portal's entrance to its exit. A portal that cannot work is left out, and added to `problems`. */
export function portalsOf(level: FullLevel, grid: Grid, problems: string[]): Map<number, number> {
  const portals = new Map<number, number>();
  const exits = new Set<number>();
  level.portals.forEach((portal, index) => {
    const [from, to] = [grid.find(portal.from), grid.find(portal.to)];
    const name = `portals[${index}]`;
    if (!grid.isOpen(from) || !grid.isOpen(to)) problems.push(`${name} has an end in a hole or off the board`);
    else if (portals.has(from) || exits.has(to)) problems.push(`${name} shares an end with another`);
    else {
      portals.set(from, to);
      exits.add(to);
    }
  });

  // Each walk follows a falling tile until it lands or meets an earlier walk. One that meets itself is a loop.
  const walkOf = new Map<number, number>();
  for (const start of portals.keys()) {
    let cell: number | undefined = start;
    for (; cell !== undefined && !walkOf.has(cell);) {
      walkOf.set(cell, start);
      cell = portals.get(cell) ?? nextInColumn(grid, cell, grid.stride, level.throughHoles);
    }
    if (cell === undefined || walkOf.get(cell) !== start) continue;
    problems.push(`portals form a loop through ${formatCell(grid.at(cell))}`);
    break;
  }
  return portals;
}
