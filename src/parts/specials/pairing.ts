// How a player sets special pieces off, alone or in pairs.
import { neighborsOf } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { tileOn } from "../../board/tiles.js";
import { NOWHERE } from "../../core/none.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Fuse } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { queueFuse } from "./fire.js";
import { isSpecial } from "./is-special.js";

function rankAt({ grid, rules }: Live, cell: number): number {
  return kindOf(rules.catalog, tileOn(grid, cell)!).rank ?? 0;
}

/**
 * Which of two pieces fires because they are swapped, if either does. Two specials always combine, and one that can
 * join no match fires with any colored piece.
 */
function leaderOf(live: Live, first: number, second: number): number {
  const { keys, isLayered } = live.grid;
  if (!isLayered) return NOWHERE;
  const a = isSpecial(live, first);
  const b = isSpecial(live, second);
  if (a && b) return rankAt(live, second) > rankAt(live, first) ? second : first;
  if (live.rules.input.traits.firesOnAnySwap && (a || b)) return a ? first : second;
  if (a && keys[first] === Key.Blank && keys[second]! >= 0) return first;
  return b && keys[second] === Key.Blank && keys[first]! >= 0 ? second : NOWHERE;
}

/** Sets the piece at `cell` to fire in the next wave. A pair of specials fires from `center`. */
export function setOff(live: Live, cell: number, other: number, center: number): void {
  const { grid } = live;
  const isPair = other !== NOWHERE && isSpecial(live, other);
  const fuse: Fuse = {
    tile: tileOn(grid, cell)!,
    cell,
    center: isPair ? center : cell,
    partner: other === NOWHERE ? undefined : tileOn(grid, other),
    partnerCell: isPair ? other : NOWHERE,
  };
  // The pieces are claimed, so that they fire as the player combined them even if a match runs through them.
  queueFuse(live, fuse, -1, isPair ? [cell, other] : [cell]);
}

export const firesOnSwap = (live: Live, first: number, second: number): boolean =>
  leaderOf(live, first, second) !== NOWHERE;

export function setOffSwapped(live: Live, from: number, to: number): void {
  const leader = leaderOf(live, to, from);
  if (leader !== NOWHERE) setOff(live, leader, leader === to ? from : to, to);
}

/** A special piece fires with the highest in rank of those that touch it. */
export function setOffTapped(live: Live, cell: number): void {
  const touching = neighborsOf(live.grid, cell).filter((other) => isSpecial(live, other));
  const partner = touching.sort((a, b) => rankAt(live, b) - rankAt(live, a) || a - b)[0] ?? NOWHERE;
  if (partner !== NOWHERE && leaderOf(live, cell, partner) === partner) setOff(live, partner, cell, cell);
  else setOff(live, cell, partner, cell);
}
