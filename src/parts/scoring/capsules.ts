import type { Scoring } from "../../api/mechanic.js";
import type { Part } from "../../kernel/contracts/part.js";
import { waveScores } from "./wave-scores.js";

const MOST_DOUBLINGS = 5;

const capsules: Scoring = {
  points: () => 0,
  wave({ removed, removedBefore }) {
    const first = removedBefore("virus");
    let points = 0;
    for (let place = first, end = first + removed("virus"); place < end; place++)
      points += 100 << Math.min(place, MOST_DOUBLINGS);
    return points;
  },
};

/** The scoring rule `capsules`: 100 for a move's first virus, and twice as much for each further one, up to 3,200. */
export const capsulesScoring: Part = {
  name: "capsulesScoring",
  isPart: true,
  needs: [waveScores],
  scoring: { capsules },
};
