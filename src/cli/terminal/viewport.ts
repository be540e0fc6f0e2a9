import type { Board, Cell } from "../../index.js";

/** A size in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** How many characters a cell takes. A roomy cell has a gap beside it and an edge below it; a tight one only a face. */
export interface Scale extends Size {
  readonly gap: number;
}

export const ROOMY: Scale = { columns: 4, rows: 2, gap: 1 };
export const TIGHT: Scale = { columns: 3, rows: 1, gap: 0 };

/** The cells that are on the screen. */
export interface Viewport extends Cell, Board {
  readonly scale: Scale;
}

/** The characters that so many cells take, with the frame around them. */
export function sizeOf({ width, height }: Board, scale: Scale): Size {
  return { columns: width * scale.columns + scale.gap + 2, rows: height * scale.rows + 2 };
}

/** As much of the board as fits in `room`, scrolled from `last` just enough to show `focus` and the cells around it. */
export function viewportFor(board: Board, scale: Scale, room: Size, focus: Cell, last?: Cell): Viewport {
  const width = Math.min(board.width, Math.floor((room.columns - scale.gap - 2) / scale.columns));
  const height = Math.min(board.height, Math.floor((room.rows - 2) / scale.rows));
  const col = scroll(focus.col, width, board.width, last?.col);
  return { scale, width, height, col, row: scroll(focus.row, height, board.height, last?.row) };
}

function scroll(focus: number, shown: number, all: number, last = focus - (shown >> 1)): number {
  const margin = Math.min(2, shown >> 1);
  const first = Math.min(Math.max(last, focus + margin + 1 - shown), focus - Math.min(margin, (shown - 1) >> 1));
  return Math.max(0, Math.min(first, all - shown));
}
