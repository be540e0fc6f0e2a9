// The shapes that a level is drawn with. A shape sees how far a cell is from the middle column, but not on which side,
// so every level is mirror-symmetric.
import type { Tiling } from "../board/geometry.js";
import { pointOf } from "../board/plane.js";
import type { Cell } from "../core/types.js";
import type { Picker } from "./picker.js";

/**
 * A cell with its distances, in cells: `axis` from the middle column, `side` from the nearer side, `top` and `bottom`
 * from those edges, and `waist` from the middle row.
 */
export interface Spot extends Cell {
  readonly axis: number;
  readonly side: number;
  readonly top: number;
  readonly bottom: number;
  readonly waist: number;
}

export function spotsOf(width: number, height: number): Spot[] {
  return Array.from({ length: width * height }, (_, index) => {
    const [col, row] = [index % width, Math.floor(index / width)];
    const [side, bottom] = [Math.min(col, width - 1 - col), height - 1 - row];
    const [axis, waist] = [((width - 1) >> 1) - side, ((height - 1) >> 1) - Math.min(row, bottom)];
    return { col, row, axis, side, top: row, bottom, waist };
  });
}

/** Whether a cell is a hole, in an outline that cuts `cut` cells deep. */
type Outline = (spot: Spot, cut: number) => boolean;

export const OUTLINES: Readonly<Record<string, Outline>> = {
  whole: () => false,
  octagon: ({ side, top, bottom }, cut) => side + Math.min(top, bottom) < cut,
  shield: ({ side, bottom }, cut) => side + bottom <= cut,
  dome: ({ side, top }, cut) => side + top <= cut,
  heart: ({ side, axis, top, bottom }, cut) => side + bottom <= cut || (top === 0 && (side === 0 || axis === 0)),
  cross: ({ side, top, bottom }, cut) => Math.max(side, Math.min(top, bottom)) < cut,
  hourglass: ({ side, waist }, cut) => side + waist < cut,
  gate: ({ axis, bottom }, cut) => axis + bottom < cut,
  goblet: ({ side, bottom }, cut) => side < cut && bottom <= cut,
  well: ({ axis, waist }, cut) => axis + waist < cut,
  castle: ({ side, top }) => top === 0 && side % 3 === 2,
  butterfly: ({ axis, top, bottom }, cut) => axis + Math.min(top, bottom) < cut,
};

/**
 * A cell's depth, which is lowest at the figure's heart. The figure is drawn at any size by taking the cells up to a
 * depth.
 */
export type Figure = (spot: Spot) => number;

/** `reach` is about a quarter of the board. */
export function lowFigures(reach: number): Figure[] {
  const heartOf = ({ bottom }: Spot): number => Math.abs(bottom - reach);
  return [
    ({ bottom }) => bottom, // A floor.
    ({ bottom, axis }) => bottom + axis, // A pyramid.
    ({ bottom, side }) => bottom + side, // Two slopes.
    ({ bottom, axis }) => bottom + (axis % 2), // Battlements.
    ({ bottom, side }) => Math.max(2 * side, bottom), // Two towers.
    ({ bottom, axis }) => Math.abs(bottom - axis), // A V.
    ({ bottom, side }) => Math.abs(bottom - side), // A roof.
    (spot) => Math.max(heartOf(spot), spot.axis), // A block.
    (spot) => heartOf(spot) + spot.axis, // A diamond.
    (spot) => Math.max(3 * heartOf(spot), spot.axis), // A bar.
    (spot) => heartOf(spot) + Math.abs(spot.axis - reach), // Two diamonds.
  ];
}

export function centeredFigures(reach: number): Figure[] {
  return [
    ({ axis, waist }) => axis + waist, // A diamond.
    ({ axis, waist }) => Math.max(axis, waist), // A square.
    ({ axis, waist }) => Math.abs(axis + waist - reach - 1), // A ring.
    ({ axis, waist }) => Math.abs(Math.max(axis, waist) - reach), // A frame.
    ({ axis, waist }) => 4 * Math.min(axis, waist) + Math.max(axis, waist), // A cross.
    ({ axis, waist }) => 4 * Math.abs(axis - waist) + axis, // An X.
    ({ waist }) => waist, // A band.
    ({ axis, waist }) => Math.max(3 * Math.abs(axis - reach), waist), // Two pillars.
    ({ axis, waist }) => ((axis + waist) % 2 === 0 ? axis + waist : Infinity), // A checkered diamond.
  ];
}

/** Every other cell of one row, from one of them outward. */
export function dotsFrom({ axis, row }: Spot): Figure {
  return (spot) => (spot.row === row && (spot.axis - axis) % 2 === 0 ? Math.abs(spot.axis - axis) : Infinity);
}

/** The spots up to the depth at which their number is nearest to `count`. */
export function cutOut(figure: Figure, spots: readonly Spot[], count: number): Spot[] {
  const depths = Array.from(new Set(spots.map(figure))).filter(Number.isFinite);
  const cuts = depths.sort((a, b) => a - b).map((depth) => spots.filter((spot) => figure(spot) <= depth));
  return cuts.reduce(
    (best, cut) => (Math.abs(cut.length - count) < Math.abs(best.length - count) ? cut : best),
    cuts[0] ?? [],
  );
}

/** A patch of fewer cells than this reads as a scrap, and not as a part of a figure. */
const SMALLEST_PATCH = 4;

/** How many of the spots lie in scraps. Cells that meet at a corner belong together, as those of a V do. */
function inScraps(spots: readonly Spot[], tiling: Tiling): number {
  const touch = (a: Spot, b: Spot): boolean => {
    const [from, to] = [pointOf(a, tiling), pointOf(b, tiling)];
    return Math.abs(from.x - to.x) <= 1 && Math.abs(from.y - to.y) <= 1;
  };
  const left = new Set(spots);
  let scraps = 0;
  for (const first of spots) {
    if (!left.delete(first)) continue;
    const patch = [first];
    for (const spot of patch) patch.push(...spots.filter((other) => touch(spot, other) && left.delete(other)));
    if (patch.length < SMALLEST_PATCH) scraps += patch.length;
  }
  return scraps;
}

/** All the cells of the board's box, and those on which a figure may be drawn. */
interface Room {
  readonly all: readonly Spot[];
  readonly free: readonly Spot[];
  readonly tiling: Tiling;
}

/** One of the figures that come out at about `count` spots, and that holes and other figures leave in one piece. */
export function fittingFigure(figures: readonly Figure[], room: Room, count: number, picker: Picker): Figure {
  const { all, free, tiling } = room;
  const faultOf = (figure: Figure): number => {
    const cut = cutOut(figure, free, count);
    if (cut.length === 0) return Infinity;
    const depth = Math.max(...cut.map(figure));
    const lost = 1 - cut.length / all.filter((spot) => figure(spot) <= depth).length;
    // Small faults count as none, or the same figure would always win.
    return Math.max(Math.abs(cut.length / count - 1), 0.3) + Math.max(lost, 0.25) + inScraps(cut, tiling) / cut.length;
  };
  const rated = picker.shuffled(figures).map((figure) => ({ figure, fault: faultOf(figure) }));
  return rated.reduce((best, other) => (other.fault < best.fault ? other : best)).figure;
}
