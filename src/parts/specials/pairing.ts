// How a player sets special pieces off, alone or in pairs.
import { BLANK, NOWHERE } from "../../board/keys.js";
import { movePieces } from "../../board/ring.js";
import { tileOn } from "../../board/tiles.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Live } from "../../kernel/live/live.js";
import { queueFuse, type Fuse } from "./fire.js";

/** Whether a cell holds a special piece that a player can use. */
export function isSpecial({ grid, rules }: Live, cell: number): boolean {
  const tile = grid.isLayered ? grid.layers.piece[cell] : undefined;
  return tile !== undefined && grid.canMove(cell) && kindOf(rules.catalog, tile).fire !== undefined;
}

export function rankAt({ grid, rules }: Live, cell: number): number {
  return kindOf(rules.catalog, tileOn(grid, cell)!).rank ?? 0;
}

/**
 * Which of two pieces fires because they are swapped, if either does. Two specials always combine, and one that can
 * join no match fires with any colored piece.
 */
export function leaderOf(live: Live, first: number, second: number): number {
  const { keys, isLayered } = live.grid;
  if (!isLayered) return NOWHERE;
  const a = isSpecial(live, first);
  const b = isSpecial(live, second);
  if (a && b) return rankAt(live, second) > rankAt(live, first) ? second : first;
  if (live.rules.firesOnAnySwap && (a || b)) return a ? first : second;
  if (a && keys[first] === BLANK && keys[second]! >= 0) return first;
  return b && keys[second] === BLANK && keys[first]! >= 0 ? second : NOWHERE;
}

/** Sets the piece at `cell` to fire in the next wave. A pair of specials fires from `center`. */
export function light(live: Live, cell: number, other: number, center: number): void {
  const { grid } = live;
  const isPair = other !== NOWHERE && isSpecial(live, other);
  const fuse: Fuse = {
    tile: tileOn(grid, cell)!,
    cell,
    center: isPair ? center : cell,
    partner: other === NOWHERE ? undefined : tileOn(grid, other),
    partnerCell: isPair ? other : NOWHERE,
  };
  // They fire as the player combined them, even if a match runs through them.
  queueFuse(live, fuse, -1, isPair ? [cell, other] : [cell]);
}

/** Swaps two pieces as a player does, so that special pieces combine. */
export function swapPieces(live: Live, from: number, to: number): void {
  live.turn.landed = [to, from];
  movePieces(live.grid, [from, to], live.turn.landed, "swap");
  const leader = leaderOf(live, to, from);
  if (leader !== NOWHERE) light(live, leader, leader === to ? from : to, to);
}
