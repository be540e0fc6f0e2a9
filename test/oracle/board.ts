// The rules of a bare board, written as plainly as they can be and with no code of the kernel's.
// A board here is rows of squares: { col, row, hole, locked, piece }. Functions change it in place.
import { isHole, tileAt } from "tilefall";
import { range } from "../support/chance.js";
import { at } from "../support/words.js";

export const readBoard = (board) =>
  range(board.height).map((row) =>
    range(board.width).map((col) => ({
      col,
      row,
      hole: isHole(board, at(col, row)),
      locked: tileAt(board, at(col, row), "cover") !== undefined,
      piece: tileAt(board, at(col, row)),
    })),
  );

export const copy = (rows) => rows.map((row) => row.map((square) => ({ ...square })));

/** Everything that the oracle knows of a board, as text that makes a readable diff. */
export const picture = (rows) =>
  rows
    .map((row) => row.map(({ hole, locked, piece }) => (hole ? "#" : nameOf(piece) + (locked ? "!" : ""))).join(" "))
    .join("\n");

const nameOf = (piece) => (piece ? `${piece.color ?? "*"}:${piece.id}` : ".");

export const columnsOf = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
export const cellOf = ({ col, row }) => at(col, row);
export const isPinned = (square) => square.locked || square.piece?.fixed === true;
export const isMovable = (square) => square.piece !== undefined && !isPinned(square);
export const isEmpty = (square) => !square.hole && !square.piece;

const colorOf = (square) => square?.piece?.color ?? null;
const inReadingOrder = (a, b) => a.row - b.row || a.col - b.col;

export function flood(rows, { col, row }) {
  const color = colorOf(rows[row][col]);
  const group = new Set(color === null ? [] : [rows[row][col]]);
  for (const { col: c, row: r } of group) {
    for (const next of [rows[r - 1]?.[c], rows[r + 1]?.[c], rows[r][c - 1], rows[r][c + 1]]) {
      if (colorOf(next) === color) group.add(next);
    }
  }
  return [...group].sort(inReadingOrder);
}

function runsOf(line) {
  const runs = [];
  line.forEach((square, index) => {
    if (colorOf(square) === null) return;
    if (colorOf(square) === colorOf(line[index - 1])) runs.at(-1).push(square);
    else runs.push([square]);
  });
  return runs;
}

function groupsOf(rows) {
  const groups = [];
  const seen = new Set();
  for (const square of rows.flat()) {
    if (seen.has(square)) continue;
    groups.push(flood(rows, square));
    for (const member of groups.at(-1)) seen.add(member);
  }
  return groups;
}

const blockAt = (rows, { col, row }, side) =>
  rows.slice(row, row + side).flatMap((line) => line.slice(col, col + side));

/** Rows from the top, columns from the left, then groups and squares in the reading order of their first cells. */
export function matches(rows, { line, group, square }) {
  const found = [];
  const add = (shape, lists, least) => {
    const long = lists.filter((squares) => squares.length >= least);
    for (const squares of long) found.push({ shape, color: colorOf(squares[0]), cells: squares.map(cellOf) });
  };
  const isOneColor = (block) => block.every((each) => colorOf(each) !== null && colorOf(each) === colorOf(block[0]));
  if (line) add("line", rows.flatMap(runsOf), line);
  if (line) add("line", columnsOf(rows).flatMap(runsOf), line);
  if (group) add("group", groupsOf(rows), group);
  if (square)
    add(
      "square",
      rows
        .flat()
        .map((corner) => blockAt(rows, corner, square))
        .filter(isOneColor),
      square * square,
    );
  return found;
}

function carry(from, to) {
  to.piece = from.piece;
  from.piece = undefined;
}

/** Lets each piece fall one cell at a time, until none can. */
export function fall(rows, throughHoles) {
  for (const column of columnsOf(rows)) {
    const track = throughHoles ? column.filter(({ hole }) => !hole) : column;
    const canFall = (square, index) => isMovable(square) && index + 1 < track.length && isEmpty(track[index + 1]);
    for (let index; (index = track.findIndex(canFall)) >= 0;) carry(track[index], track[index + 1]);
  }
}

/** Moves each column one place left at a time, into an empty column with the same holes. */
export function compress(rows) {
  const columns = columnsOf(rows);
  const canClose = (column, col) =>
    col > 0 &&
    column.some(({ piece }) => piece) &&
    column.every(
      (square, row) => !isPinned(square) && !rows[row][col - 1].piece && square.hole === rows[row][col - 1].hole,
    );
  for (let col; (col = columns.findIndex(canClose)) >= 0;) {
    columns[col].forEach((square, row) => carry(square, rows[row][col - 1]));
  }
}

/** Passes each piece of a ring of squares `by` places on. */
export function turn(ring, by) {
  const pieces = ring.map(({ piece }) => piece);
  pieces.forEach((piece, index) => (ring[(((index + by) % ring.length) + ring.length) % ring.length].piece = piece));
}

export const lineOf = (rows, axis, index) =>
  (axis === "row" ? rows[index] : rows.map((row) => row[index])).filter(({ hole }) => !hole);

/** Clockwise from the top left. */
export const quadOf = (rows, { col, row }) => [
  rows[row][col],
  rows[row][col + 1],
  rows[row + 1][col + 1],
  rows[row + 1][col],
];
