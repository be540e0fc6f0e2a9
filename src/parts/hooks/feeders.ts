// The hook `feed`, by which a fixture says what enters at its cell.
import { spawnTile } from "../../board/tiles.js";
import type { Tile } from "../../core/types.js";
import type { Feeder } from "../../kernel/contracts/board-rules.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { pour } from "../../reducers/pour.js";
import { invoke } from "../context/invoke.js";
import { placedAt } from "../layers/lend.js";
import { makeTile, pieceProblem } from "../layers/make-tile.js";

/** What the fixture of a cell sends in, unless that is a plain piece. */
function askFeeder(live: Live, cell: number): Omit<Tile, "id"> | undefined {
  const { catalog, rulings } = live.rules;
  // What it brings could keep a long cascade going for ever.
  if (live.turn.wave >= rulings.waveLimits.calm) return undefined;
  const placed = placedAt(live, cell, "fixture");
  const { item, owner } = catalog.kinds.get(placed.tile.kind)!;
  return invoke(live, owner, (context) => {
    const spec = item.feed!(context, placed);
    const problem = spec && pieceProblem(catalog, spec);
    if (problem) throw new Error(problem);
    return spec && makeTile(catalog, spec, () => randomColor(live));
  });
}

export const kindsFeeder: Feeder<Live> = {
  isAt: ({ grid, rules }, cell) => kindOf(rules.catalog, grid.layers.fixture[cell]!).feed !== undefined,

  feed(live, entry, gap, ahead) {
    const fed = askFeeder(live, entry);
    if (fed) pour(live.grid, entry, gap, ahead, fed, (grid, cell, ...rest) => spawnTile(grid, cell, "piece", ...rest));
    return fed !== undefined;
  },
};
