// What can be wrong with a level that has kinds of tile.
import type { Goal } from "../../api/level.js";
import { conflict, type Problem } from "../../core/problems.js";
import { isLike, kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { kindlessProblem, type Supply } from "../../kernel/contracts/tiles.js";

export function kindGoalFlaw({ level, catalog, mechanics }: Rules, supply: Supply, goal: Goal): string | undefined {
  const kind = goal.kind!;
  if (!catalog.kinds.has(kind)) return kindlessProblem(catalog, { kind });
  const { colored, countsWhenPlaced, countsWhenHit, spreads, indestructible, layer, needs } = kindOf(catalog, { kind });
  const lacks = (wanted: Goal): boolean => supply(wanted).atStart === 0 && !supply(wanted).renews;
  const lacksAllLike = (needed: string): boolean =>
    [needed, ...Object.keys(level.kinds ?? {})].every(
      (own) => !isLike(catalog, { kind: own }, needed) || lacks({ kind: own }),
    );
  if (goal.color !== undefined && !colored) return `${kind} has no color`;
  // No hit takes these away, but a mechanic may.
  const stays = (indestructible === true || layer === "fixture") && mechanics.length === 0;
  if (stays && !countsWhenPlaced && !countsWhenHit) return `${kind} never leaves the board`;
  // Every goal is refused for that, and it comes before the rest.
  if (lacks(goal)) return undefined;
  if (needs !== undefined && lacksAllLike(needs)) return `${kind} needs ${needs}. Put some on the board`;
  const isCounted = (countsWhenPlaced && !spreads) || countsWhenHit;
  return isCounted && goal.count === undefined ? `${kind} needs a count` : undefined;
}

export function* pickProblems({ parts, layout, sure, catalog }: Rules): Generator<Problem> {
  if (layout !== sure.layout && !parts.some(({ name }) => name === "pick")) {
    yield conflict(["layers"], `layers: a map has a pick, which needs its part${catalog.adviceFor("pick")}`);
  }
}
