import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const sameGame: Scoring = {
  points: ({ size }) => (size > 2 ? (size - 2) * (size - 2) : 0),
  win: ({ piecesLeft }) => (piecesLeft === 0 ? 1000 : 0),
};

/** The scoring rule `sameGame`: (n − 2)² for a group of n, and 1,000 for an empty board. */
export const sameGameScoring: Part = { name: "sameGameScoring", isPart: true, scoring: { sameGame } };
