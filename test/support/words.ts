// Short words for cells, moves and events, so that a test reads like its rule.
import { formatBoard } from "tilefall";
import { expect } from "vitest";

export const at = (col, row) => ({ col, row });

/** Cells from pairs of digits, column first: `cells("00 21")`. */
export const cells = (text) => text.split(" ").map(([col, row]) => at(Number(col), Number(row)));

/** A board on one line, as `parseBoard` reads it. */
export const show = (board) => formatBoard(board).replaceAll("\n", "/");

export const swapOf = (from, to) => ({ type: "swap", from, to });
export const tap = (col, row) => ({ type: "tap", at: at(col, row) });
export const shift = (axis, index, by) => ({ type: "shift", axis, index, by });
export const rotate = (col, row, direction) => ({ type: "rotate", at: at(col, row), direction });
export const drop = (col, turns = 0) => ({ type: "drop", col, turns });
export const place = (slot, col, row) => ({ type: "place", slot, at: at(col, row) });
export const shoot = (dx, dy) => ({ type: "shoot", dx, dy });
export const tick = (count) => ({ type: "tick", count });
export const booster = (name, where = {}) => ({ type: "booster", name, ...where });
export const hammer = (col, row) => booster("hammer", { at: at(col, row) });
export const resign = { type: "resign" };

/** The events of one type, in one wave if that is given. */
export const eventsOf = ({ events }, type, wave?) =>
  events.filter((event) => event.type === type && (wave === undefined || event.wave === wave));

export const pointsOf = (turn, wave?) => eventsOf(turn, "scored", wave).map(({ points }) => points);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Matches an error by its code and its message. */
export const thrown = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });

/** What a call throws. */
export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}

export function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
