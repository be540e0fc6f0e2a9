// What decides whether a tile will be stranded, in a tap game in which one color is hoarded to the end. Hoarded tiles
// stay, so they cut each column into stretches that never meet, and nothing falls lower than the hoarded tiles under it.
import { MAX_COLORS } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";

/** A column's heights are kept as the bits of one integer. */
export const MAX_HEIGHT = 30;

// Each trait has a range of numbers, one for each of its values. The game is the same in a mirror, so the two sides share theirs.
/** How far above and below the tile its nearest partner, a tile of the same color, is in its own stretch. */
const IN_COLUMN = 0;
/** How far the tile can still fall. */
const ROOM = IN_COLUMN + 25;
/** How many tiles under the tile could be cleared now. */
const LOOSE = ROOM + 8;
/** Whether its stretch ends right above it or right below it. */
const ENDS = LOOSE + 5;
/** How many hoarded tiles are under it, or that its column has none and may close. */
const FLOOR = ENDS + 6;
/** How far the nearest partner in a column beside it is, above and below. */
const BESIDE = FLOOR + 7;
/** At how many heights the tile could meet such a partner, and whether its own height is among them. */
const MEETINGS = BESIDE + 30;
/** How much taller the neighboring column is, and whether it may close; or that there is no such column. */
const NEIGHBOR = MEETINGS + 8;
export const TRAIT_VALUES = NEIGHBOR + 15;
export const TRAITS_A_TILE = 11;

class Column {
  tall = 0;
  /** By color, the heights of its tiles. */
  readonly heights = new Int32Array(MAX_COLORS + 1);
  /** By color, the heights that its tiles can still fall to. */
  readonly reaches = new Int32Array(MAX_COLORS + 1);

  survey({ keys, geometry: { inColumn: down } }: Grid, foot: number, hoard: number): void {
    const { heights, reaches } = this;
    heights.fill(0);
    reaches.fill(0);
    let height = 0;
    for (let cell = foot, floor = 1, color; (color = keys[cell]!) >= 0; cell -= down, height++) {
      heights[color]! |= 1 << height;
      reaches[color]! |= (2 << height) - floor;
      floor <<= Number(color === hoard);
    }
    this.tall = height;
  }
}

const left = /* @__PURE__ */ new Column();
const own = /* @__PURE__ */ new Column();
const right = /* @__PURE__ */ new Column();

/** The place of the lowest bit, from 1 to `most`, or 0 if there is none. */
const firstBit = (bits: number, most: number): number => Math.min(32 - Math.clz32(bits & -bits), most);

/** How far under `height` the nearest of some heights is, from 1 to 4, or 0 if none is. */
function distanceDown(bits: number, height: number): number {
  const under = bits & ((1 << height) - 1);
  return under ? Math.min(height - 31 + Math.clz32(under), 4) : 0;
}

function countBits(bits: number, most: number): number {
  let count = 0;
  for (; bits !== 0 && count < most; bits &= bits - 1) count++;
  return count;
}

/** Writes the traits of each tile of a column that is not hoarded, and returns how many numbers that is. */
export function describeColumn(grid: Grid, foot: number, hoard: number, traits: Uint8Array): number {
  left.survey(grid, foot - 1, hoard);
  own.survey(grid, foot, hoard);
  right.survey(grid, foot + 1, hoard);
  const hoarded = own.heights[hoard]!;
  let count = 0;

  // `floor` counts the hoarded tiles below, and the stretch begins at `start`.
  for (let height = 0, floor = 0, start = 0, loose = 0; height < own.tall; height++) {
    const color = grid.keys[foot - height * grid.geometry.inColumn]!;
    if (color === hoard) {
      floor++;
      start = height + 1;
      continue;
    }
    const ceilings = (hoarded >> height) << height;
    const partners = own.heights[color]! & -(1 << start) & ((ceilings & -ceilings) - 1);
    const above = height + 1 === own.tall ? 2 : (hoarded >> (height + 1)) & 1;
    traits[count++] = IN_COLUMN + 5 * firstBit(partners >> (height + 1), 4) + distanceDown(partners, height);
    traits[count++] = ROOM + Math.min(height - floor, 7);
    traits[count++] = LOOSE + Math.min(loose, 4);
    traits[count++] = ENDS + 2 * above + Number(height === start);
    traits[count++] = FLOOR + (hoarded ? Math.min(floor, 5) : 6);

    for (let side = 0; side < 2; side++) {
      const { heights, reaches, tall } = side === 0 ? left : right;
      const meetings = reaches[color]! & ((2 << height) - (1 << floor));
      const beside = meetings ? heights[color]! & -(1 << floor) : 0;
      const rise = Math.max(-2, Math.min(tall - height, 4)) + 2;
      traits[count++] = BESIDE + 5 * firstBit(beside >> height, 5) + distanceDown(beside, height);
      traits[count++] = MEETINGS + 2 * countBits(meetings, 3) + (meetings >> height);
      traits[count++] = NEIGHBOR + (tall === 0 ? 14 : 2 * rise + Number(heights[hoard] === 0));
    }
    const touching = (partners << 1) | (partners >> 1) | left.heights[color]! | right.heights[color]!;
    loose += (touching >> height) & 1;
  }
  return count;
}
