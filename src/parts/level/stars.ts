import { conflict, wrongValue, type Problem } from "../../core/problems.js";
import { list, whole } from "../../core/schema.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";

export const starsReached = (scores: readonly number[], score: number): number =>
  scores.filter((needed) => needed <= score).length;

function install({ level: { stars: scores }, keepers, hooks }: Assembly, problems: Problem[]): void {
  if (!scores) return;
  const low = scores.findIndex((score, index) => index > 0 && score <= scores[index - 1]!);
  if (low >= 0) problems.push(wrongValue(["stars", low], `stars[${low}] must be higher than the score before it`));
  hooks.afterScored.push(({ grid, saved: { score } }, points) => {
    const reached = starsReached(scores, score);
    for (let had = starsReached(scores, score - points); had < reached; had++) {
      grid.log?.emit("star", { stars: had + 1 });
    }
  });
  keepers.push({
    required: { stars: whole(0, scores.length) },
    update: ({ saved }) => (saved.stars = starsReached(scores, saved.score)),
    check: (state) =>
      state.stars === starsReached(scores, state.score) ? [] : [conflict(["stars"], "stars do not fit the score")],
  });
}

/** The field `stars`: scores to reach, which the state counts and the event `star` tells. */
export const stars: Part = { name: "stars", isPart: true, fields: () => ({ stars: list(whole(0, 1e15)) }), install };
