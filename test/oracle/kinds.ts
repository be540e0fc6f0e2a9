// The kinds of tile, as docs/tiles.md gives them.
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
export const isIndestructible = ({ kind }) => ["stone", "mailbox", "generator"].includes(kind);
export const strengthOf = (piece) => FAMILIES.indexOf(familyOf(piece));

/** Whether a square holds a special piece that the player can use. */
export const isSpecial = (square) => isMovable(square) && familyOf(square.piece) !== undefined;

export function specialPiece(id, kind, color, data?) {
  const { colored, inert } = SPECIALS[kind];
  return { id, kind, color: colored ? color : null, inert, data };
}

const LAYERS = { lock: "cover", jelly: "floor", jam: "floor", buried: "ground" };
export const layerOf = ({ kind }) => LAYERS[kind] ?? (["exit", "spawner", "belt"].includes(kind) ? "fixture" : "piece");

const DEFAULTS = {
  chocolate: { hits: 1, fixed: true },
  icing: { hits: 1, fixed: true },
  crate: { hits: 1 },
  lock: { hits: 1 },
  jelly: { hits: 1 },
  countdown: { data: { moves: 10 } },
};

export const isColored = ({ kind }) => ["plain", "countdown", "virus", "chainBlock"].includes(kind);

/** The tile that a legend's entry makes of an `old` one, which keeps its id and, if it can, its color. */
export function tileOf(spec, old) {
  if (familyOf(spec)) return specialPiece(old.id, spec.kind, spec.color ?? old.color, spec.data);
  if (spec.kind === old.kind) return { ...old, ...spec };
  return { id: old.id, color: isColored(spec) ? old.color : null, ...DEFAULTS[spec.kind], ...spec };
}
