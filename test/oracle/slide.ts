// Slides: swaps within a row, where one cell may be empty and pieces fall before matches are sought.
import { swapOf } from "../support/words.js";
import { cellOf, copy, isPinned, matches, openSquares, squareAt, turn } from "./board.js";
import { settle } from "./falling.js";
import { shotsOfSwap } from "./moves.js";
import { isOpenWay } from "./terrain.js";

export const everySlide = ({ rows }) =>
  rows.flatMap((line) => line.slice(1).map((to, col) => swapOf(cellOf(line[col]), cellOf(to))));

/** Special pieces that it sets off fire where they are, before anything falls. */
export function makeSlide({ rows, level, seen }, move) {
  const [from, to] = [move.from, move.to].map((cell) => squareAt(rows, cell));
  turn([from, to], 1);
  const pieces = [to.piece, from.piece].filter(Boolean);
  const shots = pieces.length === 2 ? shotsOfSwap(to, from, level) : [];
  if (shots.length === 0) settle(rows, level);
  const landed = pieces.map(({ id }) => openSquares(rows).find(({ piece }) => piece?.id === id));
  seen.push(pieces.length === 2 ? "slid past a piece" : "slid into a gap");
  if (landed.some(({ row }) => row !== to.row)) seen.push("slid and fell");
  return { shots, landed };
}

export function slideRejection({ rows, level }, move) {
  const [from, to] = [move.from, move.to].map((cell) => squareAt(rows, cell));
  if (from.row !== to.row || Math.abs(from.col - to.col) !== 1) return "not-adjacent";
  const isBarred = [from, to].some((square) => square.hole || isPinned(square)) || !isOpenWay(rows, from, to);
  if (isBarred || !(from.piece || to.piece)) return "blocked";
  if (!level.mustMatch) return undefined;
  const after = copy(rows);
  const { shots } = makeSlide({ rows: after, level, seen: [] }, move);
  return shots.length + matches(after, level.match).length > 0 ? undefined : "no-match";
}
