import type { Cell, Json } from "../core/types.js";
import type { Context } from "./context.js";
import type { Hook } from "./hook.js";
import type { Rejection } from "./moves.js";

/** The part of a {@link Context} that only reads, and sees only what a state holds. */
export type View<State = Json> = Readonly<
  Pick<Context<State>, "level" | "goals" | "movesPlayed" | "movesLeft" | "totalScore" | "state"> &
    Pick<Context, "cells" | "neighbors" | "canPass" | "above" | "area" | "line"> &
    Pick<Context, "cellsByColor" | "cellsOf" | "tileAt" | "kindOf" | "isLike" | "isMovable">
>;

/** What a player chose, in a move of type `input`. */
export interface Choice {
  /** The cells that it is about. Front-ends mark them, and find the move by them. */
  readonly cells: readonly Cell[];
  /** Anything else that the move needs, such as a direction. Two moves with the same cells differ by it. */
  readonly data?: Json;
}

/**
 * A way to make board moves, for a level's `input`. Give it `make` or `match`.
 *
 * @example
 * ```ts
 * const crush: CustomInput = {
 *   moves: (view) => view.cells().map((at) => ({ cells: [at] })),
 *   make: (context, { cells }) => context.hit(cells),
 * };
 * ```
 */
export interface CustomInput<State = Json> {
  /** The moves on offer, each once. Those that `check`, `mustMatch` or a veto refuses are then left out. */
  readonly moves: Hook<[view: View<State>], readonly Choice[]>;
  /**
   * Returns why a move is refused, or `undefined` to allow it. `choice` is whatever the player sent, and need not be
   * among `moves`. Without `check`, only the moves that `moves` lists are allowed.
   */
  readonly check?: Hook<[view: View<State>, choice: Choice], Rejection | undefined>;
  /** Makes the move. What it changes then falls and cascades. */
  readonly make?: Hook<[context: Context<State>, choice: Choice]>;
  /** The cells that the move clears as one match, or none if it matches nothing. In such a game nothing cascades. */
  readonly match?: Hook<[view: View<State>, choice: Choice], readonly Cell[]>;
  /** Set it if its moves, or the hooks after them, add pieces. An empty board then does not end the game as cleared. */
  readonly addsPieces?: boolean;
}

/** Matches of your own shapes, beside those of the level's `match`. */
export interface CustomMatch<State = Json> {
  /** Every set of cells that can match. It is asked once, before any deal. Sets that leave the board are passed over. */
  readonly patterns: Hook<[view: View<State>], readonly (readonly Cell[])[]>;
  /** Whether the colors in a pattern's cells make a match. A wild tile is `null`. By default all must be the same. */
  readonly fits?: (colors: readonly (number | null)[]) => boolean;
}

/** A goal that is not about clearing tiles. A level asks for it as `{ name, count }`. */
export interface CustomGoal<State = Json> {
  /** How much of its `count` is reached: a whole number. It is asked at the start and after every turn. */
  readonly progress: Hook<[view: View<State>], number>;
}
