import type { Mechanic } from "../../api/mechanic.js";
import { copyGrid } from "../../board/transfer.js";
import { hasOwn } from "../../core/built-ins.js";
import { quote, TilefallError } from "../../core/errors.js";
import { conflict, type Problem } from "../../core/problems.js";
import { fields, flag, problemsOf, record, type Schema } from "../../core/schema.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { startGoals } from "../../kernel/live/goals.js";
import { refuseName } from "../mechanics/check.js";
import { ownerOf } from "../mechanics/lease.js";
import { mechanics as mechanicsPart } from "../mechanics/mechanics.js";
import { RESERVED } from "../mechanics/reserved.js";
import { namedGoalProblems, updateGoals } from "./goals.js";
import { inputOf } from "./input.js";
import { withPatterns } from "./patterns.js";
import { withVetoes } from "./veto.js";

function checkShapes(mechanic: Mechanic, place: number): void {
  const hook: Schema = { type: ["function"] };
  const schema = fields(
    {},
    {
      inputs: record(fields({ moves: hook }, { check: hook, make: hook, match: hook, addsPieces: flag })),
      match: fields({ patterns: hook }, { fits: hook }),
      goals: record(fields({ progress: hook })),
    },
  );
  const { inputs, match, goals } = mechanic;
  const problems = problemsOf(schema, { inputs, match, goals }, ["mechanics", place]);
  if (problems.length > 0) throw new TilefallError("bad-mechanic", problems);
  for (const [name, { make, match }] of Object.entries(inputs ?? {})) {
    if (!make !== !match) continue;
    throw new TilefallError(
      "bad-mechanic",
      `mechanic ${quote(mechanic.name)}: the input ${quote(name)} needs make or match, and not both`,
    );
  }
}

function inputsOf(mechanics: readonly Mechanic[]): Record<string, Input>[] {
  const taken = new Set(RESERVED.inputs);
  mechanics.forEach(checkShapes);
  return mechanics.map((mechanic) => {
    const inputs = Object.entries(mechanic.inputs ?? {}).map(([name, custom]): [string, Input] => {
      if (taken.has(name)) refuseName(mechanic, name);
      taken.add(name);
      return [name, inputOf(ownerOf(mechanic), custom)];
    });
    return Object.fromEntries(inputs);
  });
}

function install(rules: Assembly): void {
  const { level, mechanics, hooks } = rules;
  if (!mechanics.some(({ inputs, match, goals, veto }) => inputs ?? match ?? goals ?? veto)) return;
  rules.keepers.push({
    // The deal looks for a legal move, and the mechanic's functions that it calls may read the goals.
    start(live) {
      copyGrid(live.grid, rules.layout);
      live.saved.goals = startGoals(live);
    },
  });
  for (const mechanic of mechanics) {
    if (mechanic.inputs?.[level.input]?.addsPieces) rules.isEndless = true;
    if (mechanic.match) rules.shapes = withPatterns(rules, ownerOf(mechanic), mechanic.match);
  }
  const vetoing = mechanics.filter(({ veto }) => veto);
  if (vetoing.length > 0) rules.input = withVetoes(rules.input, vetoing);
  if (level.goals.some(({ name }) => name !== undefined)) {
    // First, since other parts ask whether the move has won, and a bot's glance at a move stops before the endings.
    hooks.afterTurn.unshift(updateGoals);
    // A bonus may be paid after the turn.
    hooks.beforeEndings.push(updateGoals);
  }
}

function* check(rules: Rules): Generator<Problem> {
  const { level, input, mechanics } = rules;
  yield* namedGoalProblems(rules);
  if (input.traits.isCustom && !mechanics.some(({ inputs = {} }) => hasOwn(inputs, level.input))) {
    yield conflict(
      ["input"],
      `input: the mechanic that brings ${quote(level.input)} is not in mechanics. Add its name there`,
    );
  }
}

/** Lets mechanics bring `inputs`, a `match`, `goals` and a `veto`. */
export const inventions: Part = {
  name: "inventions",
  isPart: true,
  needs: [mechanicsPart],
  order: 200,
  inputsOf,
  install,
  check,
};
