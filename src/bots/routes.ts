// How far a piece that must be delivered, such as an ingredient, has still to go.
import { cellBelow, cellsBeside } from "../board/geometry.js";
import type { Grid } from "../board/grid.js";
import { isLike, kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";

/**
 * The distance that a step aside counts for. It takes a swap that matches, which is much harder to come by than a fall.
 */
const SIDESTEP = 4;

export class Routes {
  /** No cell is further than this. */
  readonly longest: number;
  private readonly distances: Float64Array;
  /** By cell, the cell that a piece falls to from there, or 0. */
  private readonly fallsTo: Int32Array;

  /** `exit` is the kind of tile that the routes lead to. */
  constructor({ level, layout, flow, cells, catalog }: Rules, exit: string) {
    const { fixture, floor, piece } = layout.layers;
    const fallsTo = (this.fallsTo = new Int32Array(layout.keys.length));
    const fallsFrom = Array.from(fallsTo, (): number[] => []);
    const link = (to: number, from: number): void => {
      fallsTo[from] = to;
      fallsFrom[to]!.push(from);
    };
    for (const lane of flow.lanes.flat()) lane.slice(1).forEach((cell, place) => link(lane[place]!, cell));
    flow.portals?.forEach(link);
    // Where gravity differs from cell to cell, a lane may end by running into another.
    for (const cell of typeof level.gravity === "object" ? cells : []) {
      const below = fallsTo[cell] ? undefined : cellBelow(layout, cell, level.throughHoles);
      if (below !== undefined) link(below, cell);
    }
    const isWall = (cell: number): boolean =>
      !layout.isOpen(cell) || (piece[cell]?.fixed === true && kindOf(catalog, piece[cell]).indestructible === true);

    const distances = new Float64Array(fallsTo.length).fill(Infinity);
    const reached = Array.from(cells).filter((cell) => isLike(catalog, fixture[cell] ?? floor[cell], exit));
    for (const cell of reached) distances[cell] = 0;
    const reach = (cell: number, distance: number): void => {
      if (isWall(cell) || distance >= distances[cell]!) return;
      distances[cell] = distance;
      reached.push(cell);
    };
    for (const cell of reached) {
      for (const above of fallsFrom[cell]!) reach(above, distances[cell]! + 1);
      for (const side of cellsBeside(layout, cell)) reach(side, distances[cell]! + SIDESTEP);
    }
    this.longest = reached.reduce((most, cell) => Math.max(most, distances[cell]!), 0) + SIDESTEP;
    this.distances = distances.map((distance) => Math.min(distance, this.longest));
  }

  /** The distance from where a piece will rest, since a probe stops before anything falls. */
  distance(grid: Grid, cell: number): number {
    let rest = cell;
    for (let under = this.fallsTo[cell]!; grid.isOpen(under) && !grid.isPinned(under); under = this.fallsTo[under]!) {
      if (!grid.hasPiece(under)) rest = this.fallsTo[rest]!;
    }
    return this.distances[rest]!;
  }
}
