import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const columns: Scoring = {
  points: ({ shape, size, wave }) => (shape === "blast" ? 10 * size : 30 * Math.max(size - 2, 0)) * wave,
};

/** The scoring rule `columns`: 30 for a line of three and for each tile more, times the wave. */
export const columnsScoring: Part = { name: "columnsScoring", isPart: true, scoring: { columns } };
