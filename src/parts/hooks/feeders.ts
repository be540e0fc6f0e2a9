// The hook `feed`, by which a fixture says what enters at its cell.
import type { Context } from "../../api/context.js";
import { paletteOf, weightsFlaw, weightsSchema } from "../../board/palette.js";
import { tileOn } from "../../board/tiles.js";
import { flawOf } from "../../core/schema.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Chosen } from "../../kernel/contracts/tiles.js";
import { randomColor } from "../../kernel/live/chance.js";
import type { Live } from "../../kernel/live/live.js";
import { invoke } from "../context/invoke.js";
import { placedAt } from "../layers/lend.js";
import { makeTile, pieceProblem } from "../layers/make-tile.js";

/** A hook draws only whole numbers, so a fraction is one of this many steps. */
const DRAW_STEPS = 1_000_000;

export function feedsAt({ grid, rules }: Live, cell: number): boolean {
  const fixture = tileOn(grid, cell, "fixture");
  return fixture !== undefined && kindOf(rules.catalog, fixture).feed !== undefined;
}

/**
 * Not `pickColor`, which adds the weights up and so rounds otherwise than stored games did: for the weights 0.1, 0.2,
 * 0.3 and 0.4, the two give different colors at a draw of 0.6.
 */
function drawColor(context: Context, weights: readonly number[]): number {
  const flaw = flawOf(weightsSchema(), weights, "weights") ?? weightsFlaw(context.level.colors, weights);
  if (flaw) throw new Error(flaw);
  let mark = (context.draw(DRAW_STEPS) / DRAW_STEPS) * weights.reduce((sum, weight) => sum + weight);
  const color = weights.findIndex((weight) => (mark -= weight) < 0);
  return color < 0 ? weights.indexOf(Math.max(...weights)) : color;
}

/** What the fixture of a cell sends in, unless that is a plain piece. */
export function askFeeder(live: Live, chosen: Chosen | undefined, entry: number): Chosen | undefined {
  if (!feedsAt(live, entry)) return chosen;
  const { catalog, palette } = live.rules;
  const placed = placedAt(live, entry, "fixture");
  const { item, owner } = catalog.kinds.get(placed.tile.kind)!;
  return invoke(live, owner, (context) => {
    const spec = item.feed!(context, placed);
    if (!spec) return chosen;
    const problem = pieceProblem(catalog, spec);
    if (problem) throw new Error(problem);
    const { color, weights } = spec;
    const drawn = weights && drawColor(context, weights);
    const tile = makeTile(catalog, spec, () => drawn ?? randomColor(live));
    const odds = weights ? paletteOf(weights.length, weights) : palette;
    return { tile, odds: color === undefined ? odds : undefined, isFromFixture: true };
  });
}
