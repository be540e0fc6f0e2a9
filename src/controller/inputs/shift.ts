import { type Drag, dragSprites, endDrag, moveDrag, startDrag } from "../../gestures/drag.js";
import type { Gesture, Seat } from "../gesture.js";

/** Keys and clicks drag by whole cells, of any size that is past the drag's dead zone. */
const CELL = 100;

/** A line follows the pointer. Or one click picks a tile, and another says where it should go. */
export function shiftGesture(seat: Seat): Gesture {
  let drag: Drag | undefined;

  function release(): void {
    if (!drag) return;
    const [move, sprites] = [endDrag(drag), dragSprites(seat.state.board, drag)];
    drag = undefined;
    if (move) seat.play(move, sprites);
    else seat.putBack(sprites);
  }

  return {
    click(at) {
      if (!drag || (at.col !== drag.at.col && at.row !== drag.at.row)) {
        drag = startDrag(at);
        return;
      }
      if (!drag.axis) drag = moveDrag(drag, (at.col - drag.at.col) * CELL, (at.row - drag.at.row) * CELL, CELL);
      release();
    },
    pull({ at, dx, dy, tileSize }) {
      const next = moveDrag(drag?.axis ? drag : startDrag(at), dx, dy, tileSize);
      if (next.axis) drag = next;
      return next.axis ? "dragging" : "waiting";
    },
    release,
    key(_, way) {
      if (!drag || !way) return false;
      const from = drag.offset === 0 ? startDrag(drag.at) : drag;
      drag = moveDrag(from, (from.offset + way.col) * CELL, (from.offset + way.row) * CELL, CELL);
      return true;
    },
    cancel: () => (drag = undefined),
    selected: () => (drag && !drag.axis ? [drag.at] : []),
    sprites: () => drag && dragSprites(seat.state.board, drag),
  };
}
