import { withoutDefaults } from "../../core/json.js";
import { whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { savedScriptProblems, scriptProblems, scriptSchema } from "./check.js";
import { dropIfUnplayable, listScripted, playScripted } from "./follow.js";

function install(rules: Assembly): void {
  const { length } = rules.level.script ?? [];
  if (length === 0) return;
  rules.guide = { play: playScripted, moves: listScripted };
  rules.keepers.push({
    optional: { script: whole(0, length - 1) },
    start: ({ saved }) => void (saved.script = 0),
    update: dropIfUnplayable,
    check: (state) => savedScriptProblems(rules, state),
  });
  // After whatever else a tick brings, so that a long tick drops the script where short ones would.
  if (rules.timers.length > 0) {
    rules.timers.push({ order: Infinity, isPatient: true, dueIn: () => Infinity, ring: dropIfUnplayable });
  }
}

/** The field `script`: the moves that the player must make first. */
export const script: Part = {
  name: "script",
  isPart: true,
  // Once the timers are complete.
  order: 300,
  fields: () => ({ script: scriptSchema() }),
  respell: (level) => ({ script: level.script?.map((move) => withoutDefaults(move, { turns: 0 })) }),
  install,
  check: scriptProblems,
};
