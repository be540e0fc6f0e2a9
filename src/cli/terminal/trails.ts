// The keys for moves that are a list of cells: links, paths, and those of a user's input.
import { hasHexes } from "../../board/plane.js";
import { sameJson } from "../../core/json.js";
import { extendChoice, isComplete, moveThrough } from "../../gestures/choice.js";
import { extendLink, extendPath } from "../../gestures/trail.js";
import { isHole, type Board, type Cell, type Move } from "../../index.js";
import { carryPiece } from "../../parts/inputs/trail.js";
import { reduce } from "../../reducers/reduce.js";
import type { Played } from "../outcome.js";
import { moveCursor, type Controls } from "./controls.js";

type Trail = readonly Cell[];

interface Pen {
  readonly extend: (trail: Trail, cell: Cell) => Trail;
  readonly moveOf: (trail: Trail) => Move | undefined;
  readonly isComplete?: (trail: Trail) => boolean;
}

/** The nine steps, in reading order. */
const ARROWS = "↖↑↗←•→↙↓↘";

/** For each cell of a trail, the way on from it, or a dot. */
export const arrowsOf = (trail: Trail): string[] =>
  trail.map((at, place) => {
    const next = trail[place + 1] ?? at;
    return ARROWS.charAt(4 + 3 * Math.sign(next.row - at.row) + Math.sign(next.col - at.col));
  });

/** The board as it is while a piece is being carried. */
export const boardAlong = (board: Board, path: Trail): Board =>
  reduce(board, (grid) =>
    carryPiece(
      grid,
      path.map((at) => grid.find(at)),
    ),
  ).board;

/** Space begins a trail, and plays it on its last cell. Where four arrows cannot name every step, space takes each. */
function drawing({ state: { board } }: Played, pen: Pen, stepsByArrows: boolean): Controls {
  return {
    help: stepsByArrows
      ? [
          ["arrows", "move, draw"],
          ["space", "begin, finish"],
        ]
      : [
          ["arrows", "move"],
          ["space", pen.isComplete ? "pick" : "pick, finish"],
        ],
    span: 1,
    press(key, hand) {
      const { cursor, trail = [] } = hand;
      if (key === "space") {
        const isLast = sameJson(cursor, trail.at(-1));
        const next = isLast ? trail : pen.extend(trail, cursor);
        return isLast || pen.isComplete?.(next)
          ? { hand: { cursor }, move: pen.moveOf(next) }
          : { hand: { cursor, trail: next } };
      }
      const moved = moveCursor(key, hand, board)?.hand.cursor;
      if (!moved || trail.length === 0 || !stepsByArrows) return moved && { hand: { cursor: moved, trail } };
      const next = pen.extend(trail, moved);
      return { hand: { cursor: next.at(-1) ?? cursor, trail: next } };
    },
  };
}

export function trailControls(played: Played): Controls {
  const { game, state } = played;
  const { board } = state;
  const { input, match } = game.level;
  if (input === "link" || input === "path") {
    const pen: Pen = {
      extend: (trail, cell) =>
        input === "link" ? extendLink(board, trail, cell, match) : extendPath(board, trail, cell),
      moveOf: (cells) => (cells.length > 1 ? { type: input as "link" | "path", cells } : undefined),
    };
    return drawing(played, pen, !hasHexes(board) && !(input === "link" && match.diagonal));
  }
  const pen: Pen = {
    extend: (trail, cell) => (isHole(board, cell) ? trail : extendChoice(trail, cell)),
    moveOf: (cells) => moveThrough(game, state, cells),
    isComplete: (cells) => isComplete(game.legalMoves(state), cells),
  };
  return drawing(played, pen, false);
}
