// The chain block is not in `kinds/`, since the context cannot show it a match before any of the tiles has gone.
import type { Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { groupOf } from "../../reducers/flood-select.js";
import type { GridMatch } from "../../reducers/shapes.js";
import { layers } from "../layers/layers.js";
import { queueStrike } from "../layers/strikes.js";

/** For each chain block in these matches, the tiles of its color that are connected to it. */
export function chainsIn({ grid, rules }: Live, matches: readonly GridMatch[]): number[][] {
  const chains: number[][] = [];
  if (!grid.isLayered) return chains;
  const chained = new Set<number>();
  for (const { cells } of matches) {
    for (const cell of cells) {
      const tile = grid.layers.piece[cell];
      const isBlock = tile !== undefined && rules.catalog.kinds.get(tile.kind)?.owner === chainBlock;
      if (!isBlock || grid.layers.cover[cell] || chained.has(cell)) continue;
      const chain = groupOf(grid, cell);
      for (const member of chain) chained.add(member);
      chains.push(chain);
    }
  }
  return chains;
}

function strikeChains(live: Live, matches: readonly GridMatch[]): void {
  for (const cells of chainsIn(live, matches)) queueStrike(live, { cells, cause: "match", reachesFloor: false }, -1);
}

/** A colored piece whose match takes along every tile of its color that is connected to it. */
export const chainBlock: Part = {
  name: "chainBlock",
  isPart: true,
  needs: [layers],
  kinds: { chainBlock: { layer: "piece", colored: true } },
  install: ({ layerHooks }) => void layerHooks.beforeClearing.push(strikeChains),
};
