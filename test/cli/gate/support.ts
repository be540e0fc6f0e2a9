import { restore } from "../../../src/cli/report/result.js";

const FIGURES = {
  meanScore: 1,
  scores: [0, 1, 2],
  totalMoves: 9,
  shuffleRate: 0,
  unluckyAttempts: null,
  bestMoves: null,
  suggestedStars: null,
  winsByStars: [],
};

/** A level with made-up results. */
export const measured = (level, wins, games = 1000) => ({ ...level, summary: restore({ ...FIGURES, wins }, games) });
