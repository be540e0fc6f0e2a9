/// <reference lib="dom" preserve="true" />
import type { Move, Rejection } from "../api/moves.js";
import type { GoalState, State } from "../api/state.js";
import type { ControllerFrame } from "../controller/types.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Tile } from "../core/types.js";

/** What a board is drawn in. */
export type BoardElement = HTMLElement | SVGElement;

/** What a screen reader is told. An empty text says nothing, and `undefined` leaves it to the English words. */
export interface Words {
  /** The name of a tile, or of those that a goal asks for. In the English words, colors have numbers. */
  readonly tile?: (tile: Tile | GoalState) => string | undefined;
  /** A turn is over. In a paced game, that is all since the board was last at rest. */
  readonly turn?: (state: State, before: State, events: readonly GameEvent[]) => string | undefined;
  readonly refusal?: (reason: Rejection, move: Move) => string | undefined;
  /** The level's script asks for this move next. */
  readonly scripted?: (move: Move) => string | undefined;
  /** The keys have brought the cursor to a cell, or have picked it. `tiles` are from bottom to top. */
  readonly cell?: (at: Cell, tiles: readonly Tile[], isSelected: boolean) => string | undefined;
  /** The pieces of `state.hand` or, with a `slot`, the one that the keys have chosen. */
  readonly hand?: (pieces: readonly (string | null)[], slot: number | null) => string | undefined;
  /** The keys have brought a piece or a shot to these cells. It would clear `cleared`, which is `null` if it does not fit. */
  readonly landing?: (cells: readonly Cell[], cleared: readonly Cell[] | null) => string | undefined;
}

/** How a controller is joined to a page. */
export interface AttachOptions {
  /**
   * Draws a frame. It is called when the frame or the element's size has changed, so not for a board at rest. Return
   * `true` to be called with the next frame in any case, as while an effect of your own plays. `ms` is the frame's time.
   */
  readonly onFrame: (frame: ControllerFrame, ms: number) => unknown;
  /** Takes the place of some of the English words. */
  readonly words?: Words;
  /** Where keys are heard: the element, while it has the focus, unless given. `window` suits a page that is all game. */
  readonly keysFrom?: EventTarget;
  /** Where the frame's `view` is in the viewport, together with any tray, if they do not fill the element. */
  readonly bounds?: () => Pick<DOMRectReadOnly, "left" | "top" | "width" | "height">;
  /** Only the frames, with no input and no words, as for a rival's well. */
  readonly watchOnly?: boolean;
}

/** A rectangle of the viewport, in CSS pixels. */
export type Box = ReturnType<NonNullable<AttachOptions["bounds"]>>;
