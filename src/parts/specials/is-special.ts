import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";

/** Whether a cell holds a special piece that a player can use. */
export function isSpecial({ grid, rules }: Live, cell: number): boolean {
  const tile = grid.isLayered ? grid.layers.piece[cell] : undefined;
  return tile !== undefined && grid.canMove(cell) && kindOf(rules.catalog, tile).fire !== undefined;
}
