// From the shapes and the pieces that a level writes to the text that a hand holds.
import type { FullLevel } from "../../api/level.js";
import { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import { cellsOf, linesOf, type RowText } from "../../board/lines.js";
import { charOf, splitRows } from "../../board/rows.js";
import type { TilefallError } from "../../core/errors.js";
import { NONE } from "../../core/none.js";
import { conflict, wrongValue, type FieldPath, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { fits, placeOfSlot, shapeOf } from "./shape.js";

/** Rows without the empty ones, and the empty columns, around their cells. */
function trimmed(rows: readonly string[]): string {
  const filled = rows.filter((row) => /[^.]/.test(row));
  const left = Math.min(...filled.map((row) => row.search(/[^.]/)));
  const right = Math.max(...filled.map((row) => row.search(/\.*$/)));
  const inner = rows.slice(rows.indexOf(filled[0]!), rows.lastIndexOf(filled[filled.length - 1]!) + 1);
  return inner.map((row) => row.slice(left, right)).join("/");
}

const rowsOfMap = (map: RowText, path: FieldPath = []): string[] =>
  splitRows(map, "bad-level", path).map((row) => row.replace(/[^.]/gu, "A"));

/** The level's shapes, each as a piece of the first color. */
export const piecesOfShapes = ({ shapes = NONE }: FullLevel): string[] => shapes.map((map) => trimmed(rowsOfMap(map)));

/** The level's own piece with this number in the game, if it has so many. */
export function givenPiece({ pieces }: FullLevel, number: number): string | undefined {
  return pieces[number] && trimmed(pieces[number].split("/"));
}

/** Whether text is a piece as a hand holds it: a box that its cells reach each side of, in one of the level's colors. */
export function isPiece({ colors }: FullLevel, text: string): boolean {
  const rows = text.split("/");
  const letters = text.replace(/[./]/g, "");
  const isOneColor = new RegExp(`^([A-${charOf(colors - 1)}])\\1*$`).test(letters);
  return isOneColor && rows.every((row) => row.length === rows[0]!.length) && trimmed(rows) === text;
}

/** Spaces are passed over, so where they stand for empty cells the shape would be another. */
function hasBlankCells(map: RowText, rows: readonly string[]): boolean {
  const outlines = linesOf(map)
    .filter(cellsOf)
    .map((line) => line.trimEnd().replace(/\S/gu, "x"));
  return (
    rows.some((row) => row.length !== rows[0]!.length) || (!rows.join().includes(".") && new Set(outlines).size > 1)
  );
}

function flawOfMap(map: RowText, path: FieldPath): string | undefined {
  const rows = rowsOfMap(map, path);
  if (!rows.join().includes("A")) return 'is empty. Write its cells, such as "XX/X."';
  return hasBlankCells(map, rows) ? "has rows that do not line up. Write . in each blank cell" : undefined;
}

/** What is wrong with the level's shapes and pieces. */
export function* mapProblems({ level, layout, cells }: Rules): Generator<Problem> {
  const bare = new Grid(layout.width, layout.height);
  for (const cell of cells) bare.keys[cell] = Key.Empty;
  const places = Array.from({ length: bare.width * bare.height }, (_, slot) => placeOfSlot(bare, slot));
  function* misfit(field: string, index: number, piece: string): Generator<Problem> {
    const shape = shapeOf(piece);
    if (places.some((at) => fits(bare, shape, at))) return;
    const size = `${shape.width}×${shape.height}`;
    yield conflict(
      [field, index],
      `${field}[${index}] is ${size}, and fits nowhere on the board. Change ${field} or board`,
    );
  }

  for (const [index, map] of (level.shapes ?? NONE).entries()) {
    try {
      const flaw = flawOfMap(map, ["shapes", index]);
      if (flaw) yield wrongValue(["shapes", index], `shapes[${index}] ${flaw}`);
      else yield* misfit("shapes", index, trimmed(rowsOfMap(map)));
    } catch (error) {
      yield* (error as TilefallError).details;
    }
  }
  for (const index of level.pieces.keys()) {
    const piece = givenPiece(level, index)!;
    if (isPiece(level, piece)) yield* misfit("pieces", index, piece);
    else yield wrongValue(["pieces", index], `pieces[${index}] must have one of the level's colors, such as "AA/A."`);
  }
}
