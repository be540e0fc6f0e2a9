// The rules of a bare board, written as plainly as they can be and with no code of the kernel's.
// A board here is rows of squares: { col, row, hole, ground, fixture, floor, piece, cover }. Functions change it in place.
import { isHole, tileAt } from "tilefall";
import { range } from "../support/chance.js";
import { at } from "../support/words.js";
import { neighborsOf, slantsOf, terrainAt } from "./terrain.js";

export { neighborsOf };

export const LAYERS = ["ground", "fixture", "floor", "piece", "cover"];

export const readBoard = (board) =>
  range(board.height).map((row) =>
    range(board.width).map((col) => ({
      col,
      row,
      hole: isHole(board, at(col, row)),
      ...terrainAt(board, at(col, row)),
      ...Object.fromEntries(LAYERS.map((layer) => [layer, tileAt(board, at(col, row), layer)])),
    })),
  );

export const copy = (rows) => rows.map((row) => row.map((square) => ({ ...square })));

/** Everything that the oracle knows of a board, as text that makes a readable diff. */
export const picture = (rows) => rows.map((row) => row.map(describe).join(" ")).join("\n");

function describe(square) {
  const tiles = LAYERS.map((layer) => square[layer]).filter(Boolean);
  return square.hole ? "#" : tiles.map(nameOf).join("+") || ".";
}

/** A tile but for its id, with the part of its data that play changes. */
export function lookOf({ kind, color, hits, inert, data }) {
  const note = data?.moves ?? data?.made ?? data?.bond;
  const marks = [hits > 1 && `×${hits}`, inert && "~", note !== undefined && `(${note})`].filter(Boolean);
  return [color ?? "*", kind === "plain" ? "" : kind, ...marks].join("");
}

const nameOf = (tile) => `${lookOf(tile)}:${tile.id}`;

export const columnsOf = (rows) => rows[0].map((_, col) => rows.map((row) => row[col]));
export const cellOf = ({ col, row }) => at(col, row);
export const isPinned = (square) => square.cover !== undefined || square.piece?.fixed === true;
export const isMovable = (square) => square.piece !== undefined && !isPinned(square);
export const isEmpty = (square) => !square.hole && !square.piece;

export const squareAt = (rows, { col, row }) => rows[row][col];
export const openSquares = (rows) => rows.flat().filter(({ hole }) => !hole);

/** The color by which a square's piece joins matches, or null. */
export const colorOf = (square) => (square?.piece && !square.piece.inert ? square.piece.color : null);
export const inReadingOrder = (a, b) => a.row - b.row || a.col - b.col;

export function flood(rows, { col, row }, diagonal = false) {
  const color = colorOf(rows[row][col]);
  const group = new Set(color === null ? [] : [rows[row][col]]);
  for (const member of group) {
    for (const next of neighborsOf(rows, member, diagonal)) {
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

/** The runs along the falling slant, or along the rising one, in reading order. */
function slantedRunsOf(rows, slant) {
  const lines = new Map();
  for (const square of (rows[0][0].hex === "col" ? rows : columnsOf(rows)).flat()) {
    const line = slantsOf(square)[slant];
    lines.set(line, [...(lines.get(line) ?? []), square]);
  }
  const runs = [...lines.values()].flatMap(runsOf).map((run) => run.sort(inReadingOrder));
  return runs.sort((a, b) => inReadingOrder(a[0], b[0]));
}

function groupsOf(rows, diagonal) {
  const groups = [];
  const seen = new Set();
  for (const square of rows.flat()) {
    if (seen.has(square)) continue;
    groups.push(flood(rows, square, diagonal));
    for (const member of groups.at(-1)) seen.add(member);
  }
  return groups;
}

const blockAt = (rows, { col, row }, side) =>
  rows.slice(row, row + side).flatMap((line) => line.slice(col, col + side));

/** Rows from the top, columns from the left, then each slant, groups and squares by their first cells. */
export function matches(rows, rule) {
  if (!rows.flat().some(({ piece }) => piece?.wild)) return plainMatches(rows, rule);
  const paint = (color) => (square) => (square.piece?.wild ? { ...square, piece: { color } } : square);
  const colors = [...new Set(rows.flat().map(colorOf))].filter((color) => color !== null).sort((a, b) => a - b);
  const found = colors.flatMap((color) =>
    plainMatches(
      rows.map((row) => row.map(paint(color))),
      rule,
    ).filter((match) => match.color === color && match.cells.some((cell) => colorOf(squareAt(rows, cell)) === color)),
  );
  const place = ({ shape, cells: [first, second] }) =>
    shape === "line" ? (first.row === second.row ? -1 : first.col) : { group: 1000, square: 2000 }[shape];
  return found.sort((a, b) => place(a) - place(b) || inReadingOrder(a.cells[0], b.cells[0]));
}

function plainMatches(rows, { line, group, square, diagonal }) {
  const { hex } = rows[0][0];
  const found = [];
  const add = (shape, lists, least) => {
    const long = lists.filter((squares) => squares.length >= least);
    for (const squares of long) found.push({ shape, color: colorOf(squares[0]), cells: squares.map(cellOf) });
  };
  const isOneColor = (block) => block.every((each) => colorOf(each) !== null && colorOf(each) === colorOf(block[0]));
  if (line && hex !== "row") add("line", rows.flatMap(runsOf), line);
  if (line && hex !== "col") add("line", columnsOf(rows).flatMap(runsOf), line);
  if (line && (hex || diagonal)) for (const slant of [0, 1]) add("line", slantedRunsOf(rows, slant), line);
  if (group) add("group", groupsOf(rows, diagonal), group);
  if (square)
    add(
      "square",
      rows
        .flat()
        .filter((corner) => colorOf(corner) === colorOf(rows[corner.row][corner.col + 1]))
        .map((corner) => blockAt(rows, corner, square))
        .filter(isOneColor),
      square * square,
    );
  return found;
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
