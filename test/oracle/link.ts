// Links: lines drawn through tiles of one color.
import { cellOf, colorOf, inReadingOrder, isMovable, neighborsOf, openSquares, squareAt } from "./board.js";
import { isOpenWay } from "./terrain.js";

const colorIn = (squares) => squares.map(colorOf).find((color) => color !== null);
const joins = (square, color) => colorOf(square) === color || square.piece?.wild === true;
const canEnter = (square) => isMovable(square) || colorOf(square) !== null || square.piece?.wild;

/** The last square returns to an earlier one, other than the one just left. */
export const isLoop = (squares) => squares.slice(0, -3).includes(squares.at(-1));

export function linkRejection({ rows, level: { match } }, { cells }) {
  const squares = cells.map((cell) => squareAt(rows, cell));
  const linked = isLoop(squares) ? squares.slice(0, -1) : squares;
  const steps = squares.slice(1).map((to, place) => [squares[place], to]);
  if (new Set(linked).size < linked.length) return "bad-move";
  if (!steps.every(([from, to]) => neighborsOf(rows, from, match.diagonal).includes(to))) return "not-adjacent";
  if (!squares.every(canEnter) || !steps.every(([from, to]) => isOpenWay(rows, from, to))) return "blocked";
  const color = colorIn(linked);
  const isMatch = color !== undefined && linked.length >= match.group && linked.every((each) => joins(each, color));
  return isMatch ? undefined : "no-match";
}

/** The squares to which a link that has come this far can go on, its own among them. */
export function stepsAfter({ rows, level }, squares) {
  const last = squares.at(-1);
  const fits = (next) => joins(next, colorIn([...squares, next]));
  return neighborsOf(rows, last, level.match.diagonal).filter((next) => fits(next) && isOpenWay(rows, last, next));
}

/** Every link that is as short as a link may be. Any longer one has one of these in it. */
export function shortestLinks(game) {
  const grow = (squares) =>
    squares.length === game.level.match.group
      ? [{ type: "link", cells: squares.map(cellOf) }]
      : stepsAfter(game, squares).flatMap((next) => (squares.includes(next) ? [] : grow([...squares, next])));
  return openSquares(game.rows).flatMap((square) => grow([square]));
}

export function makeLink({ rows, seen }, { cells }) {
  const squares = cells.map((cell) => squareAt(rows, cell));
  const color = colorIn(squares);
  const others = isLoop(squares) ? openSquares(rows).filter((square) => colorOf(square) === color) : [];
  const cleared = [...new Set([...squares, ...others])].sort(inReadingOrder);
  seen.push(isLoop(squares) ? "loop" : "link");
  return { matches: [{ shape: "group", color, cells: cleared.map(cellOf) }], landed: [squares.at(-1)] };
}

export const colorsLinked = ({ rows }, moves) =>
  new Set(moves.flatMap(({ cells = [] }) => colorIn(cells.map((cell) => squareAt(rows, cell))) ?? []));
