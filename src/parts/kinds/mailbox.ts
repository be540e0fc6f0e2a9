import type { Part } from "../../kernel/contracts/part.js";
import { blockers } from "../layers/blockers.js";

/** Stays in place for the whole game, and counts toward a goal in each wave in which a match beside it or a blast hits it. */
export const mailbox: Part = {
  name: "mailbox",
  isPart: true,
  needs: [blockers],
  kinds: { mailbox: { layer: "piece", fixed: true, brittle: true, indestructible: true, countsWhenHit: true } },
};
