import type { Cell, Context, Json, Mechanic } from "tilefall";

const STEPS = new Map<Json | undefined, Cell>([
  ["left", { col: -1, row: 0 }],
  ["right", { col: 1, row: 0 }],
  ["up", { col: 0, row: -1 }],
  ["down", { col: 0, row: 1 }],
]);

const plus = (at: Cell, step: Cell, times = 1): Cell => ({
  col: at.col + step.col * times,
  row: at.row + step.row * times,
});
const keyOf = ({ col, row }: Cell): string => `${col},${row}`;

function stepAt(context: Context, at: Cell): Cell | undefined {
  const fixture = context.tileAt(at, "fixture");
  return fixture?.kind === "belt" ? STEPS.get(fixture.data) : undefined;
}

/** To the next cell of the belt or, where that ends, around to the start of its last straight stretch. */
function rideFrom(context: Context, from: Cell): { from: Cell; to: Cell; path?: Cell[][] } {
  const step = stepAt(context, from) as Cell;
  if (stepAt(context, plus(from, step))) return { from, to: plus(from, step) };
  let to = from;
  while (stepAt(context, plus(to, step, -1)) === step) to = plus(to, step, -1);
  // Two legs with a jump between them: off the end of the belt, and in at its start.
  const leaving = [from, plus(from, step)];
  return { from, to, path: [leaving, [plus(to, step, -1), to]] };
}

/** A `belt` carries its piece one cell after each move. Its data is `"left"`, `"right"`, `"up"` or `"down"`. */
export const conveyor: Mechanic = {
  name: "conveyor",
  kinds: {
    belt: {
      layer: "fixture",
      data: "right",
      checkData: (data) => (STEPS.has(data) ? undefined : 'data must be "left", "right", "up" or "down"'),
      afterMove(context, belts) {
        const wanted = belts.filter(({ at }) => context.isMovable(at)).map(({ at }) => rideFrom(context, at));
        // Where two belts merge, only one piece gets through.
        let rides = [...new Map(wanted.map((ride) => [keyOf(ride.to), ride])).values()];
        // A piece that stays holds up the one behind it, and that one the next.
        for (let before = Infinity; rides.length < before;) {
          before = rides.length;
          const leaving = new Set(rides.map(({ from }) => keyOf(from)));
          rides = rides.filter(({ to }) => leaving.has(keyOf(to)) || !context.tileAt(to));
        }
        context.move(rides);
      },
    },
  },
};
