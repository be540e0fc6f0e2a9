// The built-in scoring rules.
import type { Clearing, Scoring } from "./mechanic.js";

const COLLAPSE_BONUS = [500, 250, 200, 150, 100, 50];

const tenEach = ({ size }: Clearing): number => 10 * size;

export const scoringRules: Readonly<Record<string, Scoring>> = {
  perTile: { perTile: true, points: ({ shape, size }) => (shape === "blast" ? 100 : (size - 1) * 50) },
  collapse: {
    points: ({ size }) => (size <= 6 ? size : size + Math.round((2 * size) / 3)),
    win: ({ piecesLeft }) => COLLAPSE_BONUS[piecesLeft] ?? 0,
  },
  multiplied: { points: (clearing) => tenEach(clearing) * Math.max(clearing.matches, 1) },
  squares: { points: (clearing) => (clearing.shape === "square" ? 40 : tenEach(clearing)) },
  sameGame: {
    points: ({ size }) => (size > 2 ? (size - 2) * (size - 2) : 0),
    win: ({ piecesLeft }) => (piecesLeft === 0 ? 1000 : 0),
  },
  waves: {
    points: ({ cleared, hits, wave }) => 20 * wave * cleared + 100 * hits,
    win: ({ movesLeft }) => 500 * movesLeft,
  },
  sweep: {
    points: (clearing) => (clearing.shape === "line" || clearing.shape === "group" ? tenEach(clearing) : 0),
    pass: ({ squares, piecesLeft, colorsLeft }) => [
      squares * (squares >= 4 ? 160 : 40),
      piecesLeft === 0 ? 10_000 : colorsLeft === 1 ? 1000 : 0,
    ],
  },
};
