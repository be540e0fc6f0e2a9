import { dragSprites, endDrag, moveDrag, startDrag, type Drag } from "tilefall/gestures";
import type { Scheme, Seat } from "./scheme.js";

/** Keys and clicks drag by whole cells, of any size that is past the gesture's dead zone. */
const CELL = 100;

export function shiftScheme(seat: Seat): Scheme {
  let drag: Drag | undefined;

  function release(): void {
    if (!drag) return;
    const [move, sprites] = [endDrag(drag), dragSprites(seat.state.board, drag)];
    drag = undefined;
    if (move) seat.play(move, sprites);
    else seat.putBack(sprites);
  }

  return {
    help: [
      "Drag a row or a column, or pick a tile and then where it should go.",
      "Arrow keys move. Enter grabs a tile, the arrows drag it, and Enter lets go.",
    ],
    activate(at) {
      if (!drag || (at.col !== drag.at.col && at.row !== drag.at.row)) {
        drag = startDrag(at);
        return;
      }
      if (!drag.axis) drag = moveDrag(drag, (at.col - drag.at.col) * CELL, (at.row - drag.at.row) * CELL, CELL);
      release();
    },
    pull({ at, dx, dy, size }) {
      const next = moveDrag(drag?.axis ? drag : startDrag(at), dx, dy, size);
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
    marks: () => (drag && !drag.axis ? { lit: [drag.at], cursor: { at: drag.at, span: 1 } } : {}),
    sprites: () => drag && dragSprites(seat.state.board, drag),
  };
}
