// Swaps, taps, shifts and rotations: which there are, which are legal, and what one does before anything clears.
import { range } from "../support/chance.js";
import { rotate, shift, swapOf, tap } from "../support/words.js";
import * as naive from "./board.js";
import { isSpecial, strengthOf } from "./kinds.js";
import { isOpenWay } from "./terrain.js";

const holds = (match, { col, row }) => match.cells.some((cell) => cell.col === col && cell.row === row);
const matchesUnder = (rows, level, cell) => naive.matches(rows, level.match).filter((match) => holds(match, cell));

function ringOf(rows, move) {
  if (move.type === "swap") return [[move.from, move.to].map(({ col, row }) => rows[row][col]), 1];
  if (move.type === "shift") return [naive.lineOf(rows, move.axis, move.index), move.by];
  return [naive.quadOf(rows, move.at), move.direction === "cw" ? 1 : -1];
}

/** Two special pieces fire as one where the `played` one is. The stronger leads, and of equals the played one. */
function combine(played, other) {
  const [square, mate] = strengthOf(other.piece) > strengthOf(played.piece) ? [other, played] : [played, other];
  return { square, mate, center: played };
}

/** Two special pieces combine, and one that can join no match fires when it is swapped with one that can. */
export function shotsOfSwap(played, other, { tapSpecials }) {
  if (isSpecial(played) && isSpecial(other)) return [combine(played, other)];
  const shots = (square, mate) =>
    isSpecial(square) && (tapSpecials || (naive.colorOf(square) === null && naive.colorOf(mate) !== null))
      ? [{ square, color: mate.piece.color }]
      : [];
  return [...shots(played, other), ...shots(other, played)];
}

export const everyTap = ({ rows }) => rows.flat().map(({ col, row }) => tap(col, row));

/** Every move of the level's input that stays on the board. */
export function candidates({ rows, level: { input } }) {
  const cells = rows.flat().map(naive.cellOf);
  const has = (col, row) => rows[row]?.[col] !== undefined;
  const shifts = (axis, count) =>
    range(count).flatMap((index) =>
      range(naive.lineOf(rows, axis, index).length)
        .slice(1)
        .map((by) => shift(axis, index, by)),
    );
  if (input === "tap") return everyTap({ rows });
  if (input === "shift") return [...shifts("row", rows.length), ...shifts("column", rows[0].length)];
  if (input === "rotate") {
    const corners = cells.filter(({ col, row }) => has(col + 1, row + 1));
    return corners.flatMap(({ col, row }) => [rotate(col, row, "cw"), rotate(col, row, "ccw")]);
  }
  const isOnward = (from, to) =>
    (from.hex === "col" ? naive.inReadingOrder(to, from) : to.col - from.col || to.row - from.row) > 0;
  return rows.flat().flatMap((from) =>
    naive
      .neighborsOf(rows, from)
      .filter((to) => isOnward(from, to))
      .map((to) => swapOf(naive.cellOf(from), naive.cellOf(to))),
  );
}

/** Why one of the candidates is rejected, if it is. */
export function rejection({ rows, level }, move) {
  if (move.type === "tap") {
    const square = naive.squareAt(rows, move.at);
    if (!naive.isMovable(square)) return "blocked";
    return isSpecial(square) || (level.input === "tap" && matchesUnder(rows, level, move.at).length > 0)
      ? undefined
      : "no-match";
  }
  const [ring, by] = ringOf(rows, move);
  const canTurn =
    move.type === "shift" ? ring.some(naive.isMovable) && !ring.some(naive.isPinned) : ring.every(naive.isMovable);
  if (!canTurn || !ring.every((square, place) => isOpenWay(rows, square, ring.at(place - 1)))) return "blocked";
  naive.turn(ring, by);
  const fires = move.type === "swap" && shotsOfSwap(...ring, level).length > 0;
  const stands = fires || !level.mustMatch || naive.matches(rows, level.match).length > 0;
  naive.turn(ring, -by);
  return stands ? undefined : "no-match";
}

/** Taps that clear the same matches are one move, made at the first of their cells. Each special piece is a move. */
export function distinctTaps({ rows, level }, taps) {
  const effects = taps.map(({ at }) =>
    JSON.stringify(isSpecial(naive.squareAt(rows, at)) ? at : matchesUnder(rows, level, at)),
  );
  return taps.filter((_, index) => effects.indexOf(effects[index]) === index);
}

/** A tap fires a special piece, together with its strongest special neighbor, or else clears the matches under it. */
function makeTap(rows, level, square) {
  if (level.input !== "tap") return { shots: [{ square }] };
  if (!isSpecial(square)) return { matches: matchesUnder(rows, level, square), landed: [square] };
  const [partner] = naive
    .neighborsOf(rows, square)
    .filter(isSpecial)
    .sort((a, b) => strengthOf(b.piece) - strengthOf(a.piece));
  return { shots: [partner ? combine(square, partner) : { square }] };
}

export function makeMove({ rows, level }, move) {
  if (move.type === "tap") return makeTap(rows, level, naive.squareAt(rows, move.at));
  const [ring, by] = ringOf(rows, move);
  naive.turn(ring, by);
  if (move.type !== "swap") return { landed: ring };
  const [from, to] = ring;
  return { shots: shotsOfSwap(to, from, level), landed: [to, from] };
}
