import type { Live } from "../../kernel/live/live.js";

/** How good a stack looks: `perPair` for each two neighbors of one color, less the height of each tile. */
export function stackMerit({ grid, rules }: Live, perPair: number): number {
  const { keys, height } = grid;
  const { inRow, inColumn } = grid.geometry;
  let total = 0;
  for (const cell of rules.cells) {
    const color = keys[cell]!;
    if (color < 0) continue;
    const pairs = Number(keys[cell + inRow] === color) + Number(keys[cell + inColumn] === color);
    total += perPair * pairs - (height - grid.row(cell));
  }
  return total;
}
