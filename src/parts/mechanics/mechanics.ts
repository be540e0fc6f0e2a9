import type { Mechanic } from "../../api/mechanic.js";
import { quote, TilefallError } from "../../core/errors.js";
import { conflict, type Problem } from "../../core/problems.js";
import type { Catalog } from "../../kernel/contracts/catalog.js";
import type { Assembly, Part, UsersPart } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { boosterMoves } from "../boosters/booster-move.js";
import { kindHooks } from "../hooks/kind-hooks.js";
import { passes } from "../scoring/passes.js";
import { waveScores } from "../scoring/wave-scores.js";
import { firing } from "../specials/firing.js";
import { partOf } from "./adapter.js";
import { checkMechanics, checkNames } from "./check.js";
import { customMove } from "./custom-move.js";
import { joinFamilies } from "./families.js";
import { auditMemory, memoryKeeper, takeFirstStates } from "./memory.js";

/**
 * Checks the user's mechanics, and makes a part of each. Inputs, match rules, goals and vetoes need `inventions` too.
 */
function adopt(own: readonly Mechanic[], parts: readonly Part[], adviceFor: Catalog["adviceFor"]): UsersPart[] {
  checkMechanics(own);
  const inventor = own.find(({ inputs, match, goals, veto }) =>
    [inputs, match, goals, veto].some((it) => it !== undefined),
  );
  const inputs = inventor && parts.find((part) => part.inputsOf)?.inputsOf!(own);
  if (inventor && !inputs) {
    const message = `mechanics: ${quote(inventor.name)} needs a part${adviceFor("inventions")}`;
    throw new TilefallError("bad-level", [conflict(["mechanics"], message)]);
  }
  return own.map((mechanic, place) => partOf(mechanic, inputs?.[place]));
}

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
  adopt,
  respell: (level, { usersParts }) => ({
    mechanics: Array.from(new Set(level.mechanics), (name, place) => [name, usersParts[place]?.mechanic.version]),
  }),
  adaptKinds(kinds, catalog, problems) {
    checkNames(catalog.usersParts);
    joinFamilies(kinds, catalog, problems);
  },
  install,
  check,
};
