import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

/** The bonus for a win, by the number of pieces left. */
const BONUSES = [500, 250, 200, 150, 100, 50];

const collapse: Scoring = {
  points: ({ size }) => (size <= 6 ? size : size + Math.round((2 * size) / 3)),
  win: ({ piecesLeft }) => BONUSES[piecesLeft] ?? 0,
};

/** The scoring rule `collapse`: a point a tile, more in a large group, and a bonus for leaving few. */
export const collapseScoring: Part = { name: "collapseScoring", isPart: true, scoring: { collapse } };
