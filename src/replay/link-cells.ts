// The moves that hold a list of cells, as links store them.
import { MAX_CELLS, type Move } from "../api/moves.js";
import type { Cell } from "../core/types.js";
import { MAX_NUMBER, type Reader, type Writer } from "./bytes.js";

/**
 * The first four steps cross an edge, and take two bits each. A trail that also crosses corners takes three bits a
 * step.
 */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;
/** Steps are packed into numbers of this many bits, under a 1 that marks their end. The last number is never full. */
const STEP_BITS = 27;

/** These codes count down from 127, which leaves the list in link-moves.ts room to grow from 0. */
const TRAILS = [
  { code: 126, type: "link", bits: 2 },
  { code: 125, type: "link", bits: 3 },
  { code: 124, type: "path", bits: 2 },
  { code: 123, type: "path", bits: 3 },
];
const INPUT_MOVE_CODE = 122;

const fits = ({ col, row }: Cell): boolean => [col, row].every((number) => number >= 0 && number <= MAX_NUMBER);
const readCell = (reader: Reader): Cell => ({ col: reader.number(), row: reader.number() });

function packTrail(writer: Writer, { type, cells }: Move<"link" | "path">): boolean {
  const first = cells[0]!;
  const steps = cells.slice(1).map(({ col, row }, place) => {
    const from = cells[place]!;
    return STEPS.findIndex(([right, down]) => from.col + right === col && from.row + down === row);
  });
  const form = TRAILS.find((each) => each.type === type && steps.every((step) => step >> each.bits === 0));
  if (!form || !fits(first)) return false;
  for (const number of [form.code, first.col, first.row]) writer.number(number);
  const room = Math.floor(STEP_BITS / form.bits);
  for (let done = 0; done <= steps.length; done += room) {
    writer.number(steps.slice(done, done + room).reduceRight((packed, step) => (packed << form.bits) | step, 1));
  }
  return true;
}

function unpackTrail(reader: Reader, bits: number): Cell[] {
  let at = readCell(reader);
  const cells = [at];
  for (let full = 1; cells.length === full && full <= MAX_CELLS; full += Math.floor(STEP_BITS / bits)) {
    for (let packed = reader.number(); packed > 1; packed >>= bits) {
      const [right, down] = STEPS[packed & ((1 << bits) - 1)]!;
      cells.push((at = { col: at.col + right, row: at.row + down }));
    }
  }
  return cells;
}

/** Writes a move and returns true. If a cell does not fit this form, it writes nothing and returns false. */
export function packCells(writer: Writer, move: Move<"link" | "path" | "input">): boolean {
  if (move.type !== "input") return packTrail(writer, move);
  const { cells, data } = move;
  if (!cells.every(fits)) return false;
  for (const number of [INPUT_MOVE_CODE, cells.length, ...cells.flatMap(({ col, row }) => [col, row])])
    writer.number(number);
  writer.string(data === undefined ? "" : JSON.stringify(data));
  return true;
}

/** The move that follows a code, if the code is one of this file's. The move is still to be checked. */
export function unpackCells(reader: Reader, code: number): unknown {
  const form = TRAILS.find((each) => each.code === code);
  if (form) return { type: form.type, cells: unpackTrail(reader, form.bits) };
  const length = code === INPUT_MOVE_CODE ? reader.number() : Infinity;
  if (length > MAX_CELLS) return undefined;
  const cells = Array.from({ length }, () => readCell(reader));
  const data = reader.string();
  return { type: "input", cells, ...(data !== "" && { data: JSON.parse(data) as unknown }) };
}
