// What the searching bots and the solver share.
import type { Move } from "../api/moves.js";
import { mix, type Dice } from "../core/dice.js";
import { createRng, type Rng } from "../core/rng.js";
import type { Live } from "../kernel/live/live.js";
import { copyLive } from "../kernel/live/save.js";
import { playBoardMoveAtOnce } from "../kernel/turn/turn.js";

const DEAD_ENDS: readonly unknown[] = ["stuck", "topped-out"];

export const isDeadEnd = ({ saved }: Live): boolean => DEAD_ENDS.includes(saved.reason);

/** Whether a game is won, other than by getting stuck past its target. Such a game could have scored more. */
export const isWonOutright = (live: Live): boolean => live.saved.status === "won" && !isDeadEnd(live);

/** Tells apart the positions that a search has reached. */
export function hashOfBoard({ grid, rules }: Live): number {
  let hash = grid.nextId;
  for (const cell of rules.cells) hash = mix(hash + 1, grid.keys[cell]!);
  return hash;
}

/** The `count` choices that rate highest. If there are no more than that, none is rated. */
export function shortlist<Choice>(choices: Choice[], count: number, rate: (choice: Choice) => number): Choice[] {
  if (choices.length <= count) return choices;
  return choices
    .map((choice) => ({ choice, rating: rate(choice) }))
    .sort((a, b) => b.rating - a.rating)
    .slice(0, count)
    .map(({ choice }) => choice);
}

/** A future is a generator that stands in for the game's own, which a bot may not see. */
export const drawFuture = (dice: Dice): Rng => createRng(dice.below(2 ** 30));

export const drawFutures = (dice: Dice, count: number): Rng[] => Array.from({ length: count }, () => drawFuture(dice));

/**
 * Makes `after` the game after a move in one future. The move limit is lifted, so that a bot plays alike under every
 * limit: see `raterOf`.
 */
export function playInFuture(after: Live, live: Live, move: Move, future: Rng): void {
  copyLive(after, live, future);
  after.saved.movesLeft = null;
  playBoardMoveAtOnce(after, move);
}
