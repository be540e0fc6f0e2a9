import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { VisibleState } from "../../api/state.js";
import { tileOn } from "../../board/tiles.js";
import type { Cell, Tile } from "../../core/types.js";
import { rulesOf } from "../../kernel/game.js";
import { borrowLoaded, giveBack } from "../../kernel/live/pool.js";
import { checkState } from "../../kernel/live/save.js";
import { readMove } from "../../kernel/moves/read-move.js";
import { takeUp } from "../../kernel/turn/work.js";
import { pieceCells } from "./piece.js";
import { refuseDrop, release } from "./release.js";

/** One tile of the piece in play: the cell that it is in, and the cell in which it would land. */
export interface Landing {
  /** As it would lie. */
  readonly tile: Tile;
  readonly from: Cell;
  readonly to: Cell;
}

/**
 * Where a drop would put each tile of the piece in play, before anything clears. None if there is no piece, or if `play`
 * would reject the drop. It does not read the generator.
 *
 * @param drop - Straight down, unless given.
 * @example
 * ```ts
 * for (const { tile, to } of findLanding(game, state)) drawGhost(tile, to);
 * ```
 */
export function findLanding(game: Game, state: VisibleState, drop: Move<"drop"> = { type: "drop" }): Landing[] {
  const rules = rulesOf(game);
  checkState(rules, state);
  const move = readMove(rules, drop);
  if (move?.type !== "drop" || state.status !== "playing") return [];
  const live = borrowLoaded(rules, state);
  const { grid } = live;
  if (refuseDrop(live, move.col, move.turns ?? 0) !== undefined) return giveBack(live, []);
  const held = pieceCells(live).map((cell) => ({ id: grid.ids[cell]!, from: grid.at(cell) }));
  live.beginTurn();
  takeUp(live, release(live, move));
  const landings = held.map(({ id, from }) => {
    const cell = grid.ids.indexOf(id);
    return { tile: tileOn(grid, cell)!, from, to: grid.at(cell) };
  });
  return giveBack(live, landings);
}
