// The flow of a board with terrain. Its lanes may run any way, turn corners and join.
import { canPass, cellBelow, downFrom, hasGravity } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { soundStreams } from "../board/streams.js";
import { isList } from "../core/json.js";
import { flowOf, type Donors, type Flow, type GravityOptions, type Lane } from "./flow.js";

/** The cells that a piece could slide from into this one, in reading order: those beside it and behind it. */
function slopesOf(grid: Grid, cell: number): number[] {
  const { zigzag, inRow, inColumn } = grid.geometry;
  const down = downFrom(grid, cell);
  const aside = inRow + inColumn - Math.abs(down);
  // Half of the hexes beside a cell are behind it, and yet in its own row.
  const behind = zigzag && down > 0 === (cell % 2 === 1) ? cell : cell - down;
  return [behind - aside, behind + aside];
}

/** The flow of any board. Throws `bad-board` if its gravity runs in a loop. */
export function terrainFlow(grid: Grid, options: GravityOptions): Flow {
  const { terrain, inRow } = grid.geometry;
  if (!terrain) return flowOf(grid, options);
  const { feeders, heights } = soundStreams(grid, options.throughHoles);

  const above = feeders.map((others, cell) => others.filter((other) => canPass(grid, other, cell)));
  // Line by line, and each from its floor up, so that a board plays the same whichever way it is turned.
  const rankOf = (cell: number): number => {
    const down = downFrom(grid, cell);
    return (Math.abs(down) === inRow ? grid.row(cell) : grid.col(cell)) * 0x20000 - cell * Math.sign(down);
  };
  const lanes = grid
    .cells()
    .filter((cell) => above[cellBelow(grid, cell, options.throughHoles) ?? 0]![0] !== cell)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((foot) => {
      const lane = [foot];
      for (const cell of lane) lane.push(...above[cell]!.slice(0, 1));
      return lane;
    });
  const from =
    (table: number[][]): Donors =>
    (cell, canGive) =>
      table[cell]!.find(canGive);
  const donors = above.some((others) => others.length > 1) ? [from(above)] : [];
  const isTurned = terrain.gravity !== "down";
  const columns = Array.from({ length: grid.width }, (): Lane[] => []);
  for (const lane of lanes) columns[isTurned ? 0 : grid.col(lane[0]!)]!.push(lane);

  // On a map a slide must bring a piece nearer to a floor, or slides could carry it around for ever.
  const slidesTo = (cell: number): number[] =>
    slopesOf(grid, cell).filter(
      (other) =>
        grid.isOpen(other) &&
        canPass(grid, other, cell) &&
        (!isList(terrain.gravity) || heights[other]! > heights[cell]!),
    );
  if (options.slide && hasGravity(grid))
    donors.push(from(heights.map((_, cell) => (grid.isOpen(cell) ? slidesTo(cell) : []))));
  return { lanes: columns, isTurned, donors };
}
