import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const squares: Scoring = { points: ({ shape, size }) => (shape === "square" ? 40 : 10 * size) };

/** The scoring rule `squares`: 40 for a square, and otherwise 10 a tile. */
export const squaresScoring: Part = { name: "squaresScoring", isPart: true, scoring: { squares } };
