import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";

const perTile: Scoring = { perTile: true, points: ({ shape, size }) => (shape === "blast" ? 100 : (size - 1) * 50) };

/** The scoring rule `perTile`: each tile pays, and more in a longer match. */
export const perTileScoring: Part = { name: "perTileScoring", isPart: true, scoring: { perTile } };
