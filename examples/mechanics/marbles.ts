import type { Cell, Context, Mechanic, View } from "tilefall";

const NEW_EACH_MOVE = 3;

const keyOf = ({ col, row }: Cell): string => `${col},${row}`;

/** The empty cells that a marble can roll to. */
function reachFrom(view: View, start: Cell): Cell[] {
  const reached = new Map([[keyOf(start), start]]);
  for (const at of reached.values()) {
    for (const next of view.neighbors(at)) if (!view.tileAt(next)) reached.set(keyOf(next), next);
  }
  return Array.from(reached.values()).slice(1);
}

function scatter(context: Context): void {
  const empty = context.cells().filter((at) => !context.tileAt(at));
  for (let count = 0; count < NEW_EACH_MOVE && empty.length > 0; count++) {
    for (const at of empty.splice(context.draw(empty.length), 1)) context.place(at, { kind: "plain" });
  }
}

/** Roll a marble to any empty cell that it can reach. Unless that makes a line, three more appear. */
export const marbles: Mechanic = {
  name: "marbles",
  inputs: {
    roll: {
      addsPieces: true,
      moves: (view) =>
        view
          .cells()
          .filter(view.isMovable)
          .flatMap((from) => reachFrom(view, from).map((to) => ({ cells: [from, to] }))),
      make(context, { cells: [from, to] }) {
        if (from && to) context.move([{ from, to }]);
      },
    },
  },
  onStart: scatter,
  afterMove(context) {
    if (context.wave === 0 || !context.cells().some((at) => context.tileAt(at))) scatter(context);
  },
};
