// Builds a legal move into a board that is being dealt or shuffled.
import { BLANK } from "../core/keys.js";
import { destinations } from "../core/ring.js";
import { neighborsOf } from "../core/tiles.js";
import { isMatched } from "../reducers/shapes.js";
import type { Live } from "./live.js";

const TRIES = 500;

/** The cells of a smallest match through `cell`, of a random shape and position. Some may be off the board. */
function shapeThrough(live: Live, cell: number): number[] {
  const { grid } = live;
  const { line, group, square } = live.rules.shapes;
  const rectangle = (width: number, height: number): number[] => {
    const left = grid.col(cell) - live.below(width);
    const top = grid.row(cell) - live.below(height);
    return Array.from({ length: width * height }, (_, n) =>
      grid.find({ col: left + (n % width), row: top + Math.floor(n / width) }),
    );
  };
  const blob = (): number[] => {
    const cells = new Set([cell]);
    const edge = neighborsOf(grid, cell);
    while (cells.size < group && edge.length > 0) {
      const next = edge.splice(live.below(edge.length), 1)[0]!;
      if (grid.hasPiece(next) && cells.size < cells.add(next).size) edge.push(...neighborsOf(grid, next));
    }
    return cells.size < group ? [] : [...cells];
  };
  const makers = [
    ...(line > 0 ? [() => rectangle(line, 1), () => rectangle(1, line)] : []),
    ...(square > 0 ? [() => rectangle(square, square)] : []),
    ...(group > 0 ? [blob] : []),
  ];
  return makers[live.below(makers.length)]?.() ?? [];
}

/**
 * Colors a few of the `free` cells, which must be blank, so that one move brings them together in a match. Returns
 * those cells; none if it found no place for them. `colorFor` offers a color for that many cells, if there is one.
 */
export function plantMove(
  live: Live,
  free: ReadonlySet<number>,
  colorFor: (count: number, wanted: number | undefined) => number | undefined,
): number[] {
  const { grid, rules } = live;
  const { keys } = grid;
  const slots = rules.input.slots(live);
  for (let tries = 0; tries < TRIES; tries++) {
    const ring = rules.input.ringAt?.(live, live.below(slots));
    if (!ring) continue;
    const to = destinations(ring);
    const origins = shapeThrough(live, to[live.below(to.length)]!).map((cell) => ring.cells[to.indexOf(cell)] ?? cell);
    const given = origins.filter((cell) => !free.has(cell)).map((cell) => keys[cell]!);
    const cells = origins.filter((cell) => free.has(cell));
    if (cells.length === 0 || given.some((key) => key < 0 || key !== given[0])) continue;
    const color = colorFor(cells.length, given[0]);
    if (color === undefined) continue;
    for (const cell of cells) keys[cell] = color;
    if (!rules.selfClears || !cells.some((cell) => isMatched(grid, rules.shapes, cell))) return cells;
    for (const cell of cells) keys[cell] = BLANK;
  }
  return [];
}
