import type { Tile } from "../core/types.js";
import type { Blast, Context, Mechanic, Shot } from "../engine/mechanic.js";

/** Among the pieces that this wave has not yet hit. The lowest color wins a tie. */
function mostCommonColor(context: Context): number {
  const counts = new Array<number>(context.level.colors).fill(0);
  for (const cell of context.cells()) {
    const color = context.isHit(cell) ? null : (context.tileAt(cell)?.color ?? null);
    if (color !== null) counts[color] = (counts[color] ?? 0) + 1;
  }
  return counts.indexOf(Math.max(...counts));
}

/** Hits every piece of one color. With a special partner, the plain ones first become what it is. */
export function clearColor(context: Context, { tile, partner }: Shot): Blast {
  const kind = partner && context.kindOf(partner);
  if (kind?.family === "color") return { cells: context.cells(), absorbs: true };
  const color = tile.color ?? partner?.color ?? mostCommonColor(context);
  const cells = context.cells().filter((cell) => context.tileAt(cell)?.color === color);
  const converts = (piece: Tile | undefined): boolean => kind?.fire !== undefined && piece?.kind === "plain";
  for (const cell of cells) {
    if (converts(context.tileAt(cell)) && context.isMovable(cell)) context.change(cell, { kind: partner?.kind });
  }
  return { cells };
}

/** A piece with no color that clears the color that it is swapped with, or else the most common one. */
export const colorBomb: Mechanic = {
  name: "colorBomb",
  kinds: { colorBomb: { layer: "piece", family: "color", rank: 3, fire: clearColor } },
};
