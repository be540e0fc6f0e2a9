// The checks of a level's goals, in a game that has kinds of tile.
import type { Goal } from "../../api/level.js";
import { isLike, kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { type Supply } from "../../kernel/contracts/tiles.js";
import { kindlessProblem } from "../../kernel/plain-tiles.js";

export function kindGoalFlaw({ catalog }: Rules, goal: Goal): string | undefined {
  const kind = goal.kind!;
  if (!catalog.kinds.has(kind)) return kindlessProblem(catalog, { kind });
  return goal.color !== undefined && !kindOf(catalog, { kind }).colored ? `${kind} has no color` : undefined;
}

/** Whether play can bring more tiles for a goal. `canDraw` says whether the level draws the goal's color. */
export function renews(rules: Rules, { kind, color }: Goal, canDraw: boolean): boolean {
  const name = kind ?? "plain";
  const coming = rules.tilesToCome.filter(({ isAfterWin }) => !isAfterWin);
  const isMade = (name === "plain" && rules.isEndless) || coming.some((tile) => tile.kind === name);
  // A tile may bring a color that the level never draws.
  const isBrought = color !== undefined && coming.some((tile) => tile.color === color);
  return isBrought ? kind === undefined || isMade : canDraw && isMade;
}

/** Why the way in which a goal's kind counts, or leaves the board, keeps the goal from being met. */
export function countedFlaw(
  { level, catalog, mechanics, input }: Rules,
  goal: Goal,
  supply: Supply,
): string | undefined {
  const kind = goal.kind!;
  const { countsWhenPlaced, countsWhenHit, spreads, indestructible, layer, needs } = kindOf(catalog, { kind });
  const lacks = (wanted: Goal): boolean => supply(wanted).atStart === 0 && !supply(wanted).renews;
  const lacksAllLike = (needed: string): boolean =>
    [needed, ...Object.keys(level.kinds ?? {})].every(
      (own) => !isLike(catalog, { kind: own }, needed) || lacks({ kind: own }),
    );
  // No hit takes these away, but a mechanic may, and a piece that hangs can drop.
  const stays =
    ((indestructible === true && !(input.traits.hangs && layer === "piece")) || layer === "fixture") &&
    mechanics.length === 0;
  if (stays && !countsWhenPlaced && !countsWhenHit) return `${kind} never leaves the board`;
  // The level's own check refuses a goal that has no supply, and that is the first thing to mend.
  if (lacks(goal)) return undefined;
  if (needs !== undefined && lacksAllLike(needs)) return `${kind} needs ${needs}. Put some on the board`;
  const isCounted = (countsWhenPlaced && !spreads) || countsWhenHit;
  return isCounted && goal.count === undefined ? `${kind} needs a count` : undefined;
}

/** As `renews`, in a game that may have mechanics, or kinds that count their hits. */
export function renewsCounted(rules: Rules, goal: Goal, canDraw: boolean, atStart: number): boolean {
  // What a user's mechanic does cannot be foreseen, so it gets the benefit of the doubt.
  if (rules.mechanics.length > 0) return true;
  // A tile that counts each hit is a supply that never runs out.
  if (atStart > 0 && kindOf(rules.catalog, { kind: goal.kind ?? "plain" }).countsWhenHit) return true;
  return renews(rules, goal, canDraw);
}
