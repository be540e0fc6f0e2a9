/// <reference lib="dom" preserve="true" />
import type { Move, Rejection } from "../api/moves.js";
import type { GoalState, State } from "../api/state.js";
import type { ControllerFrame } from "../controller/types.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Tile } from "../core/types.js";

/** What a board is drawn in. */
export type BoardElement = HTMLElement | SVGElement;

/** The texts for a screen reader. Return `""` to say nothing, or `undefined` to say the English text. */
export interface Words {
  /** The name of a tile, or of those that a goal asks for. In the English words, colors have numbers. */
  readonly tile?: (tile: Tile | GoalState) => string | undefined;
  /** What to say after a turn. In a paced game, `events` are all those since the board was last at rest. */
  readonly turn?: (state: State, before: State, events: readonly GameEvent[]) => string | undefined;
  readonly refusal?: (reason: Rejection, move: Move) => string | undefined;
  /** What to say when the level's script asks for a move. */
  readonly scripted?: (move: Move) => string | undefined;
  /** What to say when the keys bring the cursor to a cell, or pick the cell. `tiles` are from bottom to top. */
  readonly cell?: (at: Cell, tiles: readonly Tile[], isSelected: boolean) => string | undefined;
  /** What to say of the pieces of `state.hand` or, with a `slot`, of the one that the keys have chosen. */
  readonly hand?: (pieces: readonly (string | null)[], slot: number | null) => string | undefined;
  /**
   * What to say when the keys bring a piece or a shot to `cells`. `cleared` is `null` if the piece does not fit there.
   */
  readonly landing?: (cells: readonly Cell[], cleared: readonly Cell[] | null) => string | undefined;
}

/** How a controller is joined to a page. */
export interface AttachOptions {
  /**
   * Draws a frame. It is called when the frame or the element's size has changed, so not for a board at rest. Return
   * `true` to be called with the next frame in any case, as while an effect of your own plays. `ms` is the time since
   * the controller was last advanced.
   */
  readonly onFrame: (frame: ControllerFrame, ms: number) => unknown;
  /** Replaces some of the English texts for a screen reader. */
  readonly words?: Words;
  /**
   * Where keys are heard. By default that is the element, while it has the focus. `window` suits a page that is all
   * game.
   */
  readonly keysFrom?: EventTarget;
  /** Where the frame's `view` is in the viewport, together with any tray, if they do not fill the element. */
  readonly bounds?: () => Pick<DOMRectReadOnly, "left" | "top" | "width" | "height">;
  /** Only draws frames, with no input and nothing for a screen reader, as for a rival's well. */
  readonly watchOnly?: boolean;
}

/** A rectangle of the viewport, in CSS pixels. */
export type Box = ReturnType<NonNullable<AttachOptions["bounds"]>>;
