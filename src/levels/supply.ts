// Where the tiles that a goal asks for can come from.
import { isFor } from "../api/goals.js";
import { tilesIn } from "../board/tiles.js";
import type { Tile } from "../core/types.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Supply } from "../kernel/contracts/tiles.js";

export function supplyOf(rules: Rules): Supply {
  const { palette, layout, toDeal, isEndless } = rules;
  const tiles = tilesIn(layout).map(({ tile }) => tile);
  const dealt = new Set(toDeal.map((cell) => layout.ids[cell]));
  return (goal) => {
    const { kind, color } = goal;
    const canDraw = color === undefined || palette.colors.includes(color);
    const fits = (tile: Tile): boolean =>
      isFor({ kind, color: canDraw && dealt.has(tile.id) ? undefined : color }, tile);
    const atStart = tiles.filter(fits).length;
    const isRefilled = isEndless && canDraw && (kind ?? "plain") === "plain";
    return { atStart, renews: isRefilled || rules.tiles.renews?.(rules, goal, canDraw, atStart) === true };
  };
}
