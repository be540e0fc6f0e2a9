import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/**
 * A fixed piece that never breaks, and counts toward a goal in each wave in which a match beside it or a blast hits it.
 */
export const mailbox: Part = {
  name: "mailbox",
  isPart: true,
  needs: [blockers],
  kinds: { mailbox: { layer: "piece", fixed: true, brittle: true, indestructible: true, countsWhenHit: true } },
};
