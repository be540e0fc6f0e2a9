import type { Live } from "../../kernel/live/live.js";
import { guard } from "./guard.js";

/** For each cell with a tile that has a `deadline`, how many moves the player has until that loses the game. */
export function deadlinesOf({ grid, rules: { catalog, cells } }: Live): number[] {
  const deadlines: number[] = [];
  for (const layer of grid.usedLayers) {
    const tiles = grid.tilesOn(layer);
    for (const cell of cells) {
      const tile = tiles[cell];
      const found = tile && catalog.kinds.get(tile.kind);
      const deadline = found?.item.deadline;
      if (deadline && grid.isOpen(cell)) deadlines.push(guard(found.owner, () => deadline(tile!.data)));
    }
  }
  return deadlines;
}
