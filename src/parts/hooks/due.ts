// The hook `isDue`, by which a piece is hit with no match.
import type { Tile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { invokeBasic } from "../context/invoke.js";
import { layers } from "../layers/layers.js";
import { placedAt } from "../layers/lend.js";

/**
 * For each cell, the last tile seen there whose kind has no `isDue`. Most tiles stay long, and a kind is slow to look
 * up.
 */
const neverDueOf = ({ grid }: Live): (Tile | undefined)[] => Array.from(grid.keys, () => undefined);

/** A function of its own, because a closure in the loop of `findDue` would allocate for every cell. */
function isDue(live: Live, cell: number, tile: Tile): boolean {
  const found = live.rules.catalog.kinds.get(tile.kind);
  const hook = found?.item.isDue;
  if (!hook) live.own(neverDueOf)[cell] = tile;
  if (!hook || !live.grid.isOpen(cell) || live.grid.layers.cover[cell]) return false;
  return invokeBasic(live, found.owner, (context) => hook(context, placedAt(live, cell, "piece")));
}

/** Marks the uncovered pieces that are to be hit with no match. */
function findDue(live: Live): void {
  const { cells } = live.rules;
  const pieces = live.grid.layers.piece;
  const neverDue = live.own(neverDueOf);
  const due: number[] = [];
  for (let place = 0; place < cells.length; place++) {
    const cell = cells[place]!;
    const tile = pieces[cell];
    if (tile !== undefined && tile !== neverDue[cell] && isDue(live, cell, tile)) due.push(cell);
  }
  live.wave.due = due;
}

export const duePieces: Part = {
  name: "duePieces",
  isPart: true,
  needs: [layers],
  install: ({ layerHooks }) => void layerHooks.findDue.push(findDue),
};
