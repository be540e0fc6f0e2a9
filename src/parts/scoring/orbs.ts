import type { Scoring } from "../../api/mechanic.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { turnCount } from "../../kernel/live/turn-state.js";
import { addPoints } from "../../kernel/turn/score.js";

const pointsFor = (size: number): number => 100 * (size + 1);

const orbs: Scoring = { points: ({ shape, size }) => (shape === "blast" ? 100 * size : pointsFor(size)) };

function install({ scoring, hooks }: Assembly): void {
  if (scoring !== orbs) return;
  hooks.afterMatch.push(({ turn, wave }, match) => {
    if (!wave.covered?.has(match)) turnCount(turn, "orbBonus", pointsFor(match.cells.length) / 4);
  });
  hooks.scoreTurn.push((live) => {
    const { turn } = live;
    addPoints(live, Math.max(turn.matches - 1, 0) * turnCount(turn, "orbBonus"), undefined, "bonus");
  });
}

/** The scoring rule `orbs`: 100(n + 1) for a match of n, and a quarter more on them all for each match past the first. */
export const orbsScoring: Part = { name: "orbsScoring", isPart: true, order: 2, scoring: { orbs }, install };
