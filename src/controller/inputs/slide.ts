import type { Cell } from "../../core/types.js";
import { swipeTile } from "../../gestures/swap.js";
import type { Gesture, Seat } from "../gesture.js";

/** As a swap, but only sideways: a click above or below picks anew, and a swipe that way does nothing. */
export function slideGesture(seat: Seat): Gesture {
  let selected: Cell | undefined;

  function slide(from: Cell, by: number): void {
    selected = undefined;
    seat.play({ type: "swap", from, to: { ...from, col: from.col + by } });
  }

  return {
    click(at) {
      const by = selected?.row === at.row ? at.col - selected.col : NaN;
      if (Math.abs(by) === 1) slide(selected!, by);
      else selected = by === 0 ? undefined : at;
    },
    pull({ at, dx, tileSize }) {
      if (!swipeTile(at, dx, 0, tileSize)) return "waiting";
      slide(at, Math.sign(dx));
      return "done";
    },
    key(_, way) {
      if (selected && way?.row === 0) slide(selected, way.col);
      return false;
    },
    cancel: () => (selected = undefined),
    selected: () => (selected ? [selected] : []),
  };
}
