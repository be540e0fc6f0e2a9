import type { Scoring } from "../../api/mechanic.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import { addPoints } from "../../kernel/turn/score.js";

const pointsFor = (size: number): number => 100 * (size + 1);

const orbs: Scoring = { points: ({ shape, size }) => (shape === "blast" ? 100 * size : pointsFor(size)) };

/** What the matches of this turn have paid. */
const comboOf = (): { points: number } => ({ points: 0 });

function install(rules: Assembly): void {
  if (rules.scoring !== orbs) return;
  const { hooks, scoreTurn } = rules;
  hooks.beforeTurn.push((live) => (live.own(comboOf).points = 0));
  hooks.afterMatch.push((live, match) => {
    if (!live.wave.covered?.has(match)) live.own(comboOf).points += pointsFor(match.cells.length);
  });
  rules.scoreTurn = (live) => {
    scoreTurn(live);
    addPoints(live, (Math.max(live.turn.matches - 1, 0) * live.own(comboOf).points) / 4, undefined, "bonus");
  };
}

/** The scoring rule `orbs`: 100(n + 1) for a match of n, and a quarter more on them all for each match past the first. */
export const orbsScoring: Part = { name: "orbsScoring", isPart: true, order: 2, scoring: { orbs }, install };
