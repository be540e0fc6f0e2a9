// From whatever a caller passed to a clean move. Each input and side move reads its own, with the helpers here.
import type { Move } from "../../api/moves.js";
import type { Cell, Direction } from "../../core/types.js";
import type { Unread } from "../contracts/input.js";
import type { Rules } from "../contracts/rules.js";

export const isInteger = Number.isInteger as (value: unknown) => value is number;
export const isName = (value: unknown): value is string => typeof value === "string" && value.length <= 100;
export const isDirection = (value: unknown): value is Direction => value === "cw" || value === "ccw";

// Adding 0 turns -0 into 0.
export function readCell(value: unknown): Cell | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const { col, row } = value as Partial<Cell>;
  return isInteger(col) && isInteger(row) ? { col: col + 0, row: row + 0 } : undefined;
}

/** What `read` makes of a value. It never throws, not even for a getter that does. */
export function readSafely(value: unknown, read: (value: Unread) => Move | undefined): Move | undefined {
  try {
    return typeof value === "object" && value !== null ? read(value as Unread) : undefined;
  } catch {
    return undefined;
  }
}

/** A copy, with no other fields, of a well-formed move of a type that the game has. */
export function readMove({ input, sideMoves }: Rules, value: unknown): Move | undefined {
  return readSafely(value, (unread) => input.read(unread) ?? sideMoves.get(unread.type as string)?.read(unread));
}
