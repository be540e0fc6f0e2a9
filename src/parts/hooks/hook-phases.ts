import type { Part } from "../../kernel/contracts/part.js";
import { playHookPhase } from "../../kernel/turn/hook-phases.js";

/** Has the turn play the phases in which hooks may change the board. */
export const hookPhases: Part = {
  name: "hookPhases",
  isPart: true,
  install: (rules) => (rules.playHookPhase = playHookPhase),
};
