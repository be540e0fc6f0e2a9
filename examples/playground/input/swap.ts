import type { Cell, Move } from "tilefall";
import { selectTile, swipeTile } from "tilefall/gestures";
import type { Scheme } from "./scheme.js";

/** Serves the swap games and the free-swap booster, which differ only in the move that they make. */
export function swapScheme(swap: (move: Move<"swap">) => unknown): Scheme {
  let selected: Cell | null = null;

  function activate(at: Cell): void {
    const next = selectTile(selected, at);
    selected = next.selected;
    if (next.move) swap(next.move);
  }

  return {
    help: [
      "Swipe a tile toward a neighbor, or pick one and then the other.",
      "Arrow keys move. Enter picks a tile, and an arrow then swaps it.",
    ],
    activate,
    pull({ at, dx, dy, size }) {
      const move = swipeTile(at, dx, dy, size);
      if (!move) return "waiting";
      selected = null;
      swap(move);
      return "done";
    },
    key(_, way) {
      if (!selected || !way) return false;
      activate({ col: selected.col + way.col, row: selected.row + way.row });
      return true;
    },
    cancel: () => (selected = null),
    marks: () => (selected ? { lit: [selected], cursor: { at: selected, span: 1 } } : {}),
  };
}
