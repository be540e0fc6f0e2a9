import type { Cell } from "../../core/types.js";
import { type Drag, dragSprites, draggedLine, endDrag, moveDrag, startDrag } from "../../gestures/drag.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { sceneOf } from "../scene.js";

/** The tile size with which keys and clicks drag by whole cells. Any size beyond the drag's dead zone would do. */
const CELL = 100;

/** A line follows the pointer. Or one click picks a tile, and another says where it should go. */
export function shiftGesture(playfield: Playfield): Gesture {
  let drag: Drag | undefined;

  function release(): void {
    if (!drag) return;
    const [{ board }, scene] = [playfield.state, sceneOf(playfield)];
    const [move, sprites] = [endDrag(drag), dragSprites(board, drag, scene)];
    const lap = draggedLine(board, drag, scene).length;
    drag = undefined;
    // A line that has come full circle has been put back.
    if (move && move.by % lap !== 0) playfield.play(move, sprites);
    else playfield.putBack(sprites);
  }

  const isInLine = ({ col, row }: Cell): boolean => col === drag?.at.col || row === drag?.at.row;

  return {
    help: { arrows: "move, drag", space: "grab, release" },
    click(at) {
      if (!drag || !isInLine(at)) {
        drag = startDrag(at);
        return;
      }
      if (!drag.axis) drag = moveDrag(drag, (at.col - drag.at.col) * CELL, (at.row - drag.at.row) * CELL, CELL);
      release();
    },
    goesOnAt: (at) => Boolean(drag?.axis) || isInLine(at),
    pull({ at, dx, dy, tileSize }) {
      const next = moveDrag(drag?.axis ? drag : startDrag(at), dx, dy, tileSize);
      if (next.axis) drag = next;
      return next.axis ? "dragging" : "waiting";
    },
    release,
    key({ way }) {
      if (!drag || !way) return false;
      const from = drag.offset === 0 ? startDrag(drag.at) : drag;
      drag = moveDrag(from, (from.offset + way.col) * CELL, (from.offset + way.row) * CELL, CELL);
      return true;
    },
    rise: (lift) => (drag &&= { ...drag, at: lift(drag.at) }),
    cancel: () => (drag = undefined),
    selected: () => (drag && !drag.axis ? [drag.at] : []),
    sprites: () => drag && dragSprites(playfield.state.board, drag, sceneOf(playfield)),
  };
}
