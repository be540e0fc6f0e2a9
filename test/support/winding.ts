// Levels whose pieces have a long way to fall.
import { drawRows, range } from "./chance.js";
import { at } from "./words.js";

const square = (side, fields) => ({ preset: "matchThree", board: { width: side, height: side }, ...fields });

/** One stream that runs to and fro through every row. */
export const snake = (side) =>
  square(side, {
    gravity: drawRows(side, side, (col, row) => (row % 2 ? (col === 0 ? "v" : "<") : col === side - 1 ? "v" : ">")),
  });

/** Streams that turn at every cell. */
export const stairs = (side) => square(side, { gravity: drawRows(side, side, (col, row) => "v>"[(col + row) % 2]) });

/** Every column runs into the bottom row. */
export const comb = (side) =>
  square(side, { gravity: drawRows(side, side, (_, row) => (row === side - 1 ? ">" : "v")) });

/** Every column leads through a portal into the next. */
export const portalChain = (side) =>
  square(side, { portals: range(side - 1).map((col) => ({ from: at(col, side - 1), to: at(col + 1, 0) })) });
