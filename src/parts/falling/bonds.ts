// The halves of a capsule. Each is a plain piece whose `data.bond` says on which side the other is.
import type { Grid } from "../../board/grid.js";
import { tileOn, updateTile } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import { NOWHERE } from "../../core/none.js";
import type { Tile } from "../../core/types.js";
import type { FedFlow } from "../../kernel/contracts/board-rules.js";
import type { Live } from "../../kernel/live/live.js";
import type { Lane } from "../../reducers/flow.js";

const SIDES = ["up", "left", "right", "down"];

const bondOf = (tile: Tile | undefined): string | undefined =>
  tile?.kind === "plain" ? (tile.data as { bond?: string } | null | undefined)?.bond : undefined;

/** The step from a half to its partner; 0 for any other tile. */
function stepOf({ geometry }: Grid, tile: Tile | undefined): number {
  const side = bondOf(tile);
  return side === undefined ? 0 : (geometry.sides[0][SIDES.indexOf(side)] ?? 0);
}

/** The cell of the half that faces the one in this cell, or `NOWHERE`. */
export function partnerOf(grid: Grid, cell: number): number {
  const tiles = grid.layers.piece;
  const step = stepOf(grid, tiles[cell]);
  return step !== 0 && stepOf(grid, tiles[cell + step]) === -step ? cell + step : NOWHERE;
}

export const isLoneHalf = (grid: Grid, cell: number): boolean =>
  bondOf(grid.layers.piece[cell]) !== undefined && partnerOf(grid, cell) === NOWHERE;

/** The `data` of the half in `cell`, whose partner is in the other of `cells`. */
export function bondData({ geometry }: Grid, cell: number, cells: readonly number[]): { bond: string } {
  return { bond: SIDES[geometry.sides[0].findIndex((step) => cells.includes(cell + step))]! };
}

/** Has the halves in two cells face each other. */
export function bond(grid: Grid, cells: readonly number[], cause: Cause): void {
  for (const cell of cells) {
    const tile = tileOn(grid, cell)!;
    if (cells.includes(cell + stepOf(grid, tile)) && stepOf(grid, tile) !== 0) continue;
    updateTile(grid, cell, "piece", { ...tile, data: bondData(grid, cell, cells) }, cause);
  }
}

/** Frees each half whose partner has gone, and returns whether any capsule is still whole. */
export function freeLoneHalves({ grid, rules }: Live): boolean {
  const tiles = grid.layers.piece;
  let isAnyWhole = false;
  for (const cell of rules.cells) {
    if (bondOf(tiles[cell]) === undefined || !grid.isOpen(cell)) continue;
    if (partnerOf(grid, cell) !== NOWHERE) isAnyWhole = true;
    else {
      const { data, ...alone } = tiles[cell]!;
      updateTile(grid, cell, "piece", alone, "fall");
    }
  }
  return isAnyWhole;
}

const restsOf = ({ grid }: Live): Int16Array => new Int16Array(grid.keys.length);

/** The halves that their partners will hold in the air, by cell, each with the number of rows that it falls first. */
function hangingHalves(live: Live, lanes: readonly Lane[]): Map<number, number> {
  const { grid, rules } = live;
  const { inRow, inColumn } = grid.geometry;
  const hanging = new Map<number, number>();
  // By cell, the row in which a piece there comes to rest. Until the cell is reached, that is the bottom of its lane.
  const rests = live.own(restsOf);
  for (const lane of lanes) for (const cell of lane) rests[cell] = grid.row(lane[0]!);
  const holdUp = (cell: number, row: number): void => {
    if (row < rests[cell]!) hanging.set(cell, (rests[cell] = row) - grid.row(cell));
  };
  for (let place = rules.cells.length - 1; place >= 0; place--) {
    const cell = rules.cells[place]!;
    const below = cell + inColumn;
    if (!grid.isOpen(cell) || grid.isPinned(cell)) rests[cell] = grid.row(cell);
    else if (rests[cell] !== grid.row(cell)) rests[cell] = rests[below]! - Number(!grid.isFree(below));
    const step = grid.isOpen(cell) ? stepOf(grid, grid.layers.piece[cell]) : 0;
    if (step === -inColumn && grid.isPinned(cell + step)) holdUp(cell, grid.row(cell));
    // The right half was met just before the left one.
    if (step !== inRow) continue;
    holdUp(cell, rests[cell + step]!);
    holdUp(cell + step, rests[cell]);
  }
  return hanging;
}

/**
 * Splits a lane at each hanging half. The part below ends just under where the half is, and the part above begins where
 * it will rest. They overlap, but the lower one has fallen by the time that the upper one does.
 */
function splitLane(lane: Lane, hanging: ReadonlyMap<number, number>): Lane[] {
  const parts: Lane[] = [];
  let bottom = 0;
  lane.forEach((cell, place) => {
    const rows = hanging.get(cell);
    if (rows === undefined) return;
    parts.push(lane.slice(bottom, place));
    bottom = place - rows;
  });
  parts.push(lane.slice(bottom));
  return parts;
}

/** The flow in which a capsule falls only as far as both of its halves can. */
export function keepBonds(live: Live, flow: FedFlow): FedFlow {
  if (!live.grid.isLayered || !freeLoneHalves(live)) return flow;
  // A gap in one column may let a capsule go in the next.
  live.grid.touchAll();
  const hanging = hangingHalves(live, ([] as Lane[]).concat(...flow.lanes));
  if (hanging.size === 0) return flow;
  const split = (own: readonly Lane[]): Lane[] => ([] as Lane[]).concat(...own.map((lane) => splitLane(lane, hanging)));
  return { ...flow, lanes: flow.lanes.map(split) };
}
