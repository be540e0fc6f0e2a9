import type { Scoring } from "../../api/mechanic.js";
import { whole } from "../../core/schema.js";
import type { Input } from "../../kernel/contracts/input.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { turnCount } from "../../kernel/live/turn-state.js";
import { addPoints, anchorOf } from "../../kernel/turn/score.js";
import type { GridMatch } from "../../reducers/shapes.js";

/** The points depend on the streak in the state, which no `Scoring` sees, so this part's hooks pay them all. */
const blocks: Scoring = { points: () => 0 };

/**
 * A board move pays for the tiles that it adds. It ends the streak, which `payMatch` carries on if the move matches.
 */
function withStreak(input: Input): Input {
  return {
    ...input,
    make(live, move) {
      const { grid, saved, turn } = live;
      const { nextId } = grid;
      turnCount(turn, "streak", (saved.streak ?? 0) + 1);
      saved.streak = undefined;
      const work = input.make(live, move);
      addPoints(live, grid.nextId - nextId, work.landed?.[work.landed.length >> 1], "place");
      return work;
    },
  };
}

/** The k-th match pays 10k, which makes 10 × n(n + 1) / 2 for n. One that a booster brings about has no streak. */
function payMatch(live: Live, match: GridMatch): void {
  const { saved, turn, wave } = live;
  if (wave.covered?.has(match)) return;
  const streak = turnCount(turn, "streak");
  // With `pace`, a later wave may come after the next move, whose streak it must leave alone.
  if (streak > 0 && turn.matches === 1) saved.streak = streak;
  addPoints(live, 10 * turn.matches * Math.max(streak, 1), anchorOf(match), "match");
}

function install(rules: Assembly): void {
  if (rules.scoring !== blocks) return;
  rules.input = withStreak(rules.input);
  rules.hooks.afterMatch.push(payMatch);
  rules.keepers.push({ optional: { streak: whole(1) } });
}

/** The scoring rule `blocks`: 1 for a cell placed, and 10 × n(n + 1) / 2 × s for n matches on the s-th clearing move in a row. */
export const blocksScoring: Part = { name: "blocksScoring", isPart: true, order: 2, scoring: { blocks }, install };
