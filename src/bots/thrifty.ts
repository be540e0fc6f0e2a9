// How greedy plays a board that gets no new pieces. The largest group now is seldom the best move there, since what it
// strands is never cleared.
import { neighborsOf } from "../board/geometry.js";
import type { Rules } from "../kernel/contracts/rules.js";
import { Live } from "../kernel/live/live.js";
import { legalMoves } from "../kernel/moves/legal.js";
import { drawFutures, playInFuture, shortlist } from "./foresight.js";
import type { Strategy } from "./players.js";
import { raterOf } from "./rating.js";

/**
 * What a piece with no neighbor of its color costs on an empty board. That falls with the cube of how empty the board
 * is: early on much will yet fall past it, and a move limit may end the game before it matters.
 */
const LONE_COST = 12;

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

export function thrifty(rules: Rules): Strategy {
  const after = new Live(rules);
  const rate = raterOf(rules);
  const countLone = loneCounter(rules);
  return (live, dice) => {
    const future = drawFutures(dice, 1)[0]!;
    const empty = emptyShare(live);
    return shortlist(legalMoves(live), 1, (move) => {
      playInFuture(after, live, move, future);
      return rate(after) - LONE_COST * empty * empty * empty * countLone(after);
    })[0];
  };
}
