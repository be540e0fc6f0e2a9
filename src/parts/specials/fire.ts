// A special piece fires: its kind says where, and the blast hits.
import { checkCell } from "../../board/board.js";
import type { Grid } from "../../board/grid.js";
import { inReadingOrder } from "../../board/reading-order.js";
import { updateTile } from "../../board/tiles.js";
import { NOWHERE } from "../../core/none.js";
import type { Cell, Layer, Tile } from "../../core/types.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Fuse } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { invokeBasic } from "../context/invoke.js";
import { claim, hasHitsToSpare } from "../layers/hits.js";
import { lend } from "../layers/lend.js";
import { changeTile } from "../layers/make-tile.js";
import { strike } from "../layers/strikes.js";

/** A kind's answer, checked and in the grid's terms. */
interface CheckedBlast {
  readonly cells: readonly number[];
  /** What the piece becomes, if it stays. */
  readonly after: Tile | undefined;
  readonly absorbs: boolean | undefined;
  readonly carriesTo: number | undefined;
}

export function queueFuse(live: Live, fuse: Fuse, source: number, claims?: readonly number[]): void {
  live.wave.pending.push({ source, claims, effect: fuse });
}

function blastOf(live: Live, { tile, partner, isCarried }: Fuse, at: Cell): CheckedBlast {
  const { grid } = live;
  const { catalog } = live.rules;
  const { item, owner } = catalog.kinds.get(tile.kind)!;
  const find = (target: Cell): number => grid.find(checkCell("a cell of the blast", target));
  return invokeBasic(live, owner, (context) => {
    const shot = { tile: lend(tile), at, partner: partner && lend(partner) };
    const { cells, stays, absorbs, carriesTo } = item.fire!(context, shot);
    return {
      cells: inReadingOrder(cells.map(find).filter((target) => grid.isOpen(target))),
      after: stays && !isCarried ? changeTile(catalog, tile, stays) : undefined,
      absorbs,
      carriesTo: carriesTo && grid.isOpen(find(carriesTo)) ? find(carriesTo) : undefined,
    };
  });
}

/** Whether a tile is still in its cell. A mechanic may have taken it away since it was hit. */
const isThere = (grid: Grid, tile: Tile, cell: number): boolean => grid.hasPiece(cell) && grid.ids[cell] === tile.id;

export function fire(live: Live, fuse: Fuse): void {
  const { grid } = live;
  const { log } = grid;
  const { tile, cell, center, partner, partnerCell } = fuse;
  if (!isThere(grid, tile, cell)) return;
  claim(live, cell);

  // The event comes first, so that what the hook does can name it as its source.
  const shown: Cell[] = [];
  const at = grid.at(center);
  log?.emit("triggered", { tile, at, cells: shown, ...(partnerCell !== NOWHERE && { partner }) });
  const source = log ? (log.source = log.events.length - 1) : -1;
  const { cells, after, absorbs, carriesTo } = blastOf(live, fuse, at);
  for (const target of cells) shown.push(grid.at(target));

  const spent: number[] = [];
  if (isThere(grid, tile, cell)) {
    if (after) updateTile(grid, cell, "piece", after, "blast");
    else spent.push(cell);
  }
  if (partner && partnerCell !== NOWHERE && isThere(grid, partner, partnerCell)) {
    const isCarried = carriesTo !== undefined;
    const next = {
      tile: partner,
      cell: partnerCell,
      center: carriesTo ?? partnerCell,
      partnerCell: NOWHERE,
      isCarried,
    };
    if (absorbs) spent.push(partnerCell);
    else queueFuse(live, next, source);
  }
  strike(live, { cells, cause: "blast", reachesFloor: true }, center, spent);
  for (const hook of live.rules.hooks.afterBlast) hook(live, tile, at, shown);
}

/** Sets off a special piece that takes its last hit, and returns whether the tile is one. */
export function ignite(live: Live, cell: number, layer: Layer): boolean {
  const { grid, rules } = live;
  const tile = grid.tilesOn(layer)[cell]!;
  if (layer !== "piece" || hasHitsToSpare(tile) || !kindOf(rules.catalog, tile).fire) return false;
  queueFuse(live, { tile, cell, center: cell, partnerCell: NOWHERE }, grid.log?.source ?? -1);
  return true;
}
