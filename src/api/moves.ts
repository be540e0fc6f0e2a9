import type { Cell, Direction, Json, Open } from "../core/types.js";

/** The built-in boosters. A mechanic may bring more. */
export type BoosterName = Open<"hammer" | "freeSwap" | "shuffle" | "extraMoves" | "defuse">;

/** The fields of each type of {@link Move}. */
export interface MoveFields {
  swap: { from: Cell; to: Cell };
  tap: { at: Cell };
  /** Positive `by` is right or down. */
  shift: { axis: "row" | "column"; index: number; by: number };
  /** `at` is the top-left cell of a 2×2. */
  rotate: { at: Cell; direction: Direction };
  /** Releases the piece, after `turns` quarter turns clockwise and a steer to `col`. */
  drop: { col?: number; turns?: number };
  /** Each cell is a neighbor of the one before. The last may return to an earlier one, which makes a loop. */
  link: { cells: readonly Cell[] };
  /** The piece in the first cell is carried through the others. */
  path: { cells: readonly Cell[] };
  /** Puts the piece `state.hand[slot]` on the board. `at` is the top-left cell of the rectangle around the piece. */
  place: { slot: number; at: Cell };
  /**
   * The direction in which the loaded bubble flies, as whole numbers within ±10,000. `dy` must be negative, which is
   * up, and `dx` at most 12 times as large as `dy`, signs aside.
   */
  shoot: { dx: number; dy: number };
  /** A move of an input that a mechanic brings. */
  input: { cells: readonly Cell[]; data?: Json };
  steer: { by: -1 | 1 };
  /** `"half"` turns the piece over in the cells that it has. */
  spin: { direction: Direction | "half" };
  /** The soft drop: moves the piece down a row, and passes no time. */
  lower: object;
  /** Advances the clock by `count` sixtieths of a second: 1 unless given, and at most 3,600. */
  tick: { count?: number };
  /** Brings the next row now, where rows rise with time. */
  raise: object;
  booster: { name: BoosterName; at?: Cell; to?: Cell };
  /** A mechanic's own move. */
  custom: { name: string; data?: Json };
  resign: object;
}

/**
 * What a player does, narrowed by its `type`. These are the board moves, which count as moves played: `swap`, `tap`,
 * `shift`, `rotate`, `drop`, `link`, `path`, `place`, `shoot` and `input`.
 */
export type Move<Type extends keyof MoveFields = keyof MoveFields> = {
  [T in Type]: { readonly type: T } & Readonly<MoveFields[T]>;
}[Type];

/** The built-in boosters that need cells. */
export type AimedBooster = "hammer" | "freeSwap";

/**
 * A {@link Move} as a call takes it: a booster that is written by its name must have its cells. `Move` itself cannot ask
 * for that, since it takes any string for a name.
 *
 * @typeParam Name - It is inferred. For any other move, or a name in a variable, it is all of {@link AimedBooster}.
 */
export type MoveToPlay<Name extends AimedBooster> =
  | Move<Exclude<keyof MoveFields, "booster">>
  | (Move<"booster"> & { readonly name: Open<Name> } & (AimedBooster extends Name
        ? unknown
        : Readonly<Record<Name extends "hammer" ? "at" : "at" | "to", Cell>>));

/** Why `play` refused a move, in the order in which it tests them. */
export type Rejection = Open<
  | "game-over"
  | "bad-move"
  | "scripted"
  | "busy"
  | "none-left"
  | "off-board"
  | "not-adjacent"
  | "blocked"
  | "no-match"
  | "too-large"
>;

/** The most that one `tick` move advances the clock: a minute. */
export const MAX_TICKS = 3600;

/** How many ticks a move lets pass. */
export const ticksIn = (move: Move): number => (move.type === "tick" ? (move.count ?? 1) : 0);

/** The most cells that one move names. */
export const MAX_CELLS = 1000;
