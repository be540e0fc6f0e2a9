// The hook `feed`, by which a fixture says what enters at its cell.
import type { Feeder } from "../../kernel/contracts/board-rules.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import { makeTile, pieceProblem } from "../layers/make-tile.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { placedAt } from "../layers/lend.js";
import { invoke } from "../context/invoke.js";

export const kindsFeeder: Feeder<Live> = {
  isAt: ({ grid, rules }, cell) => kindOf(rules.catalog, grid.layers.fixture[cell]!).feed !== undefined,

  feed(live, cell) {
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
  },
};
