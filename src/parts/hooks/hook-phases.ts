import type { Part } from "../../kernel/contracts/part.js";
import { HOOK_PHASES } from "../../kernel/turn/hook-phases.js";

/** Has the turn play the phases in which hooks may change the board. */
export const hookPhases: Part = {
  name: "hookPhases",
  isPart: true,
  install: (rules) => (rules.phases = HOOK_PHASES),
};
