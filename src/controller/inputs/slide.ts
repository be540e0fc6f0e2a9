import type { Move } from "../../api/moves.js";
import type { Cell } from "../../core/types.js";
import { swipeTile } from "../../gestures/swap.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";

const slideOf = (from: Cell, by: number): Move => ({ type: "swap", from, to: { ...from, col: from.col + by } });

/** A cursor of two cells, as on the consoles, makes each move with one key. */
function pairGesture(playfield: Playfield): Gesture {
  return {
    help: { arrows: "move", space: "swap the pair" },
    span: { width: 2, height: 1 },
    click: (at) => playfield.play(slideOf(at, 1)),
  };
}

/** As a swap, but only sideways: a click above or below picks anew, and a swipe that way does nothing. */
export function slideGesture(playfield: Playfield): Gesture {
  if (playfield.keysOnly) return pairGesture(playfield);
  let selected: Cell | undefined;

  const gapTo = ({ col, row }: Cell): number => (selected?.row === row ? col - selected.col : NaN);

  function slide(from: Cell, by: number): void {
    selected = undefined;
    playfield.play(slideOf(from, by));
  }

  return {
    click(at) {
      const by = gapTo(at);
      if (Math.abs(by) === 1) slide(selected!, by);
      else selected = by === 0 ? undefined : at;
    },
    goesOnAt: (at) => Math.abs(gapTo(at)) <= 1,
    pull({ at, dx, tileSize }) {
      if (!swipeTile(at, dx, 0, tileSize)) return "waiting";
      slide(at, Math.sign(dx));
      return "done";
    },
    key({ way }) {
      if (selected && way?.row === 0) slide(selected, way.col);
      return false;
    },
    rise: (lift) => (selected &&= lift(selected)),
    cancel: () => (selected = undefined),
    selected: () => (selected ? [selected] : []),
  };
}
