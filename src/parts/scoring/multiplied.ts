import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const multiplied: Scoring = { points: ({ size, matches }) => 10 * size * Math.max(matches, 1) };

/** The scoring rule `multiplied`: each further match of a move pays more. */
export const multipliedScoring: Part = { name: "multipliedScoring", isPart: true, scoring: { multiplied } };
