import type { Move } from "../../api/moves.js";
import { shapeOf, stanceIn, type Stance } from "../../parts/falling/shapes.js";
import type { Gesture, Seat } from "../gesture.js";

const LEFT: Move = { type: "steer", by: -1 };
const RIGHT: Move = { type: "steer", by: 1 };
const SPIN: Move = { type: "spin", direction: "cw" };
const SPIN_BACK: Move = { type: "spin", direction: "ccw" };
const DROP: Move = { type: "drop" };

const KEYS = new Map<string, Move>([
  ["ArrowLeft", LEFT],
  ["ArrowRight", RIGHT],
  ["ArrowUp", SPIN],
  ["x", SPIN],
  ["z", SPIN_BACK],
  ["ArrowDown", DROP],
  ["Enter", DROP],
]);

/** A click beside the piece steers it there, one on it spins it, and one below it drops it. A drag steers. */
export function dropGesture(seat: Seat): Gesture {
  const heldPiece = (): Stance | undefined => stanceIn(shapeOf(seat.game.level), seat.state);

  /** How many columns the piece is from the one that puts it over `col`. */
  function gapTo(col: number): number {
    const held = heldPiece();
    if (!held) return 0;
    return col < held.col ? col - held.col : Math.max(0, col - held.col - held.pose.width + 1);
  }

  function isBelowPiece(row: number): boolean {
    const held = heldPiece();
    return held !== undefined && row >= held.row + held.pose.height;
  }

  function steerTo(col: number): void {
    const gap = gapTo(col);
    for (let left = Math.abs(gap); left > 0 && seat.play(gap < 0 ? LEFT : RIGHT);) left--;
  }

  return {
    help: { "← →": "steer", "↑ z": "spin", space: "drop" },
    span: { width: 0, height: 0 },
    click({ col, row }, secondary) {
      if (secondary) seat.play(SPIN);
      else if (gapTo(col) !== 0) steerTo(col);
      else seat.play(isBelowPiece(row) ? DROP : SPIN);
    },
    pull({ x, dx, tileSize }) {
      if (Math.abs(dx) < tileSize / 2) return "waiting";
      steerTo(Math.max(0, Math.min(Math.floor(x / tileSize), seat.state.board.width - 1)));
      return "dragging";
    },
    key({ key }) {
      const move = KEYS.get(key);
      if (move) seat.play(move);
      return move !== undefined;
    },
  };
}
