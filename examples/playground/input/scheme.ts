import type { Cell, Game, Move, State } from "tilefall";
import type { Sprite } from "tilefall/gestures";
import type { Marks } from "../board/marks.js";

/** The game as a scheme sees it. */
export interface Seat {
  readonly game: Game;
  readonly state: State;
  /** Returns whether the move was accepted. `startFrom` is where the tiles are drawn now, if not at rest. */
  play(move: Move, startFrom?: readonly Sprite[]): boolean;
  /** Lets dragged tiles glide home. */
  putBack(sprites: readonly Sprite[]): void;
}

/** A pointer that went down on `at`, and has gone `dx` and `dy` pixels since. */
export interface Pull {
  readonly at: Cell;
  readonly over: Cell | undefined;
  readonly dx: number;
  readonly dy: number;
  readonly size: number;
}

/** One way of turning the pointer and the keys into moves. */
export interface Scheme {
  /** How to play, by pointer and by keyboard. */
  readonly help: readonly [string, string];
  /** The side of the cursor in cells: 1 unless given, and 0 for no cursor. */
  readonly span?: number;
  /** Buttons for under the board. */
  readonly pad?: readonly HTMLElement[];
  /** A click or a tap, or Enter at the cursor. `other` is the right button or Shift. */
  activate(at: Cell, other: boolean): void;
  /** Says whether the pull is not yet a drag, is one, or has done all that it can. */
  pull?(pull: Pull): "waiting" | "dragging" | "done";
  /** The pointer lets go after a drag. */
  release?(): void;
  /** Returns whether it took the key. `way` is set for the arrow keys, which otherwise move the cursor. */
  key?(key: string, way: Cell | undefined): boolean;
  /** Forgets a selection or a drag. */
  cancel?(): void;
  /** `focus` is the cell under the pointer or the cursor. */
  marks?(focus: Cell | undefined): Marks;
  /** The tiles, while they follow a drag. */
  sprites?(): Sprite[] | undefined;
}
