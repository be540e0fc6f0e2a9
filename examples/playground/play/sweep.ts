import { findLanding, findMatches, tileAt, type Cell, type Game, type State } from "tilefall";
import { sameCell } from "../board/field.js";
import { entryRowsOf } from "../board/well.js";
import type { Marks } from "../board/marks.js";

/** The line and its tiles, `ticks` after the state. There are none in a game with no line. */
export function sweepMarks(game: Game, state: State, ticks: number): Marks {
  const { level } = game;
  const { board, sweep, clock } = state;
  if (!level.clock || !clock || sweep === undefined) return {};
  const falling = findLanding(game, state).map(({ from }) => from);
  const top = level.hiddenRows ? entryRowsOf(level) : 0;
  const isOutOfPlay = (cell: Cell): boolean => cell.row < top || falling.some((other) => sameCell(cell, other));
  const formed = findMatches(board, level.match)
    .filter(({ cells }) => !cells.some(isOutOfPlay))
    .flatMap(({ cells }) => cells.flatMap((cell) => tileAt(board, cell)?.id ?? []));
  const across = 1 - Math.max(0, clock.sweepIn - ticks) / level.clock.sweepTicks;
  return { line: sweep + across, formed: new Set(formed), collected: new Set(clock.collected) };
}
