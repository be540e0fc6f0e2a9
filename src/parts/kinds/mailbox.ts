import type { Part } from "../../kernel/contracts/part.js";

/** Stays in place for the whole game, and counts toward a goal in each wave in which a match beside it or a blast hits it. */
export const mailbox: Part = {
  name: "mailbox",
  isPart: true,
  kinds: { mailbox: { layer: "piece", fixed: true, brittle: true, indestructible: true, countsWhenHit: true } },
};
