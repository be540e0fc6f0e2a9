// How likely the tiles of a column are to be stranded, in a tap game in which one color is hoarded to the end.
// The chances were fitted by playing random SameGame boards.
import { MAX_COLORS } from "../core/board.js";
import type { Grid } from "../core/grid.js";

/** Heights are the bits of one integer. */
export const MAX_HEIGHT = 30;

// A tile is stranded if every way to meet its color fails. These are the chances that one way does, by distance.
const IN_COLUMN = [1, 0.12, 0.5, 0.65, 0.72];
const BESIDE = [0.18, 0.55, 0.65, 0.8, 0.9];
/** By how far the tile can still fall, which takes it past more neighbors. */
const BY_ROOM = [1, 1.2, 0.9, 0.75];
/** The risk that each step in height between two columns adds, and that each pair of hoarded tiles takes off. */
const STEP = 0.05;
const HOARD_PAIR = 0.04;

// For the column on the left, the column itself and the one on the right: the heights of each color, and the heights
// that its tiles can still fall to, which is no lower than the hoarded tiles under them.
const SLOTS = MAX_COLORS + 1;
const heights = new Int32Array(3 * SLOTS);
const reaches = new Int32Array(3 * SLOTS);

/** Returns the height of the column. */
function survey({ keys, stride }: Grid, foot: number, hoard: number, base: number): number {
  let height = 0;
  for (let cell = foot, floor = 1, color; (color = keys[cell]!) >= 0; cell -= stride, height++) {
    heights[base + color]! |= 1 << height;
    reaches[base + color]! |= (2 << height) - floor;
    floor <<= Number(color === hoard);
  }
  return height;
}

/** How far the nearest of some heights is from `height`, up to 4. */
function distance(bits: number, height: number): number {
  const above = bits >> height;
  const under = bits & ((1 << height) - 1);
  return Math.min(above ? 31 - Math.clz32(above & -above) : 4, under ? height - 31 + Math.clz32(under) : 4, 4);
}

/** How many tiles to expect left over from the column whose bottom cell is `foot`. */
export function strandingRisk(grid: Grid, foot: number, hoard: number): number {
  heights.fill(0);
  reaches.fill(0);
  const onLeft = survey(grid, foot - 1, hoard, 0);
  const tall = survey(grid, foot, hoard, SLOTS);
  const onRight = survey(grid, foot + 1, hoard, 2 * SLOTS);
  const hoarded = heights[SLOTS + hoard]!;
  let risk = onRight > 0 ? STEP * Math.abs(tall - onRight) : 0;

  // Hoarded tiles cut the column into stretches that never meet. `floor` counts those below, and `start` is above them.
  for (let height = 0, floor = 0, start = 0; height < tall; height++) {
    const color = grid.keys[foot - height * grid.stride]!;
    if (color === hoard) {
      risk -= HOARD_PAIR * ((heights[2 * SLOTS + hoard]! >> height) & 1);
      floor++;
      start = height + 1;
      continue;
    }
    const ceilings = (hoarded >> height) << height;
    const partners = heights[SLOTS + color]! & ~(1 << height) & -(1 << start) & ((ceilings & -ceilings) - 1);
    const reach = (2 << height) - (1 << floor);
    let chance = partners ? IN_COLUMN[distance(partners, height)]! : 1;
    for (let side = color; side < 3 * SLOTS; side += 2 * SLOTS) {
      if (reach & reaches[side]!) chance *= BESIDE[distance(heights[side]! & -(1 << floor), height)]!;
    }
    if (chance < 1) chance *= BY_ROOM[Math.min(height - floor, 3)]!;
    risk += onLeft > 0 && onRight > 0 ? chance : 1.1 * chance;
  }
  return risk;
}
