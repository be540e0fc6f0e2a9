import { movePieces } from "../board/ring.js";
import { looseCells } from "../board/tiles.js";
import { scramble, type Rng } from "../core/rng.js";
import type { Board } from "../core/types.js";
import { reduceRandomly, type RandomReduction } from "./reduce-randomly.js";

/** Makes the plain, uncovered tiles trade places at random. It knows no game, so the result may hold matches. */
export function shuffle(board: Board, rng: Rng): RandomReduction {
  return reduceRandomly(board, rng, (grid, draw) => {
    const cells = looseCells(grid);
    movePieces(grid, cells, scramble([...cells], draw), "shuffle");
  });
}
