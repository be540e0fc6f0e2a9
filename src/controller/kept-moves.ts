// In a turn-based game the state is at the end of the turn while the frames still show it. A move that the player makes
// meanwhile means the same on both boards if the turn leaves its pieces alone, and is played once the turn has been shown.
import type { Move } from "../api/moves.js";
import { listTiles, tileAt } from "../board/board.js";
import { pointOf, rectangle, tilingOf } from "../board/plane.js";
import { inDrawingOrder, type Sprite } from "../board/sprites.js";
import { sameJson } from "../core/json.js";
import type { Board, Cell } from "../core/types.js";
import { draggedLine } from "../gestures/drag.js";
import { isFromHand } from "../timeline/actions.js";
import { cellsNamed } from "./cells-named.js";

interface KeptMove {
  readonly move: Move;
  /** The board that the player saw when making the move. */
  readonly seen: Board;
  /** Where a drag has left its pieces. */
  readonly startFrom: readonly Sprite[] | undefined;
}

/** Whether a cell has the same piece on two boards. */
export const isUntouched = (before: Board, after: Board, at: Cell): boolean =>
  sameJson(tileAt(before, at), tileAt(after, at));

/** The cells whose pieces a player has in mind with a move. */
function cellsMeant(board: Board, move: Move): readonly Cell[] {
  if (move.type === "rotate") return rectangle(move.at, 2, 2);
  if (move.type === "shift")
    return draggedLine(board, { ...move, at: { col: move.index, row: move.index }, offset: 0 });
  return cellsNamed(move);
}

/**
 * The sprites that a drag has taken out of their cells. None if one of them is of a piece that the turn is still
 * moving.
 */
function liftedBy(dragged: readonly Sprite[], seen: Board, board: Board): Sprite[] {
  const homes = new Map(listTiles(board).map(({ tile, at }) => [tile.id, at]));
  const lifted = dragged.filter(({ tile, x, y, scale }) => {
    return scale !== 1 || !sameJson({ x, y }, pointOf(homes.get(tile.id)!, tilingOf(board)));
  });
  return lifted.every(({ tile }) => isUntouched(seen, board, homes.get(tile.id)!)) ? lifted : [];
}

export class KeptMoves {
  private moves: KeptMove[] = [];

  get isEmpty(): boolean {
    return this.moves.length === 0;
  }

  get list(): Move[] {
    return this.moves.map(({ move }) => move);
  }

  /** Keeps a move, unless the turn that leads from `seen` to `board` touches its pieces. Returns whether it did. */
  offer(move: Move, seen: Board, board: Board, dragged: readonly Sprite[] | undefined): boolean {
    const cells = cellsMeant(board, move);
    if (!cells.every((at) => isUntouched(seen, board, at))) return false;
    const ids = cells.map((at) => tileAt(board, at)?.id);
    this.moves.push({
      move,
      seen,
      startFrom: dragged?.filter((sprite) => isFromHand(sprite) || ids.includes(sprite.tile.id)),
    });
    return true;
  }

  /** Drops the kept moves whose pieces are no longer in place on `board`. */
  follow(board: Board): void {
    this.moves = this.moves.filter(({ move, seen }) =>
      cellsMeant(board, move).every((at) => isUntouched(seen, board, at)),
    );
  }

  next(): KeptMove | undefined {
    return this.moves.shift();
  }

  clear(): void {
    this.moves = [];
  }

  /**
   * The sprites of the turn that is being shown, with dragged tiles drawn where kept drags and the present one have
   * them.
   */
  overlay(sprites: Sprite[], seen: Board, board: Board, dragged?: readonly Sprite[]): Sprite[] {
    const lifted = this.moves.flatMap(({ startFrom = [] }) => startFrom);
    if (dragged) lifted.push(...liftedBy(dragged, seen, board));
    if (lifted.length === 0) return sprites;
    const ids = new Set(lifted.map(({ tile }) => tile.id));
    const byKey = new Map(lifted.map((sprite) => [sprite.key, sprite]));
    return inDrawingOrder([...sprites.filter(({ tile }) => !ids.has(tile.id)), ...Array.from(byKey.values())]);
  }
}
