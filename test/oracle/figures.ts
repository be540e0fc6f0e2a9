// The special pieces that a wave's matches leave.
import { inReadingOrder, isEmpty, squareAt } from "./board.js";
import { specialPiece } from "./kinds.js";

/** Matches of one color that share a tile, directly or through others, are one figure. */
function figuresOf(matches) {
  const figures = [];
  for (const first of matches) {
    if (figures.flat().includes(first)) continue;
    const joined = new Set([first]);
    for (const { squares } of joined) {
      for (const other of matches) {
        if (other.color === first.color && other.squares.some((square) => squares.includes(square))) joined.add(other);
      }
    }
    figures.push(matches.filter((match) => joined.has(match)));
  }
  return figures;
}

/** Any line but a column counts as a row. Where the columns zigzag, any line but a row counts as a column. */
const axisOf = ([first, second]) =>
  (first.hex === "col" ? first.row !== second.row : first.col === second.col) ? "col" : "row";

const linesOf = (figure, along) =>
  figure.filter(({ shape, squares }) => shape === "line" && axisOf(squares) === along).map(({ squares }) => squares);

/** The first square that two rows or two columns share, as slanted ones may. */
const sharedBy = (lines) =>
  lines
    .flat()
    .sort(inReadingOrder)
    .find((square) => lines.filter((run) => run.includes(square)).length > 1);

const tilesOf = (figure) => [...new Set(figure.flatMap(({ squares }) => squares))].sort(inReadingOrder);

function fits(figure, { figure: name, size = 1 }) {
  const [rows, columns] = [linesOf(figure, "row"), linesOf(figure, "col")];
  const runs = { row: rows, column: columns, line: [...rows, ...columns] }[name];
  if (runs) return runs.some((run) => run.length >= size);
  if (name === "cross" && (rows.length === 0 || columns.length === 0) && !sharedBy([...rows, ...columns])) return false;
  if (name === "square" && !figure.some(({ shape }) => shape === "square")) return false;
  return tilesOf(figure).length >= size;
}

/** Where the lines cross, or else the middle of the first line, or of the whole figure if it has none. */
function heartOf(figure) {
  const [rows, columns] = [linesOf(figure, "row"), linesOf(figure, "col")];
  const along = rows[0]?.[0].hex ? rows[0].toSorted((a, b) => a.col - b.col) : rows[0];
  const run = along ?? columns[0] ?? tilesOf(figure);
  return (
    columns.flat().find((square) => rows.flat().includes(square)) ??
    sharedBy(rows) ??
    sharedBy(columns) ??
    run[Math.ceil(run.length / 2) - 1]
  );
}

/** Where the player's tile landed, or else the heart. If several landed in the figure, the heart is preferred. */
function placeFor(figure, landed) {
  const [tiles, heart] = [tilesOf(figure), heartOf(figure)];
  const wanted = landed.includes(heart) ? heart : (landed.find((square) => tiles.includes(square)) ?? heart);
  return isEmpty(wanted) ? wanted : tiles.find(isEmpty);
}

export function leaveSpecials(wave, matches, landed) {
  const { rows, level, luck } = wave;
  const placed = matches.map((match) => ({ ...match, squares: match.cells.map((cell) => squareAt(rows, cell)) }));
  for (const figure of figuresOf(placed)) {
    const rule = level.specials.find((each) => fits(figure, each));
    const square = placeFor(figure, landed);
    if (!rule || !square) continue;
    const { id, kind } = luck.special(square, [rule.kind].flat());
    square.piece = specialPiece(id, kind, figure[0].color, rule.data);
    wave.made.push(rule.figure);
  }
}
