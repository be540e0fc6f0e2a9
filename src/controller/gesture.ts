// What an input must bring to be played by pointer and keys, in a page or in the terminal. Each has a file in inputs/,
// and a line in inputs/index.ts.
import type { Move } from "../api/moves.js";
import type { Point } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import type { Cell } from "../core/types.js";
import type { Landing } from "../parts/pieces/landing.js";
import type { Pieces } from "./tray.js";
import type { Control } from "./types.js";

/** A pointer that went down on `at`. It is now at `x` and `y`, having gone `dx` and `dy`, all in pixels. */
interface Pull {
  readonly at: Cell;
  readonly over: Cell | undefined;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly tileSize: number;
}

/** A key that went down. */
export interface Keystroke {
  readonly control: Control;
  /** Set for the arrow keys. */
  readonly way: Cell | undefined;
  /** Whether Shift is down. */
  readonly secondary: boolean;
  /** Whether this is a repeat of a key that is being held. */
  readonly isRepeat: boolean;
  /** The cells under the cursor, in reading order. */
  readonly cursor: readonly Cell[];
}

/** How a held key repeats, in milliseconds. With no `delay`, the first repeat comes as soon as any other. */
export interface RepeatRate {
  readonly delay?: number;
  readonly interval: number;
}

const CURSOR: RepeatRate = { delay: 250, interval: 80 };

export const CURSOR_REPEATS: NonNullable<Gesture["repeats"]> = {
  left: CURSOR,
  right: CURSOR,
  up: CURSOR,
  down: CURSOR,
};

/** One way of turning the pointer and the keys into moves. */
export interface Gesture {
  /**
   * What the gesture's keys do, in a word or two each, for the terminal. By default the arrows move and space picks.
   */
  readonly help?: Readonly<Record<string, string>>;
  /** The size of the cursor: one cell unless given, and 0 by 0 for no cursor. */
  readonly span?: { readonly width: number; readonly height: number };
  /** The arrows that repeat while they are held: all, unless given. */
  readonly repeats?: Readonly<Partial<Record<Control, RepeatRate>>>;
  /** A click or a tap, or Enter at the cursor. `secondary` is the right button or Shift. */
  click?(at: Cell, secondary: boolean): void;
  /**
   * Hears where the pointer is, in tiles, whether or not it is down or over the board. `undefined` means that it has
   * gone.
   */
  hover?(point: Point | undefined): void;
  /** Hears of a pointer that goes down anywhere. Returns whether a drag begins, which `hover` then follows. */
  grab?(point: Point): boolean;
  /** Whether a click on a cell would continue the move that has been begun, rather than begin another. */
  goesOnAt?(at: Cell): boolean;
  /** Is tried before `click`, unless the click is secondary. Returns whether a special piece in the cell was fired. */
  fire?(at: Cell): boolean;
  /**
   * Follows a pointer that is down. The answer is "waiting" until it is a drag, and "done" once it needs no release.
   */
  pull?(pull: Pull): "waiting" | "dragging" | "done";
  /** The pointer lets go after a drag. */
  release?(): void;
  /** Returns whether the gesture took the key. Otherwise an arrow moves the cursor, and Enter clicks. */
  key?(keystroke: Keystroke): boolean;
  /** Forgets a selection or a drag. */
  cancel?(): void;
  selected?(): Cell[];
  /** The cells whose pieces must stay in place, or else the gesture is canceled. By default, the selected ones. */
  needed?(): Cell[];
  /** New rows have pushed the pieces up. `lift` maps a piece's old cell to its new one. */
  rise?(lift: (at: Cell) => Cell, rows: number): void;
  /** The move to preview. `focus` is the cell under the pointer or the cursor. */
  intended?(focus: Cell | undefined): Move | undefined;
  /** The whole board, while tiles follow a drag. */
  sprites?(): Sprite[] | undefined;
  /** The cells under the cursor, for a gesture that moves the cursor itself. */
  cursor?(): Cell[];
  /** Where the tiles would land that the player is about to add or let go of. */
  landing?(): readonly Landing[];
  /** Gets ready to make a move, such as a hint, that the cursor cannot point out. */
  prepare?(move: Move): void;
  /** The height of the tray that the gesture needs below the board, in tiles. */
  readonly tray?: number;
  /** The sprites of the hand. `dealt` is the hand as far as its events have been shown. */
  hand?(dealt: Pieces): Sprite[];
  /** The slot of the hand that the player has chosen. */
  slot?(): number | undefined;
}

/** Whether a gesture is aimed at the corner where four cells meet. */
export const aimsAtQuads = ({ span }: Gesture): boolean => span?.height === 2;
