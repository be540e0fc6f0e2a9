import { topLeftOf } from "../../board/footprint.js";
import { kindOf } from "../contracts/catalog.js";
import type { Live } from "./live.js";

/** Whether a cell has a piece that a player could hope to clear. */
export function canClear({ grid, rules }: Live, cell: number): boolean {
  const tile = grid.layers.piece[cell];
  return grid.hasPiece(cell) && !(tile && kindOf(rules.catalog, tile).indestructible);
}

/** The cells of those pieces, a big one's top left. */
export function piecesLeft(live: Live): number[] {
  return live.grid.cells().filter((cell) => canClear(live, cell) && topLeftOf(live.grid, cell) === cell);
}
