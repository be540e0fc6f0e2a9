// Where the tiles that a goal asks for can come from.
import { isFor } from "../api/goals.js";
import { tilesIn } from "../board/tiles.js";
import type { Tile } from "../core/types.js";
import { kindOf } from "../kernel/contracts/catalog.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Supply } from "../kernel/contracts/tiles.js";

export function supplyOf(rules: Rules): Supply {
  const { catalog, palette, layout, toDeal, mechanics } = rules;
  const tiles = tilesIn(layout).map(({ tile }) => tile);
  const dealt = new Set(toDeal.map((cell) => layout.ids[cell]));
  const coming = rules.tilesToCome.filter(({ isAfterWin }) => !isAfterWin);
  const made = new Set(coming.map(({ kind }) => kind));
  const madeColors = new Set(coming.map(({ color }) => color));
  if (rules.isEndless) made.add("plain");
  return ({ kind, color }) => {
    const canDraw = color === undefined || palette.colors.includes(color);
    const fits = (tile: Tile): boolean =>
      isFor({ kind, color: canDraw && dealt.has(tile.id) ? undefined : color }, tile);
    const atStart = tiles.filter(fits).length;
    // A tile that counts each hit is a supply that never runs out.
    const isEndless = atStart > 0 && kindOf(catalog, { kind: kind ?? "plain" }).countsWhenHit === true;
    // A tile may bring a color that the level never draws.
    const isBrought = color !== undefined && madeColors.has(color);
    const isMade = isBrought ? kind === undefined || made.has(kind) : canDraw && made.has(kind ?? "plain");
    return {
      atStart,
      // What a user's mechanic does cannot be foreseen, so it gets the benefit of the doubt.
      renews: isMade || isEndless || mechanics.length > 0,
    };
  };
}
