import type { Move } from "tilefall";
import { rectangle } from "../board/field.js";
import { button } from "../ui/buttons.js";
import type { Scheme, Seat } from "./scheme.js";

const LEFT: Move = { type: "steer", by: -1 };
const RIGHT: Move = { type: "steer", by: 1 };
const SPIN: Move = { type: "spin", direction: "cw" };
const SPIN_BACK: Move = { type: "spin", direction: "ccw" };
const DROP: Move = { type: "drop" };

const KEYS: Record<string, Move | undefined> = {
  ArrowLeft: LEFT,
  ArrowRight: RIGHT,
  ArrowUp: SPIN,
  x: SPIN,
  z: SPIN_BACK,
  ArrowDown: DROP,
  Enter: DROP,
  " ": DROP,
};

export function dropScheme(seat: Seat): Scheme {
  /** How many columns the piece is from the one that puts it over `col`. */
  function gapTo(col: number): number {
    const left = seat.state.piece?.col ?? col;
    return col < left ? col - left : Math.max(0, col - left - 1);
  }

  function steerTo(col: number): void {
    const gap = gapTo(col);
    for (let left = Math.abs(gap); left > 0 && seat.play(gap < 0 ? LEFT : RIGHT);) left--;
  }

  return {
    help: [
      "Tap a column to steer there, the piece to spin it, and below it to drop.",
      "Left and right steer. Up, X and Z spin. Down or Space drops.",
    ],
    span: 0,
    pad: [
      button("left", "Steer left", () => seat.play(LEFT), "round"),
      button("clockwise", "Spin", () => seat.play(SPIN), "round"),
      button("down", "Drop", () => seat.play(DROP), "round primary"),
      button("right", "Steer right", () => seat.play(RIGHT), "round"),
    ],
    activate({ col, row }, other) {
      if (other) seat.play(SPIN);
      else if (gapTo(col) !== 0) steerTo(col);
      else seat.play(row <= (seat.state.piece?.row ?? 0) + 1 ? SPIN : DROP);
    },
    pull({ over, dx, size }) {
      if (Math.abs(dx) < size / 2) return "waiting";
      if (over) steerTo(over.col);
      return "dragging";
    },
    key(key) {
      const move = KEYS[key];
      if (move) seat.play(move);
      return move !== undefined;
    },
    marks() {
      const { piece, board } = seat.state;
      return { lit: piece && rectangle(2, board.height - piece.row, piece) };
    },
  };
}
