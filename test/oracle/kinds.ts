// The special pieces, as the table in docs/tiles.md gives them.
import { isMovable } from "./board.js";

export const SPECIALS = {
  stripedRow: { family: "line", along: "row", colored: true },
  stripedColumn: { family: "line", along: "col", colored: true },
  rocketRow: { family: "line", along: "row" },
  rocketColumn: { family: "line", along: "col" },
  wrapped: { family: "area", colored: true },
  bomb: { family: "area" },
  fish: { family: "fish", colored: true },
  propeller: { family: "fish" },
  colorBomb: { family: "color" },
  disco: { family: "color", colored: true, inert: true },
};

/** From the weakest. */
export const FAMILIES = ["line", "area", "fish", "color"];

export const familyOf = (piece) => SPECIALS[piece?.kind]?.family;
export const isIndestructible = ({ kind }) => ["stone", "mailbox"].includes(kind);
export const strengthOf = (piece) => FAMILIES.indexOf(familyOf(piece));

/** Whether a square holds a special piece that the player can use. */
export const isSpecial = (square) => isMovable(square) && familyOf(square.piece) !== undefined;

export function specialPiece(id, kind, color, data?) {
  const { colored, inert } = SPECIALS[kind];
  return { id, kind, color: colored ? color : null, inert, data };
}
