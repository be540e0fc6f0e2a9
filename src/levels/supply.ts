// Where the tiles that a goal asks for can come from.
import { listTiles } from "../core/board.js";
import { toBoard } from "../core/transfer.js";
import type { Goal } from "../engine/level.js";
import { isFor, kindOf, type Rules } from "../engine/rules.js";

/** How many tiles that a goal is about the board can start with, and whether play can bring more. */
export type Supply = (goal: Goal) => { atStart: number; renews: boolean };

export function supplyOf({ level, catalog, palette, layout, toDeal, input, hooked }: Rules): Supply {
  const tiles = listTiles(toBoard(layout)).map(({ tile }) => tile);
  const dealt = new Set(toDeal.map((cell) => layout.ids[cell]));
  const made = new Set(level.specials.flatMap(({ kind }) => kind));
  if (level.refill || input.enterPiece) made.add("plain");
  for (const tile of tiles) {
    const { feed, supplies } = kindOf(catalog, tile);
    if (level.refill || !feed) for (const { kind } of supplies?.(tile.data) ?? []) made.add(kind);
  }
  return ({ kind, color }) => {
    const canDraw = color === undefined || palette.colors.includes(color);
    return {
      atStart: tiles.filter((tile) => isFor({ kind, color: canDraw && dealt.has(tile.id) ? undefined : color }, tile))
        .length,
      // What a user's mechanic does cannot be foreseen, so it gets the benefit of the doubt.
      renews: (canDraw && made.has(kind ?? "plain")) || hooked.length > 0,
    };
  };
}
