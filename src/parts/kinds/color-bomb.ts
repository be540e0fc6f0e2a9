import type { Blast, Shot } from "../../api/mechanic.js";
import type { Cell } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { BasicContext } from "../context/basic.js";
import { firing } from "../specials/firing.js";
import { radiusIn } from "./bomb.js";

/** The most common color among the pieces that this wave has not yet hit. The lowest color wins a tie. */
function mostCommonColor(context: BasicContext, byColor: readonly Cell[][]): number {
  const counts = byColor.map((cells) => cells.reduce((count, cell) => (context.isHit(cell) ? count : count + 1), 0));
  return counts.indexOf(Math.max(...counts));
}

/** Hits every piece of one color. With a special partner, the plain ones first become what it is. */
export function clearColor(context: BasicContext, { tile, partner }: Shot): Blast {
  const kind = partner && context.kindOf(partner);
  if (kind?.family === "color") return { cells: context.cells(), absorbs: true };
  const byColor = context.cellsByColor();
  const cells = byColor[tile.color ?? partner?.color ?? mostCommonColor(context, byColor)] ?? [];
  if (!partner || !kind?.fire) return { cells };
  const radius = radiusIn(partner.data);
  const hasOwnRadius = context.isLike(partner, "bomb") && radius !== radiusIn(kind.data);
  const change = { kind: partner.kind, ...(hasOwnRadius && { data: { radius } }) };
  for (const cell of cells) {
    if (context.tileAt(cell)?.kind === "plain" && context.isMovable(cell)) context.change(cell, change);
  }
  return { cells };
}

/** A piece with no color that clears the color that it is swapped with, or else the most common one. */
export const colorBomb: Part = {
  name: "colorBomb",
  isPart: true,
  needs: [firing],
  kinds: { colorBomb: { layer: "piece", family: "color", rank: 3, fire: clearColor } },
};
