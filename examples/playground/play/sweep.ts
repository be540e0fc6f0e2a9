import { findMatches, tileAt, type FullLevel, type State } from "tilefall";
import { rectangle, sameCell } from "../board/field.js";
import type { Marks } from "../board/marks.js";

export const MS_PER_TICK = 1000 / 60;

/** The line and its tiles, `ticks` after the state. There are none in a game with no clock. */
export function sweepMarks(level: FullLevel, { board, piece, sweep, clock }: State, ticks: number): Marks {
  if (!level.clock || !clock || sweep === undefined) return {};
  const falling = piece ? rectangle(2, 2, piece) : [];
  const formed = findMatches(board, level.match)
    .filter(({ cells }) => !cells.some((cell) => falling.some((other) => sameCell(cell, other))))
    .flatMap(({ cells }) => cells.flatMap((cell) => tileAt(board, cell)?.id ?? []));
  const across = 1 - Math.max(0, clock.sweepIn - ticks) / level.clock.sweepTicks;
  return { line: sweep + across, formed: new Set(formed), collected: new Set(clock.collected) };
}
