import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const MOST_DOUBLINGS = 17;

const bubbles: Scoring = {
  points: ({ shape, size, cleared }) => 10 * (shape === "drop" ? 1 << Math.min(size, MOST_DOUBLINGS) : cleared),
};

/** The scoring rule `bubbles`: 10 for each piece that clears, and 10 × 2^d for d that drop, with d counted up to 17. */
export const bubblesScoring: Part = { name: "bubblesScoring", isPart: true, scoring: { bubbles } };
