// How `greedy` plays a board that gets no new pieces. The largest group is seldom the best move there, since the pieces
// that it strands are never cleared.
import { neighborsOf } from "../board/geometry.js";
import type { Rules } from "../kernel/contracts/rules.js";
import type { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { Sampler } from "./sampler.js";
import { drawFutures, shortlist } from "./search.js";
import type { Strategy } from "./strategies.js";

/**
 * The cost of a piece with no neighbor of its color, on a nearly empty board. It is scaled by the cube of the share of
 * empty cells: early on, such a piece will still get new neighbors, or the moves will run out first.
 */
const LONE_COST = 12;
/**
 * A move takes long on a large board, so the number of moves that are played to rest is this over the number of cells.
 */
const CELLS_PLAYED = 20_000;

function loneCounter({ cells, layout }: Rules): (live: Live) => number {
  const neighbors = Array.from(cells, (cell) => neighborsOf(layout, cell));
  return ({ grid: { keys } }) =>
    cells.reduce((count, cell, place) => {
      const color = keys[cell]!;
      return color < 0 || neighbors[place]!.some((other) => keys[other] === color) ? count : count + 1;
    }, 0);
}

function emptyShare({ grid, rules: { cells } }: Live): number {
  return cells.reduce((count, cell) => count + Number(grid.isFree(cell)), 0) / cells.length;
}

export function greedyWithoutRefills(rules: Rules): Strategy {
  const sampler = new Sampler(rules);
  const countLone = loneCounter(rules);
  const played = Math.ceil(CELLS_PLAYED / rules.cells.length);
  return (live, dice) => {
    const futures = drawFutures(dice, 1);
    const empty = emptyShare(live);
    const judge = (): number => sampler.rateAfter() - LONE_COST * empty * empty * empty * countLone(sampler.after);
    const promising = shortlist(legalMoves(live), played, (move) => sampler.rateFirstWave(live, move));
    return shortlist(promising, 1, (move) => sampler.sample(live, move, futures, judge))[0];
  };
}
