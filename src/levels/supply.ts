// Where the tiles that a goal asks for can come from.
import { LAYERS } from "../core/board.js";
import { tileOn } from "../core/tiles.js";
import type { Tile } from "../core/types.js";
import type { Goal } from "../engine/level.js";
import { isFor, kindOf, type Rules } from "../engine/rules.js";
import { builtInMechanics } from "../mechanics/index.js";

/** The tiles of the board as written, each with whether its color is yet to be dealt. */
function writtenTiles({ layout, cells, toDeal }: Rules): { tile: Tile; isDealt: boolean }[] {
  const dealt = new Set(toDeal);
  return [...cells].flatMap((cell) =>
    LAYERS.flatMap((layer) => {
      const tile = tileOn(layout, cell, layer);
      return tile ? [{ tile, isDealt: layer === "piece" && dealt.has(cell) }] : [];
    }),
  );
}

/** How many tiles that a goal is about the board can start with, and whether play can bring more. */
export function supplyOf(rules: Rules): (goal: Goal) => { atStart: number; renews: boolean } {
  const { level, catalog, palette } = rules;
  const written = writtenTiles(rules);
  const getsTiles = level.refill || rules.input.enter !== undefined;
  const made = new Set(level.specials.flatMap(({ kind }) => kind));
  if (getsTiles) made.add("plain");
  for (const { tile } of written) {
    const kind = kindOf(catalog, tile);
    if (level.refill || !kind.feed) for (const spec of kind.supplies?.(tile.data) ?? []) made.add(spec.kind);
  }
  // What a user's mechanic does cannot be foreseen, so it gets the benefit of the doubt.
  const hasOwn = catalog.mechanics.length > builtInMechanics.length;

  return (goal) => {
    const canDraw = goal.color === undefined || palette.colors.includes(goal.color);
    const fits = ({ tile, isDealt }: (typeof written)[number]): boolean =>
      isDealt ? canDraw && isFor({ kind: goal.kind }, tile) : isFor(goal, tile);
    const isMade =
      goal.kind === undefined ? getsTiles && canDraw : made.has(goal.kind) && (canDraw || goal.kind !== "plain");
    return { atStart: written.filter(fits).length, renews: isMade || hasOwn };
  };
}
