// Paths: one piece is carried over the board, and trades places with each that it meets.
import { cellOf, copy, isMovable, matches, neighborsOf, openSquares, squareAt, turn } from "./board.js";
import { isOpenWay } from "./terrain.js";

function carry(rows, cells) {
  const squares = cells.map((cell) => squareAt(rows, cell));
  squares.slice(1).forEach((to, place) => turn([squares[place], to], 1));
  return squares;
}

export function pathRejection({ rows, level }, { cells }) {
  const squares = cells.map((cell) => squareAt(rows, cell));
  const steps = squares.slice(1).map((to, place) => [squares[place], to]);
  if (steps.length === 0) return "bad-move";
  if (!steps.every(([from, to]) => neighborsOf(rows, from).includes(to))) return "not-adjacent";
  if (!squares.every(isMovable) || !steps.every(([from, to]) => isOpenWay(rows, from, to))) return "blocked";
  const after = copy(rows);
  carry(after, cells);
  return !level.mustMatch || matches(after, level.match).length > 0 ? undefined : "no-match";
}

export const shortestPaths = ({ rows }) =>
  openSquares(rows).flatMap((from) =>
    neighborsOf(rows, from).map((to) => ({ type: "path", cells: [from, to].map(cellOf) })),
  );

/** The carried piece counts first as the one that landed, and then the others from the last that it met. */
export function makePath({ rows, seen }, { cells }) {
  const squares = carry(rows, cells);
  seen.push(new Set(squares).size < squares.length ? "path that crossed itself" : "path");
  return { landed: squares.reverse() };
}
