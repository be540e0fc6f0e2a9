// Builds a legal move into a board that is being dealt or shuffled.
import { blockCells, isSlanted, neighborsOf, stepBy, type Slant } from "../../board/geometry.js";
import { Key } from "../../board/keys.js";
import { destinations } from "../../board/ring.js";
import { isMatched } from "../../reducers/shapes.js";
import type { ColorFor } from "../contracts/input.js";
import type { LiveBoard } from "../live/live-board.js";

const TRIES = 500;

/** The cells of a smallest match through `cell`, of a random shape and position. If it does not fit the board, some are in the border. */
function shapeThrough(live: LiveBoard, cell: number): number[] {
  const { grid } = live;
  const { line, group, square, diagonal } = live.rules.shapes;
  const { inRow, inColumn, zigzag, slants } = grid.geometry;
  const rectangle = (width: number, height: number): number[] =>
    blockCells(grid, cell - live.random.below(width) * inRow - live.random.below(height) * inColumn, width, height);
  const slanted = ([forward, back]: Slant): number[] => {
    const cells = [cell];
    for (let before = live.random.below(line); before > 0; before--) cells.unshift(stepBy(grid, cells[0]!, back));
    while (cells.length < line) cells.push(stepBy(grid, cells[cells.length - 1]!, forward));
    return cells;
  };
  const blob = (): number[] => {
    const cells = new Set([cell]);
    const edge = neighborsOf(grid, cell);
    while (cells.size < group && edge.length > 0) {
      const next = edge.splice(live.random.below(edge.length), 1)[0]!;
      if (!grid.hasPiece(next) || cells.has(next)) continue;
      cells.add(next);
      edge.push(...neighborsOf(grid, next));
    }
    return cells.size < group ? [] : Array.from(cells);
  };
  const makers: (() => number[])[] = [];
  if (line > 0) {
    if (zigzag !== inRow) makers.push(() => rectangle(line, 1));
    if (zigzag !== inColumn) makers.push(() => rectangle(1, line));
    if (isSlanted(grid, diagonal)) for (const slant of slants) makers.push(() => slanted(slant));
  }
  if (square > 0) makers.push(() => rectangle(square, square));
  if (group > 0) makers.push(blob);
  return makers[live.random.below(makers.length)]?.() ?? [];
}

/**
 * Colors a few of the `free` cells, which must be blank, so that one move brings them together in a match. Returns
 * those cells; none if it found no place for them.
 */
export function plantMove(live: LiveBoard, free: ReadonlySet<number>, colorFor: ColorFor): number[] {
  const { grid, rules } = live;
  const { keys } = grid;
  const slots = rules.input.slots(rules);
  for (let tries = 0; tries < TRIES; tries++) {
    const ring = rules.input.ringAt!(live, live.random.below(slots));
    if (!ring) continue;
    const to = destinations(ring);
    const origins = shapeThrough(live, to[live.random.below(to.length)]!).map(
      (cell) => ring.cells[to.indexOf(cell)] ?? cell,
    );
    const given = origins.filter((cell) => !free.has(cell)).map((cell) => keys[cell]!);
    const cells = origins.filter((cell) => free.has(cell));
    if (cells.length === 0 || given.some((key) => key < 0 || key !== given[0])) continue;
    const color = colorFor(cells.length, given[0]);
    if (color === undefined) continue;
    for (const cell of cells) keys[cell] = color;
    if (!rules.cascades || !cells.some((cell) => isMatched(grid, rules.shapes, cell))) return cells;
    for (const cell of cells) keys[cell] = Key.Blank;
  }
  return [];
}
