import type { AimedBooster, BoosterName, Move, MoveToPlay } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import type { Cell } from "../core/types.js";
import type { TimelineOptions } from "../timeline/options.js";
import type { Frame, ViewBox } from "../timeline/types.js";

/** How a controller measures the pointer, and how it plays turns. */
export interface ControllerOptions extends Omit<TimelineOptions, "startFrom" | "scenes" | "scene"> {
  /** The side of a cell, in the pixels that the pointer is given in. */
  readonly tileSize: number;
  /** Is called with each move as it is made, before it is shown. That includes refused moves and ticks. */
  readonly onTurn?: (move: Move, turn: Turn, before: State) => void;
  /**
   * Stops the game's time, and input to a falling piece, while a cascade is shown. A level with `pace` does not need
   * it.
   */
  readonly waitForWaves?: boolean;
  /**
   * The most milliseconds that one `advance` gives a game's clock, so that a stall loses no game. The default is 250.
   */
  readonly catchUpMs?: number;
  /** Keys that replace the usual ones, for the controls that are named. */
  readonly keys?: KeyMap;
  /** In milliseconds: how long an arrow is held before it repeats, and how long it takes between repeats. */
  readonly keyRepeat?: { readonly delay?: number; readonly interval?: number };
  /**
   * Tiles jump to their places, though point bursts and refused moves still show. `attach` follows the system's
   * setting.
   */
  readonly reducedMotion?: boolean;
}

/** What a key can do. */
export type Control =
  "left" | "right" | "up" | "down" | "confirm" | "cancel" | "clockwise" | "counterclockwise" | "fire" | "raise";

/** For each control, the codes of the keys that take the place of its usual ones, such as `{ left: ["KeyA"] }`. */
export type KeyMap = Readonly<Partial<Record<Control, readonly string[]>>>;

/** A key that went down or up, with its `code`, its `key` or both. A browser's `KeyboardEvent` will do. */
export interface KeyPress {
  /** The key's place on the keyboard, such as `"KeyZ"` or `"Space"`. */
  readonly code?: string;
  /** What the key types, such as `"z"`, `" "` or `"ArrowLeft"`. It is used where there is no `code`. */
  readonly key?: string;
  readonly shiftKey?: boolean;
  readonly ctrlKey?: boolean;
  readonly altKey?: boolean;
  readonly metaKey?: boolean;
  /** Whether this is the system's repeat of a key that is held down. */
  readonly repeat?: boolean;
}

/** Where a board's cells are drawn. Lengths are in tiles. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** The box below the board in which the hand lies; `null` in a game that has none. */
  readonly tray: ViewBox | null;
  /** Every cell that is not a hole, in reading order. */
  readonly cells: readonly Cell[];
  /** The `x` and `y` of a sprite at rest in a cell. */
  readonly place: (cell: Cell) => { x: number; y: number };
}

/** The figures to show. They change in step with the tiles, and `status` only once the tiles are at rest. */
export type Tally = Pick<
  State,
  "score" | "movesLeft" | "movesPlayed" | "goals" | "queue" | "hand" | "stars" | "scene" | "ticks" | "status"
>;

/**
 * Everything to draw at one moment of a game. A frame, and each of its fields, stays the same object until it changes.
 */
export interface ControllerFrame extends Frame {
  /** The cells that the player has picked for a move that is not yet made, in the order picked. */
  readonly selected: Cell[];
  /** The cells under the keyboard's cursor or, in a `rotate` game, the four that a click would turn. */
  readonly cursor: Cell[];
  /** The cells that the move under the pointer or the cursor would clear. */
  readonly preview: Cell[];
  /** The pieces of the hand, in the tray or on their way from it, to draw over all else. Their tiles have ids below 0. */
  readonly hand: Sprite[];
  /** The slot of the hand that the player has chosen, if any. */
  readonly slot: number | null;
  /** Where the tiles of the piece to be placed, the shot or the falling piece would land. Draw them as ghosts. */
  readonly landing: Sprite[];
  /** The corners of the line that a shot's center would follow, in tiles from the board's top-left corner. */
  readonly guide: { readonly x: number; readonly y: number }[];
  /** The sweep line, in tiles from the left edge; `null` where there is none. */
  readonly sweepLine: number | null;
  /**
   * How far the pieces and covers have crept above their cells, in tiles; 0 unless rows rise with time. The `y` of
   * sprites and bursts includes it. Subtract it from the `y` of what you draw at a cell, such as the cursor.
   */
  readonly creep: number;
  /** The move that the level's `script` asks for, to point at; `null` after the script's end, and while `busy`. */
  readonly scripted: Move | null;
  readonly tally: Tally;
  /** Whether tiles are still on their way. */
  readonly busy: boolean;
  /** The events that began since the last frame, in order. Each comes once. */
  readonly events: GameEvent[];
}

/** One game in play. `x` and `y` are pixels from the board's top-left corner, and may lie outside it. */
export interface Controller {
  /** The state after the last move, although the frames may not show it yet. */
  readonly state: State;
  /**
   * The accepted moves, for `record`, with consecutive ticks joined. The list stays the same object until it changes.
   */
  readonly moves: Move[];
  readonly layout: Layout;
  /** The part of the board that is shown now, as a frame has it. */
  readonly view: ViewBox;
  /**
   * Whether tiles are still moving. Meanwhile a turn-based game keeps a move on other pieces, and plays it afterward.
   */
  readonly busy: boolean;
  /** Set it to stop the clock, and to ignore the pointer and the keys. `play` still makes moves. */
  paused: boolean;
  /** Whether the clock must go on in a hidden tab, as in a hosted real-time game. `attach` then keeps it going. */
  readonly runsUnseen?: boolean;
  /** The booster that the pointer and the keys are aiming, if any. */
  readonly aiming: BoosterName | null;

  /** A second call before the pointer is up is a second finger, and cancels the stroke. */
  readonly pointerDown: (x: number, y: number) => void;
  readonly pointerMove: (x: number, y: number) => void;
  /** `secondary` is the right button, which turns the other way. */
  readonly pointerUp: (x: number, y: number, secondary?: boolean) => void;
  /** The pointer has gone without making a move. Dragged tiles glide back. */
  readonly pointerCancel: () => void;
  /** Returns whether the key is one of the game's, so that the page should not act on it too. */
  readonly keyDown: (press: KeyPress) => boolean;
  /** Reports that a key went up. From the first call on, the controller repeats held keys itself. */
  readonly keyUp: (press: KeyPress) => void;
  /** Makes any move. Earlier moves speed up and are shown first or, with `pace`, are shown at the same time. */
  readonly play: <Name extends AimedBooster>(move: MoveToPlay<Name>) => Turn;
  /** Has the player pick the cells of a booster, in place of the next move. `null` goes back to the level's input. */
  readonly aim: (booster: BoosterName | null) => void;

  /** Moves on by the milliseconds since the last call, ticks a game in which time passes, and returns what to draw. */
  readonly advance: (ms: number) => ControllerFrame;
  /** Plays what is left to show four times as fast. A paced game keeps its pace while it `isMoving`. */
  readonly hurry: () => void;
  /** Shows another state of the same game at once, as after an undo. `moves` are those that led to it. */
  readonly reset: (state: State, moves?: readonly Move[]) => void;
  /** Changes the options that are given, such as `tileSize` after a resize. */
  readonly configure: (options: Partial<ControllerOptions>) => void;
  /**
   * Calls `listener` with each move, accepted or not, and with no argument after a reset. Returns a function that ends
   * that.
   */
  readonly subscribe: (
    listener: (played?: { readonly move: Move; readonly turn: Turn; readonly before: State }) => void,
  ) => () => void;
}
