// Colors cells so that no match stands. It writes only the keys: tiles and events follow once a search has succeeded.
import { Key } from "../../board/keys.js";
import { isMatched } from "../../reducers/shapes.js";
import { randomColor } from "../live/chance.js";
import type { LiveBoard } from "../live/live-board.js";

const MEND_PASSES = 30;

/** Whether a cell is in a match that a deal or a shuffle must not leave. */
export const clashes = ({ grid, rules }: LiveBoard, cell: number): boolean =>
  rules.cascades && isMatched(grid, rules.shapes.avoided ?? rules.shapes, cell);

export function blank({ grid }: LiveBoard, cells: readonly number[]): void {
  for (const cell of cells) grid.keys[cell] = Key.Blank;
}

/** Gives a cell a color that makes no match, if there is one: the `wanted` one if it can. */
function paintCell(live: LiveBoard, cell: number, wanted: number): boolean {
  const { keys } = live.grid;
  const { colors } = live.rules.palette;
  keys[cell] = wanted;
  // A few more draws keep the level's weights, and then every color gets its turn.
  for (let tries = 0; clashes(live, cell); tries++) {
    if (tries === 4 + colors.length) {
      keys[cell] = randomColor(live);
      return false;
    }
    keys[cell] = tries < 4 ? randomColor(live) : colors[tries - 4]!;
  }
  return true;
}

/** Repeats `mendCell` on the cells that are in a match, and returns whether none is left. */
export function mend(live: LiveBoard, cells: readonly number[], mendCell: (cell: number) => void): boolean {
  for (let pass = 0; pass < MEND_PASSES; pass++) {
    const matched = cells.filter((cell) => clashes(live, cell));
    if (matched.length === 0) return true;
    for (const cell of matched) if (clashes(live, cell)) mendCell(cell);
  }
  return false;
}

/** Colors blank cells. In reading order each has only two neighbors to avoid, so three colors seldom need mending. */
export function paint(live: LiveBoard, cells: readonly number[], wanted: (cell: number) => number): boolean {
  let clean = true;
  for (const cell of cells) if (!paintCell(live, cell, wanted(cell))) clean = false;
  return clean || mend(live, cells, (cell) => paintCell(live, cell, randomColor(live)));
}
