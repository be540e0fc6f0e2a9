import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";
import { passes } from "./passes.js";

const sweep: Scoring = {
  points: ({ shape, size }) => (shape === "line" || shape === "group" ? 10 * size : 0),
  pass: ({ squares, piecesLeft, colorsLeft }) => [
    squares * (squares >= 4 ? 160 : 40),
    piecesLeft === 0 ? 10_000 : colorsLeft === 1 ? 1000 : 0,
  ],
};

/** The scoring rule `sweep`: squares pay by the pass of the sweep line. */
export const sweepScoring: Part = { name: "sweepScoring", isPart: true, needs: [passes], scoring: { sweep } };
