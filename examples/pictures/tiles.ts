// Every built-in kind of tile: the special pieces, then the other pieces, then what lies under and over them.
import { spriteOf } from "../playground/art/sprites.js";
import { builtInKinds, isSpecial, specimenOf } from "../playground/editor/model/kinds.js";
import { figure, showSheet } from "./sheet.js";

const level = { preset: "saga" };

const rankOf = (kind: string): number =>
  specimenOf(level, kind).layer !== "piece" ? 2 : isSpecial(level, kind) ? 0 : 1;

const kinds = ["plain", ...builtInKinds().toSorted((a, b) => rankOf(a) - rankOf(b))];

const figures = kinds.map((kind, index) => {
  const { tile } = specimenOf(level, kind);
  const color = tile.color === null ? null : index % 6;
  return figure(spriteOf({ ...tile, color }, "gem", 84), kind);
});

showSheet("tiles", [figures]);
