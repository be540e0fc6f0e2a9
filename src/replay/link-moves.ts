import type { Move } from "../api/moves.js";
import { sameJson } from "../core/json.js";
import { readAnyMove } from "./any-move.js";
import { MAX_NUMBER, type Reader, type Writer } from "./bytes.js";
import { packCells, unpackCells } from "./link-cells.js";

/** Makes a move from as many numbers as it has parameters. */
type MoveForm = (...numbers: number[]) => Move;

const swapBy =
  (right: number, down: number): MoveForm =>
  (col, row) => ({ type: "swap", from: { col, row }, to: { col: col + right, row: row + down } });

const placeFrom =
  (slot: number): MoveForm =>
  (col, row) => ({ type: "place", slot, at: { col, row } });

/** The sum of the sizes of `dx` and `dy` in a shot that the library aims. For such a shot a link stores only `dx`. */
const USUAL_AIM = 10_000;

/** A link holds a move as its place in this list and its numbers. Links last, so forms are only ever appended. */
const FORMS: readonly MoveForm[] = [
  swapBy(1, 0),
  swapBy(0, 1),
  swapBy(-1, 0),
  swapBy(0, -1),
  (col, row) => ({ type: "tap", at: { col, row } }),
  (index, by) => ({ type: "shift", axis: "row", index, by }),
  (index, by) => ({ type: "shift", axis: "column", index, by }),
  (index, back) => ({ type: "shift", axis: "row", index, by: 0 - back }),
  (index, back) => ({ type: "shift", axis: "column", index, by: 0 - back }),
  (col, row) => ({ type: "rotate", at: { col, row }, direction: "cw" }),
  (col, row) => ({ type: "rotate", at: { col, row }, direction: "ccw" }),
  () => ({ type: "drop" }),
  (col) => ({ type: "drop", col }),
  (turns) => ({ type: "drop", turns }),
  (col, turns) => ({ type: "drop", col, turns }),
  () => ({ type: "steer", by: -1 }),
  () => ({ type: "steer", by: 1 }),
  () => ({ type: "spin", direction: "cw" }),
  () => ({ type: "spin", direction: "ccw" }),
  () => ({ type: "tick" }),
  // Only read: formats 1 and 2 wrote a tick's count in this form.
  (count) => ({ type: "tick", count }),
  () => ({ type: "resign" }),
  // The other neighbors of a hex.
  swapBy(1, 1),
  swapBy(-1, 1),
  swapBy(-1, -1),
  swapBy(1, -1),
  () => ({ type: "raise" }),
  () => ({ type: "lower" }),
  () => ({ type: "spin", direction: "half" }),
  placeFrom(0),
  placeFrom(1),
  placeFrom(2),
  (dx, up) => ({ type: "shoot", dx, dy: 0 - up }),
  (left, up) => ({ type: "shoot", dx: 0 - left, dy: 0 - up }),
  (dx) => ({ type: "shoot", dx, dy: dx - USUAL_AIM }),
  (left) => ({ type: "shoot", dx: 0 - left, dy: left - USUAL_AIM }),
];

/**
 * A paced game has a tick before nearly every move, so each count has a code of its own. Counts up to 60 take one byte,
 * with codes between `FORMS` and those of link-cells.ts. Higher counts take two, with codes above 128.
 */
const SHORT_WAITS = { base: 61, most: 60 };
const LONG_WAITS = 128;

const codeOfWait = (count: number): number => count + (count <= SHORT_WAITS.most ? SHORT_WAITS.base : LONG_WAITS);

function waitOf(code: number): Move | undefined {
  const count = code - (code > LONG_WAITS ? LONG_WAITS : SHORT_WAITS.base);
  return count > 0 && codeOfWait(count) === code ? { type: "tick", count } : undefined;
}

/** Marks a move that fits no form, and follows as JSON. */
const AS_JSON = 127;

export function packMove(writer: Writer, move: Move): void {
  if ("cells" in move && packCells(writer, move)) return;
  if (move.type === "tick" && move.count !== undefined) {
    writer.number(codeOfWait(move.count));
    return;
  }
  const numbers = numbersOf(move);
  const fits = numbers.every((number) => number >= 0 && number <= MAX_NUMBER);
  const code = fits
    ? FORMS.findIndex((form) => form.length === numbers.length && sameJson(form(...numbers), move))
    : -1;
  writer.number(code < 0 ? AS_JSON : code);
  if (code < 0) writer.string(JSON.stringify(move));
  else for (const number of numbers) writer.number(number);
}

export function unpackMove(reader: Reader): Move {
  const code = reader.number();
  const form = FORMS[code];
  const move = readAnyMove(
    code === AS_JSON
      ? JSON.parse(reader.string())
      : (form?.(...Array.from({ length: form.length }, () => reader.number())) ??
          waitOf(code) ??
          unpackCells(reader, code)),
  );
  if (!move) throw new RangeError("it holds a move that this release does not know");
  return move;
}

function numbersOf(move: Move): number[] {
  switch (move.type) {
    case "swap":
      return [move.from.col, move.from.row];
    case "tap":
    case "rotate":
    case "place":
      return [move.at.col, move.at.row];
    case "shift":
      return [move.index, Math.abs(move.by)];
    case "shoot":
      return Math.abs(move.dx) - move.dy === USUAL_AIM ? [Math.abs(move.dx)] : [Math.abs(move.dx), -move.dy];
    case "drop":
      return [move.col, move.turns].filter((number) => number !== undefined);
    default:
      return [];
  }
}
