// Goals that ask for more tiles than there can be.
import { isFor } from "../../api/goals.js";
import type { Goal } from "../../api/level.js";
import { charOf } from "../../board/rows.js";
import { kindOf } from "../../kernel/contracts/catalog.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import type { Supply } from "../../kernel/contracts/tiles.js";
import { choicesOf } from "../../parts/level/pick.js";
import { supplyOf } from "../supply.js";
import { outOfReach, type Warning } from "./warning.js";

/** A game of bubbles draws only colors that are on its board, so it never gets one that its level does not bring. */
function isNeverShot({ level, layout, input, toDeal, mechanics }: Rules, color: number): boolean {
  if (!input.traits.hangs) return false;
  const mayBringAny = level.rise || toDeal.length > 0 || mechanics.length > 0 || !layout.keys.some((key) => key >= 0);
  const isThere = layout.keys.includes(color) || level.pieces.includes(charOf(color));
  return !mayBringAny && !isThere;
}

/** The most tiles for a goal that the seed can leave out of the maps' marks. */
function leftOut(rules: Rules, goal: Goal): number {
  return choicesOf(rules).reduce((sum, { marks, count }) => {
    const fitting = marks.filter(({ tile }) => isFor(goal, tile)).length;
    return sum + Math.max(fitting - count, 0);
  }, 0);
}

/** The most that a goal can ever count. */
function mostFor(rules: Rules, goal: Goal, { atStart, renews }: ReturnType<Supply>): number {
  const { spreads } = kindOf(rules.catalog, { kind: goal.kind ?? "plain" });
  if (spreads) return rules.cells.length - atStart;
  return renews ? Infinity : atStart - leftOut(rules, goal);
}

export function* goalCountWarnings(rules: Rules): Generator<Warning> {
  const supplyFor = supplyOf(rules);
  for (const [index, goal] of rules.level.goals.entries()) {
    const { kind, color, count = 0, loops } = goal;
    if (loops) continue;
    const tooHigh = (why: string, limit: number): Warning => outOfReach(index, "goal-too-high", why, { limit });
    const asked = `it asks for ${count} of ${kind ?? `color ${color ?? 0}`}`;
    const supply = supplyFor(goal);
    const most = kind === undefined ? Infinity : mostFor(rules, goal, supply);
    if (!supply.renews && count > supply.atStart) {
      yield tooHigh(`${asked}, and the board has at most ${supply.atStart}`, supply.atStart);
    } else if (count > most) {
      yield tooHigh(`${asked}, and there can be at most ${most}`, most);
    }
    if (color !== undefined && isNeverShot(rules, color)) {
      yield tooHigh(`no bubble has color ${color}, so none of it is dealt`, 0);
    }
  }
}
