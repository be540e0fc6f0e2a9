// How tiles other than plain pieces count toward a goal in play.
import type { Goal } from "../../api/level.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { TileGain } from "../../kernel/contracts/tiles.js";
import type { Live } from "../../kernel/live/live.js";

/** A tile is as good as cleared once a combination, or a user's mechanic, turns it into a special piece. */
export function goalChange({ rules, wave }: Live, index: number, { gain, after, cause }: TileGain): number | undefined {
  const { level, catalog } = rules;
  if (level.goals[index]!.count === undefined || gain > 0 || !after || !kindOf(catalog, after).fire) return undefined;
  return wave.isClearing || level.mechanics.includes(cause) ? -1 : undefined;
}

/** A goal with no count, for a kind that spreads, starts at the cells that are still without one. */
export function goalCount({ catalog, cells }: Rules, { kind = "plain" }: Goal, there: number): number {
  return kindOf(catalog, { kind }).spreads ? cells.length - there : there;
}

/** As `goalChange`, where a kind may also count by being placed, by being hit or by spreading. */
export function countedChange(live: Live, index: number, change: TileGain): number | undefined {
  const { level, catalog } = live.rules;
  const { count, kind } = level.goals[index]!;
  const { countsWhenPlaced, countsWhenHit, spreads } = kindOf(catalog, change.tile);
  // With no count, a kind that spreads is to leave no cell without one.
  if (count === undefined) return spreads && kind ? -change.gain : undefined;
  if (countsWhenPlaced) return change.gain > 0 ? -1 : 0;
  return countsWhenHit ? 0 : goalChange(live, index, change);
}
