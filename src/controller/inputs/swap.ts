import type { Move } from "../../api/moves.js";
import { hasHexes } from "../../board/plane.js";
import type { Cell } from "../../core/types.js";
import { selectTile, swipeTile } from "../../gestures/swap.js";
import type { Gesture } from "../gesture.js";
import type { Playfield } from "../playfield.js";

/** Two clicks, or a swipe. A swipe swaps the tile that it began on, whatever was selected. */
export function swapGesture(playfield: Playfield, moveOf = (swap: Move<"swap">): Move => swap): Gesture {
  const isHex = hasHexes(playfield.state.board);
  let selected: Cell | null = null;

  function swap(move: Move<"swap">): void {
    selected = null;
    playfield.play(moveOf(move));
  }

  function click(at: Cell): void {
    const next = selectTile(selected, at, playfield.state.board);
    selected = next.selected;
    if (next.move) swap(next.move);
  }

  return {
    help: isHex ? { arrows: "move", space: "pick, swap" } : { arrows: "move", "space, arrow": "swap" },
    click,
    goesOnAt: (at) => selectTile(selected, at, playfield.state.board).selected === null,
    pull({ at, dx, dy, tileSize }) {
      const move = swipeTile(at, dx, dy, tileSize, playfield.state.board);
      if (move) swap(move);
      return move ? "done" : "waiting";
    },
    key({ way }) {
      // Four arrows cannot name six neighbors, so on hexes they move the cursor to one, and Enter swaps.
      if (!selected || !way || isHex) return false;
      click({ col: selected.col + way.col, row: selected.row + way.row });
      return true;
    },
    rise: (lift) => (selected &&= lift(selected)),
    cancel: () => (selected = null),
    selected: () => (selected ? [selected] : []),
  };
}
