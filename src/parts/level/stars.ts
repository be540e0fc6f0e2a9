import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { list, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";

export const starsReached = (scores: readonly number[], score: number): number =>
  scores.filter((needed) => needed <= score).length;

function install({ level: { stars: scores }, keepers }: Assembly, problems: Problem[]): void {
  if (!scores) return;
  const low = scores.findIndex((score, index) => index > 0 && score <= scores[index - 1]!);
  if (low >= 0) problems.push(wrongValue(["stars", low], `stars[${low}] must be higher than the score before it`));
  keepers.push({
    required: { stars: whole(0, scores.length) },
    update: ({ saved }) => (saved.stars = starsReached(scores, saved.score)),
    check: (state) =>
      state.stars === starsReached(scores, state.score) ? [] : [conflict(["stars"], "stars do not fit the score")],
  });
}

/** The field `stars`: scores to reach, which the state counts. */
export const stars: Part = { name: "stars", isPart: true, fields: () => ({ stars: list(whole(0, 1e15)) }), install };
