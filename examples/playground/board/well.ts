// What a drop game adds to the picture of a board. The pen's unit here is one cell.
import { findLanding, type Cell, type FullLevel, type Game, type Landing, type State } from "tilefall";
import { tonesOf } from "../art/palette.js";
import { box, fill, stroke, type Pen } from "../art/pen.js";
import type { Marks } from "./marks.js";

/** How many rows lie above the visible well. */
export function entryRowsOf({
  input,
  piece,
  hiddenRows = 0,
}: Pick<FullLevel, "input" | "piece" | "hiddenRows">): number {
  return input === "drop" ? (piece === "column" ? 3 : 2) + hiddenRows : 0;
}

function fatalCell(level: FullLevel, width: number): Cell | undefined {
  const col = (level.piece ?? "quad") === "quad" ? Math.min(width >> 1, width - 2) : (width - 1) >> 1;
  return level.hiddenRows ? { col, row: entryRowsOf(level) } : undefined;
}

/** The way down for the piece in play, where it will land, and where it must not. */
export function landingMarks(game: Game, state: State): Marks {
  const ghosts = findLanding(game, state);
  const lit = new Map<string, Cell>();
  for (const { from, to } of ghosts) {
    for (let { row } = from; row < to.row; row++) lit.set(`${from.col},${row}`, { col: from.col, row });
  }
  return { ghosts, lit: [...lit.values()], fatal: fatalCell(game.level, state.board.width) };
}

export function drawGhosts(pen: Pen, ghosts: readonly Landing[], fatal: Cell | undefined): void {
  if (fatal) stroke(pen, `M${fatal.col + 0.3} ${fatal.row + 0.3}l.4 .4m0 -.4l-.4 .4`, "#ff5470aa", 0.09);
  for (const { tile, to } of ghosts) {
    const { base, light } = tonesOf(tile.color ?? 0);
    const face = box(to.col + 0.14, to.row + 0.14, 0.72, 0.72, 0.2);
    pen.globalAlpha = 0.3;
    fill(pen, face, base);
    pen.globalAlpha = 1;
    stroke(pen, face, light, 0.06);
  }
}
