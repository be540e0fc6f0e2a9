// The kinds that count toward a goal otherwise than by leaving the board.
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { TileGain } from "../../kernel/contracts/tiles.js";
import type { Live } from "../../kernel/live/live.js";

/** A tile is as good as cleared once a combination, or a user's mechanic, turns it into a special piece. */
function isUsedUp({ rules, wave }: Live, { gain, after, cause }: TileGain): boolean {
  if (gain > 0 || !after || !kindOf(rules.catalog, after).fire) return false;
  return wave.isClearing || rules.level.mechanics.includes(cause);
}

export function goalChange(live: Live, index: number, change: TileGain): number | undefined {
  const { level, catalog } = live.rules;
  const { count, kind } = level.goals[index]!;
  const { countsWhenPlaced, countsWhenHit, spreads } = kindOf(catalog, change.tile);
  // With no count, a kind that spreads is to leave no cell without one.
  if (count === undefined) return spreads && kind ? -change.gain : undefined;
  if (countsWhenPlaced) return change.gain > 0 ? -1 : 0;
  if (countsWhenHit) return 0;
  return isUsedUp(live, change) ? -1 : undefined;
}
