import type { Context } from "../../api/context.js";
import type { Cell, Json, PlacedTile } from "../../core/types.js";
import type { Part } from "../../kernel/contracts/part.js";
import { kindHooks } from "../hooks/kind-hooks.js";

type Ride = Parameters<Context["move"]>[0][number];

const STEPS: readonly (readonly [Json, Cell])[] = [
  ["left", { col: -1, row: 0 }],
  ["right", { col: 1, row: 0 }],
  ["up", { col: 0, row: -1 }],
  ["down", { col: 0, row: 1 }],
];

const stepOf = (data: Json | undefined): Cell | undefined => STEPS.find(([name]) => name === data)?.[1];
const keyOf = ({ col, row }: Cell): string => `${col},${row}`;
const plus = (at: Cell, step: Cell, times = 1): Cell => ({
  col: at.col + step.col * times,
  row: at.row + step.row * times,
});

function stepAt(context: Context, at: Cell): Cell | undefined {
  const fixture = context.tileAt(at, "fixture");
  return context.isLike(fixture, "belt") ? stepOf(fixture?.data) : undefined;
}

/** To the next cell of the belt or, where that ends, around to the start of its last straight stretch. */
function rideFrom(context: Context, from: Cell): Ride {
  const step = stepAt(context, from)!;
  const next = plus(from, step);
  if (stepAt(context, next)) return { from, to: next };
  let to = from;
  while (stepAt(context, plus(to, step, -1)) === step) to = plus(to, step, -1);
  // Two legs with a jump between them: off the end of the belt, and in at its start.
  const leaving = [from, next];
  return { from, to, path: [leaving, [plus(to, step, -1), to]] };
}

/** Where belts merge, the last piece in reading order gets through. One that stays holds up all behind it. */
function withoutJams(context: Context, wanted: readonly Ride[]): Ride[] {
  const arriving = new Map(wanted.map((ride) => [keyOf(ride.to), ride]));
  const leaving = new Set(Array.from(arriving.values(), ({ from }) => keyOf(from)));
  const blocked = Array.from(arriving.values()).filter(({ to }) => !leaving.has(keyOf(to)) && context.tileAt(to));
  for (const { from, to } of blocked) {
    arriving.delete(keyOf(to));
    const behind = arriving.get(keyOf(from));
    if (behind) blocked.push(behind);
  }
  return Array.from(arriving.values());
}

function carry(context: Context, [first]: readonly PlacedTile[]): void {
  const belts = context.cells().filter((at) => stepAt(context, at));
  // A level's own kinds of belt join up, and all move in the turn of the kind that comes first on the board.
  if (keyOf(belts[0]!) !== keyOf(first!.at)) return;
  const wanted = belts
    .filter((at) => context.isMovable(at))
    .map((at) => rideFrom(context, at))
    .filter(({ from, to }) => context.canPass(from, to));
  context.move(withoutJams(context, wanted));
}

/** A fixture that carries its piece one cell after each move: `"left"`, `"right"`, `"up"` or `"down"`, by its data. */
export const belt: Part = {
  name: "belt",
  isPart: true,
  needs: [kindHooks],
  kinds: {
    belt: {
      layer: "fixture",
      data: "right",
      checkData: (data) => (stepOf(data) ? undefined : 'data must be "left", "right", "up" or "down"'),
      afterMove: carry,
    },
  },
};
