// What an input must bring to be played by pointer and keys. Each has a file in inputs/, and a line in inputs/index.ts.
import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { Cell } from "../core/types.js";

/** The game as a gesture sees it. */
export interface Seat {
  readonly game: Game;
  readonly state: State;
  /** Returns whether the move was accepted. `startFrom` is where the tiles are drawn now, if not at rest. */
  play(move: Move, startFrom?: readonly Sprite[]): boolean;
  /** Lets dragged tiles glide home. */
  putBack(sprites: readonly Sprite[]): void;
}

/** A pointer that went down on `at`. It is now at `x` and `y`, having gone `dx` and `dy`, all in pixels. */
export interface Pull {
  readonly at: Cell;
  readonly over: Cell | undefined;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly tileSize: number;
}

/** One way of turning the pointer and the keys into moves. */
export interface Gesture {
  /** The side of the cursor in cells: 1 unless given, and 0 for no cursor. */
  readonly span?: number;
  /** A click or a tap, or Enter at the cursor. `secondary` is the right button or Shift. */
  click(at: Cell, secondary: boolean): void;
  /** Offered the cell of a plain click first. Returns whether it fired a special piece there. */
  fire?(at: Cell): boolean;
  /** Says whether the pull is not yet a drag, is one, or has done all that it can. */
  pull?(pull: Pull): "waiting" | "dragging" | "done";
  /** The pointer lets go after a drag. */
  release?(): void;
  /** Returns whether it took the key. `way` is set for the arrow keys, which otherwise move the cursor. */
  key?(key: string, way: Cell | undefined): boolean;
  /** Forgets a selection or a drag. */
  cancel?(): void;
  selected?(): Cell[];
  /** The move to preview. `focus` is the cell under the pointer or the cursor. */
  intended?(focus: Cell | undefined): Move | undefined;
  /** The whole board, while tiles follow a drag. */
  sprites?(): Sprite[] | undefined;
}
