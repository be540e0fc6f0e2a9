import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const waves: Scoring = {
  points: ({ cleared, hits, wave }) => 20 * wave * cleared + 100 * hits,
  win: ({ movesLeft }) => 500 * movesLeft,
};

/** The scoring rule `waves`: later waves pay more, and so do hits on blockers and unused moves. */
export const wavesScoring: Part = { name: "wavesScoring", isPart: true, scoring: { waves } };
