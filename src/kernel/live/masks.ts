// Cells that a rule may not see. A mask lasts for one rule or one phase, unless its part has a way to `lift` it.
import { masking } from "../../board/mask.js";
import type { BoardRules } from "../contracts/board-rules.js";
import type { LiveBoard } from "./live-board.js";

type Masked = Pick<LiveBoard, "grid" | "saved">;

/** Runs a rule with some cells shut off. */
type Mask = <Game extends Masked, Result>(live: Game, rule: (live: Game) => Result) => Result;

export interface Masks {
  /** For every rule of the board: nothing matches, hits or moves what the player holds. */
  held?: Mask;
  /** For a rule that matches or hits. In these cells pieces only fall. */
  hidden?: Mask;
  /** For the search for a wave's matches. These pieces join none, but can be hit. */
  unmatched?: Mask;
  /** For a fall. Nothing enters these cells or leaves them. */
  still?: Mask;
  /** For a part that keeps cells masked from one phase to the next: unmasks them for a rule, and masks those that are then due. */
  lift?: <Game extends LiveBoard, Result>(live: Game, rule: (live: Game) => Result) => Result;
}

export const hasMasks = ({ masks }: BoardRules): boolean => (masks.held ?? masks.hidden) !== undefined;

/** Shuts off some more cells. */
export function addMask(
  { masks }: BoardRules,
  scope: Exclude<keyof Masks, "lift">,
  cellsOf: (live: Masked) => readonly number[],
): void {
  const others = masks[scope];
  masks[scope] = (live, rule) => masking(live.grid, cellsOf(live), () => (others ? others(live, rule) : rule(live)));
}

export function withoutHeldPiece<Game extends LiveBoard, Result>(live: Game, rule: (live: Game) => Result): Result {
  const { held } = live.rules.masks;
  return held ? held(live, rule) : rule(live);
}

export function withoutHidden<Game extends Masked & Pick<LiveBoard, "rules">, Result>(
  live: Game,
  rule: (live: Game) => Result,
): Result {
  const { hidden } = live.rules.masks;
  return hidden ? hidden(live, rule) : rule(live);
}

/** For what is about the whole board, between phases: a load, a save, or the count of a goal. */
export function onWholeBoard<Game extends LiveBoard, Result>(live: Game, rule: (live: Game) => Result): Result {
  const { lift } = live.rules.masks;
  return lift ? lift(live, rule) : rule(live);
}

/** Whether a cell holds a piece that a booster, a shuffle or a tile may move. */
export function isMovable(live: LiveBoard, cell: number): boolean {
  return live.grid.canMove(cell) && !live.rules.reserves.some((isReserved) => isReserved(live, cell));
}
