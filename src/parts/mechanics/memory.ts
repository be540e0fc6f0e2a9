// What mechanics keep in `state.mechanics`. It is hashed into chance, so no built-in part may keep anything there.
import type { StartOptions } from "../../api/game.js";
import type { Mechanic } from "../../api/mechanic.js";
import type { State } from "../../api/state.js";
import { TilefallError } from "../../core/errors.js";
import { readJson } from "../../core/json.js";
import { wrongValue, type Problem } from "../../core/problems.js";
import { anything, optionalEach, problemsOf, type Schema } from "../../core/schema.js";
import type { Json } from "../../core/types.js";
import type { Keeper } from "../../kernel/contracts/part.js";
import { guard } from "../layers/guard.js";
import type { Live } from "../../kernel/live/live.js";
import { memoryOf, remember } from "../context/memory.js";

function schemaFor(mechanics: readonly Mechanic[]): Schema {
  const names = mechanics.map(({ name }) => name);
  return optionalEach(names, anything);
}

function* memoryProblems(mechanics: readonly Mechanic[], state: Pick<State, "mechanics">): Generator<Problem> {
  for (const mechanic of mechanics) {
    const { name } = mechanic;
    const kept = memoryOf(state, name);
    const flaw =
      kept === undefined
        ? mechanic.state !== undefined && "is missing"
        : guard(mechanic, () => mechanic.checkState?.(kept));
    if (flaw) yield wrongValue(["mechanics", name], `mechanics.${name}: ${flaw}`);
  }
}

/** The option `mechanics` of `start`, which is held to the same checks as a save. */
export function takeFirstStates(live: Live, options: StartOptions): void {
  if (options.mechanics === undefined) return;
  const { mechanics } = live.rules;
  const given = readJson(options.mechanics, "bad-argument", "mechanics") as Record<string, Json>;
  const problems = problemsOf(schemaFor(mechanics), given, ["mechanics"]);
  if (problems.length === 0 && Object.keys(given).length > 0) {
    for (const [name, state] of Object.entries(given)) remember(live, name, state);
    problems.push(...Array.from(memoryProblems(mechanics, live.saved)));
  }
  if (problems.length > 0) throw new TilefallError("bad-argument", problems);
}

export function memoryKeeper(mechanics: readonly Mechanic[]): Keeper {
  return {
    optional: { mechanics: schemaFor(mechanics) },

    start(live) {
      for (const { name, state } of mechanics) {
        if (state !== undefined) remember(live, name, readJson(state, "bad-mechanic", name));
      }
    },

    check: (state) => memoryProblems(mechanics, state),
  };
}

/** Throws if a mechanic has left a state that `restore` would refuse. */
export function auditMemory({ rules, saved }: Live): true {
  const [problem] = Array.from(memoryProblems(rules.mechanics, saved));
  if (!problem) return true;
  throw new TilefallError("bad-mechanic", `a hook has set a state that its checkState refuses: ${problem.message}`);
}
