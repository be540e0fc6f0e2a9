// Cells that a rule may not see. A mask lasts for one rule or one phase, so between two phases the board is whole.
import { masking } from "../../board/mask.js";
import { NONE } from "../../core/none.js";
import type { BoardRules } from "../contracts/board-rules.js";
import type { LiveBoard } from "./live-board.js";
import type { Saved } from "./saved.js";

/** `held` cells are shut off from every rule of the board. In `hidden` ones pieces fall, but join no match and take no hit. */
type Scope = "held" | "hidden";

export interface Mask {
  readonly scope: Scope;
  cellsIn(saved: Saved): readonly number[];
}

export function maskedCells({ masks }: BoardRules, saved: Saved, scope: Scope): readonly number[] {
  let cells: readonly number[] = NONE;
  for (const mask of masks) {
    if (mask.scope !== scope) continue;
    cells = cells.length > 0 ? Array.from(new Set([...cells, ...mask.cellsIn(saved)])) : mask.cellsIn(saved);
  }
  return cells;
}

function without<Game extends LiveBoard, Result>(live: Game, scope: Scope, rule: (live: Game) => Result): Result {
  const cells = maskedCells(live.rules, live.saved, scope);
  return cells.length > 0 ? masking(live.grid, cells, () => rule(live)) : rule(live);
}

/** Runs a rule so that nothing matches, hits or moves the pieces that the player holds. */
export function withoutHeld<Game extends LiveBoard, Result>(live: Game, rule: (live: Game) => Result): Result {
  return without(live, "held", rule);
}

/** Runs a rule that matches or hits. */
export function withoutHidden<Game extends LiveBoard, Result>(live: Game, rule: (live: Game) => Result): Result {
  return without(live, "hidden", rule);
}

/** Whether a cell holds a piece that a booster, a shuffle or a tile may move. */
export function isMovable(live: LiveBoard, cell: number): boolean {
  return live.grid.canMove(cell) && !live.rules.reserves.some((isReserved) => isReserved(live, cell));
}
