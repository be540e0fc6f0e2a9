// In a game like SameGame most moves have nothing to do with one another. So one part of the board can be played anew
// while the moves that went well elsewhere are kept.
import type { Move } from "../../api/moves.js";
import { mix } from "../../core/dice.js";
import { Live } from "../../kernel/live/live.js";
import { copyLive } from "../../kernel/live/save.js";
import { playMove } from "../../kernel/moves/play.js";
import { groupOf } from "../../reducers/flood-select.js";

/** A tap, known by the tiles that it clears and not by where they stand. */
export interface Tap {
  readonly id: number;
  readonly hash: number;
  readonly size: number;
  /** The first and last of the columns in which its tiles began. */
  readonly left: number;
  readonly right: number;
}

export class TapReplayer {
  private readonly root: Live;
  private readonly live: Live;
  private readonly onMove: () => void;
  /** The column in which each tile began, by the tile's id. */
  private readonly firstColumns = new Map<number, number>();

  /** `onMove` is called for each move that is played, since each counts against the search's budget. */
  constructor(root: Live, onMove: () => void) {
    this.root = root;
    this.live = new Live(root.rules);
    this.onMove = onMove;
    const { grid } = root;
    for (const cell of Array.from(root.rules.cells))
      if (grid.hasPiece(cell)) this.firstColumns.set(grid.ids[cell]!, grid.col(cell));
  }

  tapsOf(moves: readonly Move[]): Tap[] {
    const { live } = this;
    copyLive(live, this.root);
    return moves.map((move) => {
      const tap = this.tapAt(live.grid.find((move as Move<"tap">).at));
      this.onMove();
      playMove(live, move);
      return tap;
    });
  }

  /** Plays the taps that still clear the same tiles now that others are left out, and returns their moves. */
  movesOf(taps: readonly Tap[]): Move[] {
    const { live } = this;
    const { grid } = live;
    const moves: Move[] = [];
    copyLive(live, this.root);
    for (const { id, hash } of taps) {
      const cell = live.rules.cells.find((each) => grid.ids[each] === id && grid.keys[each]! >= 0);
      if (cell === undefined || this.tapAt(cell).hash !== hash) continue;
      const move: Move = { type: "tap", at: grid.at(cell) };
      this.onMove();
      if (playMove(live, move) !== undefined) continue;
      // The search goes on from here, so the game must not be over.
      if (live.saved.status !== "playing") break;
      moves.push(move);
    }
    return moves;
  }

  private tapAt(cell: number): Tap {
    const { grid } = this.live;
    const ids = groupOf(grid, cell).map((member) => grid.ids[member]!);
    const columns = ids.map((id) => this.firstColumns.get(id)!);
    const hash = ids.reduce((sum, id) => sum + mix(id, 0), 0);
    return { id: ids[0]!, hash, size: ids.length, left: Math.min(...columns), right: Math.max(...columns) };
  }
}
