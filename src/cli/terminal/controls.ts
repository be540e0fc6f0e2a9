import { rectangle } from "../../board/plane.js";
import { selectTile } from "../../gestures/swap.js";
import type { Board, Cell, Move } from "../../index.js";

/** The part of the screen that the arrow keys work on. */
export interface Hand {
  readonly cursor: Cell;
  /** The tile that has been picked up, to swap or to drag. */
  readonly held?: Cell;
  /** How far the held tile has been dragged. */
  readonly drag?: Move<"shift">;
  /** The cells of the move that is being drawn. */
  readonly trail?: readonly Cell[];
}

/** What a key does: the hand afterward, and perhaps a move. */
export interface Gesture {
  readonly hand: Hand;
  readonly move?: Move;
}

/** Keys and what they do, for the screen. */
export type Help = readonly (readonly [keys: string, action: string])[];

/** How the keyboard makes the moves of one kind of input. */
export interface Controls {
  readonly help: Help;
  /** The side of the cursor in cells; 0 for none. */
  readonly span: number;
  readonly press: (key: string, hand: Hand, board: Board) => Gesture | undefined;
}

const ARROWS: Readonly<Record<string, Cell>> = {
  left: { col: -1, row: 0 },
  right: { col: 1, row: 0 },
  up: { col: 0, row: -1 },
  down: { col: 0, row: 1 },
};
const TURNS: Readonly<Record<string, "cw" | "ccw">> = { x: "cw", z: "ccw" };

/** Moves the cursor if `key` is an arrow. It stops at the edge. */
export function moveCursor(key: string, { cursor }: Hand, board: Board, span = 1): Gesture | undefined {
  const arrow = ARROWS[key];
  return arrow && { hand: handAt({ col: cursor.col + arrow.col, row: cursor.row + arrow.row }, board, span) };
}

/** An empty hand as near to `at` as a cursor of this size can be. */
export function handAt(at: Cell, { width, height }: Board, span: number): Hand {
  const within = (index: number, size: number): number => Math.max(0, Math.min(index, size - Math.max(span, 1)));
  return { cursor: { col: within(at.col, width), row: within(at.row, height) } };
}

/** Four arrows cannot name the six neighbors of a hex, so space picks each of the two. */
export const HEX_SWAP: Controls = {
  help: [
    ["arrows", "move"],
    ["space", "pick, swap"],
  ],
  span: 1,
  press(key, hand, board) {
    const { cursor, held } = hand;
    if (key === "space") {
      const { selected, move } = selectTile(held ?? null, cursor, board);
      return { hand: selected ? { cursor, held: selected } : { cursor }, move };
    }
    const moved = moveCursor(key, hand, board);
    return moved && { hand: { ...hand, ...moved.hand } };
  },
};

/** The controls for each `input` of a level, but for those that draw a trail. */
export const CONTROLS: Readonly<Record<string, Controls>> = {
  slide: {
    help: [
      ["arrows", "move"],
      ["space", "swap the pair"],
    ],
    span: 1,
    press(key, hand, board) {
      const pairs = { ...board, width: board.width - 1 };
      const { cursor } = handAt(hand.cursor, pairs, 1);
      const move: Move = { type: "swap", from: cursor, to: beside(cursor, "right") };
      return key === "space" ? { hand: { cursor }, move } : moveCursor(key, { cursor }, pairs);
    },
  },

  swap: {
    help: [
      ["arrows", "move"],
      ["space, arrow", "swap"],
    ],
    span: 1,
    press(key, hand, board) {
      const { cursor, held } = hand;
      if (key === "space") return { hand: held ? { cursor } : { cursor, held: cursor } };
      const moved = moveCursor(key, hand, board);
      return moved && held ? { ...moved, move: { type: "swap", from: held, to: beside(held, key) } } : moved;
    },
  },

  tap: {
    help: [
      ["arrows", "move"],
      ["space", "clear"],
    ],
    span: 1,
    press: (key, hand, board) =>
      key === "space" ? { hand, move: { type: "tap", at: hand.cursor } } : moveCursor(key, hand, board),
  },

  shift: {
    help: [
      ["arrows", "move, drag"],
      ["space", "grab, release"],
    ],
    span: 1,
    press(key, hand, board) {
      const { cursor, held, drag } = hand;
      if (key === "space") return held ? { hand: { cursor }, move: drag } : { hand: { cursor, held: cursor } };
      const arrow = ARROWS[key];
      if (!held || !arrow) return moveCursor(key, hand, board);
      const axis = arrow.row === 0 ? "row" : "column";
      if (drag && drag.axis !== axis) return { hand };
      const by = (drag?.by ?? 0) + arrow.col + arrow.row;
      const next = beside(cursor, key);
      const wrapped = { col: (next.col + board.width) % board.width, row: (next.row + board.height) % board.height };
      // A whole lap is no move, and frees the axis.
      if (wrapped.col === held.col && wrapped.row === held.row) return { hand: { cursor: held, held } };
      const index = axis === "row" ? held.row : held.col;
      return { hand: { cursor: wrapped, held, drag: { type: "shift", axis, index, by } } };
    },
  },

  rotate: {
    help: [
      ["arrows", "move"],
      ["space", "turn right"],
      ["z", "turn left"],
    ],
    span: 2,
    press(key, hand, board) {
      const direction = key === "space" ? "cw" : TURNS[key];
      if (direction) return { hand, move: { type: "rotate", at: hand.cursor, direction } };
      return moveCursor(key, hand, board, 2);
    },
  },

  drop: {
    help: [
      ["← →", "steer"],
      ["↑ z", "spin"],
      ["space", "drop"],
    ],
    span: 0,
    press(key, hand) {
      const direction = key === "up" ? "cw" : TURNS[key];
      if (direction) return { hand, move: { type: "spin", direction } };
      if (key === "left" || key === "right") return { hand, move: { type: "steer", by: key === "left" ? -1 : 1 } };
      return key === "space" || key === "down" ? { hand, move: { type: "drop" } } : undefined;
    },
  },
};

/** Adds a key that fires the special piece under the cursor. `canTap` tells where in a wide cursor that is. */
export function withFireKey(controls: Controls, canTap: (at: Cell) => boolean): Controls {
  return {
    ...controls,
    help: [...controls.help, ["f", "fire"]],
    press(key, hand, board) {
      if (key !== "f" || hand.drag) return controls.press(key, hand, board);
      const { cursor } = hand;
      const at = rectangle(cursor, controls.span, controls.span).find(canTap) ?? cursor;
      return { hand: { cursor }, move: { type: "tap", at } };
    },
  };
}

function beside({ col, row }: Cell, key: string): Cell {
  return { col: col + (ARROWS[key]?.col ?? 0), row: row + (ARROWS[key]?.row ?? 0) };
}
