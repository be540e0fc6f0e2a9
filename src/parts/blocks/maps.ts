// From the shapes and the pieces that a level writes to the text that a hand holds.
import type { FullLevel } from "../../api/level.js";
import { Grid } from "../../board/grid.js";
import { Key } from "../../board/keys.js";
import { withoutSeparators, linesOf, type RowText } from "../../board/text-lines.js";
import { splitRows } from "../../board/rows.js";
import type { TilefallError } from "../../core/errors.js";
import { formatPath } from "../../core/json.js";
import { NONE } from "../../core/none.js";
import { conflict, wrongValue, type FieldPath, type Problem } from "../../core/problems.js";
import type { Rules } from "../../kernel/contracts/rules.js";
import { colorOfPiece } from "../pieces/hand.js";
import { fits, placeOfSlot, parseShape } from "./shape.js";

/** Rows without the empty ones, and the empty columns, around their cells. */
function trimmed(rows: readonly string[]): string {
  const filled = rows.filter((row) => /[^.]/.test(row));
  const left = Math.min(...filled.map((row) => row.search(/[^.]/)));
  const right = Math.max(...filled.map((row) => row.search(/[^.]\.*$/)));
  const inner = rows.slice(rows.indexOf(filled[0]!), rows.lastIndexOf(filled.pop()!) + 1);
  return inner.map((row) => row.slice(left, right + 1)).join("/");
}

/** One cell of a map. An accent, or the selector that follows many an emoji, is no cell of its own. */
const SIGN = /[^.\s]\p{M}*/gu;

const rowsOfMap = (map: RowText, path: FieldPath = []): string[] =>
  splitRows(map, "bad-level", path).map((row) => row.replace(SIGN, "A"));

/** The level's shapes, each as a piece of the first color. */
export const piecesOfShapes = ({ shapes = NONE }: FullLevel): string[] => shapes.map((map) => trimmed(rowsOfMap(map)));

/** The level's own piece with this number in the game, if it has so many. */
export function givenPiece({ pieces }: FullLevel, number: number): string | undefined {
  return pieces[number] && trimmed(pieces[number].split("/"));
}

const isRagged = (rows: readonly string[]): boolean => rows.some((row) => row.length !== rows[0]!.length);

/** Whether text is a piece as a hand holds it: a box that its cells reach each side of, in one of the level's colors. */
export function isPiece({ colors }: FullLevel, text: string): boolean {
  const rows = text.split("/");
  const isOneColor = /^([A-Z])\1*$/.test(text.replace(/[./]/g, "")) && colorOfPiece(text) < colors;
  return isOneColor && !isRagged(rows) && trimmed(rows) === text;
}

/** Whether a map seems to use spaces for empty cells. Spaces are skipped, so that would give another shape. */
function hasBlankCells(map: RowText): boolean {
  const lines = linesOf(map).filter(withoutSeparators);
  const outlines = new Set(lines.map((line) => line.trimEnd().replace(SIGN, "x")));
  return !lines.join().includes(".") && outlines.size > 1;
}

/** What is wrong with the level's shapes and pieces. */
export function* mapProblems({ level, layout, cells }: Rules): Generator<Problem> {
  const bare = new Grid(layout.width, layout.height);
  for (const cell of cells) bare.keys[cell] = Key.Empty;
  const places = Array.from({ length: bare.width * bare.height }, (_, slot) => placeOfSlot(bare, slot));
  function* misfit(path: FieldPath, piece: string): Generator<Problem> {
    const shape = parseShape(piece);
    if (places.some((at) => fits(bare, shape, at))) return;
    const size = `${shape.width}×${shape.height}`;
    yield conflict(path, `${formatPath(path)} is ${size}, and fits nowhere on the board. Change ${path[0]} or board`);
  }
  const flawAt = (path: FieldPath, flaw: string): Problem => wrongValue(path, `${formatPath(path)} ${flaw}`);

  for (const [index, map] of (level.shapes ?? NONE).entries()) {
    const path = ["shapes", index];
    try {
      const rows = rowsOfMap(map, path);
      const piece = trimmed(rows);
      if (!piece) yield flawAt(path, 'is empty. Write its cells, such as "XX/X."');
      else if (isRagged(rows) || hasBlankCells(map))
        yield flawAt(path, "has rows that do not line up. Write . in each blank cell");
      else yield* misfit(path, piece);
    } catch (error) {
      yield* (error as TilefallError).details;
    }
  }
  for (const index of level.pieces.keys()) {
    const [path, piece] = [["pieces", index], givenPiece(level, index)!];
    if (isPiece(level, piece)) yield* misfit(path, piece);
    else yield flawAt(path, `must have one of the level's colors, such as "AA/A."`);
  }
}
