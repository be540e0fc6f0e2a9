// The kinds that count toward a goal otherwise than by leaving the board, or that cannot leave it.
import type { Goal } from "../../api/level.js";
import { isLike, kindOf } from "../../kernel/contracts/catalog.js";
import type { Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Supply, TileGain } from "../../kernel/contracts/tiles.js";
import type { Live } from "../../kernel/live/live.js";
import { goalChange, kindGoalFlaw, renews } from "./goals.js";
import { layers } from "./layers.js";

function goalCount({ catalog, cells }: Rules, { kind = "plain" }: Goal, there: number): number {
  return kindOf(catalog, { kind }).spreads ? cells.length - there : there;
}

function countedChange(live: Live, index: number, change: TileGain): number | undefined {
  const { level, catalog } = live.rules;
  const { count, kind } = level.goals[index]!;
  const { countsWhenPlaced, countsWhenHit, spreads } = kindOf(catalog, change.tile);
  // With no count, a kind that spreads is to leave no cell without one.
  if (count === undefined) return spreads && kind ? -change.gain : undefined;
  if (countsWhenPlaced) return change.gain > 0 ? -1 : 0;
  return countsWhenHit ? 0 : goalChange(live, index, change);
}

function countedFlaw({ level, catalog, mechanics, input }: Rules, goal: Goal, supply: Supply): string | undefined {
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
  // Every goal is refused for that, and it comes before the rest.
  if (lacks(goal)) return undefined;
  if (needs !== undefined && lacksAllLike(needs)) return `${kind} needs ${needs}. Put some on the board`;
  const isCounted = (countsWhenPlaced && !spreads) || countsWhenHit;
  return isCounted && goal.count === undefined ? `${kind} needs a count` : undefined;
}

function renewsCounted(rules: Rules, goal: Goal, canDraw: boolean, atStart: number): boolean {
  // What a user's mechanic does cannot be foreseen, so it gets the benefit of the doubt.
  if (rules.mechanics.length > 0) return true;
  // A tile that counts each hit is a supply that never runs out.
  if (atStart > 0 && kindOf(rules.catalog, { kind: goal.kind ?? "plain" }).countsWhenHit) return true;
  return renews(rules, goal, canDraw);
}

/** It comes with `blockers`, which all such kinds need, and mechanics too. */
export const counting: Part = {
  name: "counting",
  isPart: true,
  needs: [layers],
  // After `layers`, whose rules for goals it goes beyond.
  order: 101,
  install(rules) {
    rules.tiles = {
      ...rules.tiles,
      goalCount,
      goalChange: countedChange,
      goalFlaw: (own, goal, supply) => kindGoalFlaw(own, goal) ?? countedFlaw(own, goal, supply),
      renews: renewsCounted,
    };
  },
};
