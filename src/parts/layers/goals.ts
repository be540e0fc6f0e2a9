// Goals in a game that has kinds of tile.
import type { Goal } from "../../api/level.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { kindlessProblem, type TileGain } from "../../kernel/contracts/tiles.js";
import type { Live } from "../../kernel/live/live.js";

export function kindGoalFlaw({ catalog }: Rules, goal: Goal): string | undefined {
  const kind = goal.kind!;
  if (!catalog.kinds.has(kind)) return kindlessProblem(catalog, { kind });
  return goal.color !== undefined && !kindOf(catalog, { kind }).colored ? `${kind} has no color` : undefined;
}

export function renews(rules: Rules, { kind, color }: Goal, canDraw: boolean): boolean {
  const name = kind ?? "plain";
  const coming = rules.tilesToCome.filter(({ isAfterWin }) => !isAfterWin);
  const isMade = (name === "plain" && rules.isEndless) || coming.some((tile) => tile.kind === name);
  // A tile may bring a color that the level never draws.
  const isBrought = color !== undefined && coming.some((tile) => tile.color === color);
  return isBrought ? kind === undefined || isMade : canDraw && isMade;
}

/** A tile is as good as cleared once a combination, or a user's mechanic, turns it into a special piece. */
export function goalChange({ rules, wave }: Live, index: number, { gain, after, cause }: TileGain): number | undefined {
  const { level, catalog } = rules;
  if (level.goals[index]!.count === undefined || gain > 0 || !after || !kindOf(catalog, after).fire) return undefined;
  return wave.isClearing || level.mechanics.includes(cause) ? -1 : undefined;
}
