import type { Cell, Choice, Mechanic, Rejection, View } from "tilefall";

const isAfter = (a: Cell, b: Cell): boolean => a.row > b.row || (a.row === b.row && a.col > b.col);

function touch(view: View, a: Cell, b: Cell): boolean {
  return view.neighbors(a).some(({ col, row }) => col === b.col && row === b.row);
}

/** Every three hexes that all touch one another, each once. */
function triangles(view: View): [Cell, Cell, Cell][] {
  return view.cells().flatMap((a) => {
    const later = view.neighbors(a).filter((cell) => isAfter(cell, a));
    return later.flatMap((b) =>
      later.filter((c) => isAfter(c, b) && touch(view, b, c)).map((c): [Cell, Cell, Cell] => [a, b, c]),
    );
  });
}

/** Each cell of a turn, with the one that its piece goes to. */
function steps({ cells }: Choice): { from: Cell; to: Cell }[] {
  return cells.map((from, place) => ({ from, to: cells[(place + 1) % cells.length] ?? from }));
}

/** A player may begin at any of the three, so more moves are legal than are listed. */
function check(view: View, choice: Choice): Rejection | undefined {
  if (choice.cells.length !== 3) return "bad-move";
  if (!choice.cells.every((at) => view.isMovable(at))) return "blocked";
  if (!steps(choice).every(({ from, to }) => touch(view, from, to))) return "not-adjacent";
  return steps(choice).every(({ from, to }) => view.canPass(from, to)) ? undefined : "blocked";
}

/**
 * Hexic, for a level with `tiling: "hex"`. The input `hexic` turns three hexes around the point where they meet, in the
 * order in which they are named. Three of a color that meet at a point match.
 */
export const hexic: Mechanic = {
  name: "hexic",
  inputs: {
    hexic: {
      moves: (view) => triangles(view).flatMap(([a, b, c]) => [{ cells: [a, b, c] }, { cells: [a, c, b] }]),
      check,
      make: (context, choice) => context.move(steps(choice)),
    },
  },
  match: { patterns: triangles },
};
