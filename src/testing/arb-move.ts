import * as fc from "fast-check";
import type { Game } from "../api/game.js";
import { MAX_TICKS, type Move } from "../api/moves.js";
import { copyJson } from "../core/json.js";
import type { Cell, Json } from "../core/types.js";

const arbDirection = (): fc.Arbitrary<"cw" | "ccw"> => fc.constantFrom("cw", "ccw");
const anyOf = <Value>(values: readonly Value[]): fc.Arbitrary<Value> => fc.constantFrom(...values);

/** Well-formed moves for a game, drawn with no sight of the board. Many are rejected, and some are off the board. */
export function arbMove(game: Game, boosters: readonly string[]): fc.Arbitrary<Move> {
  const { board, input, clock, pace, time, rise } = game.level;
  const [width, height] = "width" in board ? [board.width, board.height] : [board[0]?.length ?? 1, board.length];
  const cell = fc.record({ col: arbIndex(width), row: arbIndex(height) }, { noNullPrototype: true });
  const pair = fc
    .tuple(cell, fc.constantFrom([1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, -1]))
    .map(([at, [right, down]]) => ({ at, to: { col: at.col + right, row: at.row + down } }));
  const trail = arbTrail(cell);
  const parts = { cell, pair, trail, side: Math.max(width, height) };
  const boardMoves = new Map(Object.entries(ARB_INPUTS).map(([name, arbOf]) => [name, arbOf(parts)]));
  const custom = game.mechanics.flatMap((mechanic) => Object.keys(mechanic.moves ?? {}));

  const weighted: [number, fc.Arbitrary<Move>][] = [
    [30, boardMoves.get(input) ?? arbInputMove(cell, trail)],
    [3, fc.oneof(...Array.from(boardMoves.values()))],
    [1, fc.constant({ type: "resign" })],
    [input === "drop" ? 15 : 1, fc.constantFrom(-1, 1).map((by) => ({ type: "steer", by }))],
    [input === "drop" ? 10 : 1, fc.constantFrom("cw", "ccw", "half").map((direction) => ({ type: "spin", direction }))],
    [input === "drop" ? 15 : 1, fc.constant({ type: "lower" })],
    [clock ? 80 : pace || time ? 20 : 1, arbTick()],
  ];
  if (rise?.ticks) weighted.push([10, fc.constant({ type: "raise" })]);
  if (boosters.length > 0) weighted.push([25, arbBooster(boosters, pair)]);
  if (custom.length > 0) weighted.push([40, arbCustom(custom, cell)]);
  return fc.oneof(...weighted.map(([weight, arbitrary]) => ({ weight, arbitrary })));
}

const arbIndex = (length: number): fc.Arbitrary<number> =>
  fc.oneof({ weight: 20, arbitrary: fc.nat(length - 1) }, { weight: 1, arbitrary: fc.constantFrom(-1, length) });

type Pair = fc.Arbitrary<{ at: Cell; to: Cell }>;

/** What the moves on one board are made of. `side` is the length of the board's longer side. */
interface MoveParts {
  readonly cell: fc.Arbitrary<Cell>;
  readonly pair: Pair;
  readonly trail: fc.Arbitrary<Cell[]>;
  readonly side: number;
}

const arbSwap = ({ pair }: MoveParts): fc.Arbitrary<Move> => pair.map(({ at, to }) => ({ type: "swap", from: at, to }));

/** The moves of each built-in input. Random levels have the inputs that are listed here. */
export const ARB_INPUTS: Readonly<Record<string, (parts: MoveParts) => fc.Arbitrary<Move>>> = {
  swap: arbSwap,
  tap: ({ cell }) => cell.map((at) => ({ type: "tap", at })),
  shift: ({ cell, side }) =>
    fc.tuple(cell, fc.boolean(), fc.integer({ min: -2 * side, max: 2 * side })).map(([{ col, row }, down, by]) => ({
      type: "shift",
      axis: down ? "column" : "row",
      index: down ? col : row,
      by,
    })),
  rotate: ({ cell }) => fc.tuple(cell, arbDirection()).map(([at, turn]) => ({ type: "rotate", at, direction: turn })),
  drop: ({ side }) =>
    fc
      .record({ col: arbIndex(side), turns: fc.nat(3) }, { requiredKeys: [] })
      .map((fields) => ({ type: "drop", ...fields })),
  link: ({ trail }) => trail.map((cells) => ({ type: "link", cells })),
  path: ({ trail }) => trail.map((cells) => ({ type: "path", cells })),
  slide: arbSwap,
  place: ({ cell }) => fc.tuple(arbIndex(3), cell).map(([slot, at]) => ({ type: "place", slot, at })),
  shoot: () =>
    fc
      .tuple(fc.integer({ min: -1200, max: 1200 }), fc.integer({ min: -1000, max: -100 }))
      .map(([dx, dy]) => ({ type: "shoot", dx, dy })),
};

/** Mostly steps along an edge, which may double back or leave the board. */
function arbTrail(cell: fc.Arbitrary<Cell>): fc.Arbitrary<Cell[]> {
  const step = fc.constantFrom([1, 0], [0, 1], [-1, 0], [0, -1], [1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, -1]);
  return fc.tuple(cell, fc.array(step, { maxLength: 5 })).map(([first, steps]) => {
    let { col, row } = first;
    return [first, ...steps.map(([right, down]) => ({ col: (col += right), row: (row += down) }))];
  });
}

function arbInputMove(cell: fc.Arbitrary<Cell>, trail: fc.Arbitrary<Cell[]>): fc.Arbitrary<Move> {
  const cells = fc.oneof(trail, fc.array(cell, { maxLength: 3 }));
  return fc
    .tuple(cells, arbData(cell))
    .map(([list, data]) => ({ type: "input", cells: list, ...(data !== undefined && { data }) }));
}

export const arbWait = (max: number): fc.Arbitrary<Move> =>
  fc.integer({ min: 1, max }).map((count) => ({ type: "tick", count }));

function arbTick(): fc.Arbitrary<Move> {
  return fc.oneof(
    { weight: 3, arbitrary: fc.constant<Move>({ type: "tick" }) },
    { weight: 16, arbitrary: arbWait(150) },
    { weight: 1, arbitrary: arbWait(MAX_TICKS) },
  );
}

function arbBooster(names: readonly string[], pair: Pair): fc.Arbitrary<Move> {
  return fc.tuple(anyOf(names), fc.nat(2), pair).map(([name, cells, { at, to }]) => ({
    type: "booster",
    name,
    ...(cells >= 1 && { at }),
    ...(cells === 2 && { to }),
  }));
}

/** A player can send any JSON as `data`, so beside the likely shapes there is plenty that a mechanic must refuse. */
function arbData(cell: fc.Arbitrary<Cell>): fc.Arbitrary<Json | undefined> {
  return fc.oneof(
    fc.constant(undefined),
    fc.nat(9),
    cell,
    cell.map((at) => ({ at })),
    fc.jsonValue({ maxDepth: 2 }).map((value) => copyJson(value)),
  );
}

function arbCustom(names: readonly string[], cell: fc.Arbitrary<Cell>): fc.Arbitrary<Move> {
  return fc
    .tuple(anyOf(names), arbData(cell))
    .map(([name, value]) => ({ type: "custom", name, ...(value !== undefined && { data: value }) }));
}
