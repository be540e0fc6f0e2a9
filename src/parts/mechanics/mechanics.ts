import { conflict, type Problem } from "../../core/problems.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { boosterMoves } from "../boosters/booster-move.js";
import { kindHooks } from "../hooks/hooks.js";
import { passes } from "../scoring/passes.js";
import { waveScores } from "../scoring/wave-scores.js";
import { firing } from "../specials/firing.js";
import { partOf } from "./adapter.js";
import { checkMechanics, checkNames } from "./check.js";
import { customMove } from "./custom-move.js";
import { joinFamilies } from "./families.js";
import { auditMemory, memoryKeeper, takeFirstStates } from "./memory.js";

function install({ sideMoves, keepers, hooks, mechanics: own }: Assembly): void {
  hooks.afterDeal.push(takeFirstStates);
  sideMoves.set("custom", customMove);
  if (own.length === 0) return;
  keepers.push(memoryKeeper(own));
  hooks.fitsSave.push(auditMemory);
}

/** What the user's mechanics use, and a lean game has not imported. */
function* check({ mechanics: own, parts, shapes, catalog }: Rules): Generator<Problem> {
  const lacking = (what: string, part: string): Problem =>
    conflict(["mechanics"], `mechanics: ${what}${catalog.adviceFor(part)}`);
  if (own.some(({ onTick }) => onTick) && !parts.some(({ name }) => name === "ticks")) {
    yield lacking("onTick needs its part", "ticks");
  }
  for (const [name, { item }] of catalog.kinds) {
    if (item.wild && !shapes.wild) yield lacking(`${name} matches as a wild does`, "wild");
  }
}

/** Lets a game have mechanics of your own, with their kinds, boosters, moves and scoring rules. */
export const mechanics: Part = {
  name: "mechanics",
  isPart: true,
  needs: [firing, kindHooks, boosterMoves, passes, waveScores],
  order: 99,
  startOption: "mechanics",
  adopt(own) {
    checkMechanics(own);
    return own.map(partOf);
  },
  adaptKinds(kinds, catalog, problems) {
    checkNames(catalog.usersParts);
    joinFamilies(kinds, catalog, problems);
  },
  install,
  check,
};
