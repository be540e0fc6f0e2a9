// The rules of a turn with plain pieces, stones and locks, as plainly as they can be written.
import { range } from "../support/chance.js";
import { rotate, shift, swapOf, tap } from "../support/words.js";
import * as naive from "./board.js";

const holds = (match, { col, row }) => match.cells.some((cell) => cell.col === col && cell.row === row);
const matchesUnder = (rows, level, cell) => naive.matches(rows, level.match).filter((match) => holds(match, cell));

function ringOf(rows, move) {
  if (move.type === "swap") return [[move.from, move.to].map(({ col, row }) => rows[row][col]), 1];
  if (move.type === "shift") return [naive.lineOf(rows, move.axis, move.index), move.by];
  return [naive.quadOf(rows, move.at), move.direction === "cw" ? 1 : -1];
}

/** Every move of the level's input that stays on the board. */
export function candidates(rows, { input }) {
  const cells = rows.flat().map(naive.cellOf);
  const has = (col, row) => rows[row]?.[col] !== undefined;
  const shifts = (axis, count) =>
    range(count).flatMap((index) =>
      range(naive.lineOf(rows, axis, index).length)
        .slice(1)
        .map((by) => shift(axis, index, by)),
    );
  if (input === "tap") return cells.map(({ col, row }) => tap(col, row));
  if (input === "shift") return [...shifts("row", rows.length), ...shifts("column", rows[0].length)];
  if (input === "rotate") {
    const corners = cells.filter(({ col, row }) => has(col + 1, row + 1));
    return corners.flatMap(({ col, row }) => [rotate(col, row, "cw"), rotate(col, row, "ccw")]);
  }
  return cells
    .flatMap((from) => [swapOf(from, { ...from, col: from.col + 1 }), swapOf(from, { ...from, row: from.row + 1 })])
    .filter(({ to }) => has(to.col, to.row));
}

/** Why one of the candidates is rejected, if it is. */
export function rejection(rows, level, move) {
  if (move.type === "tap") {
    if (!naive.isMovable(rows[move.at.row][move.at.col])) return "blocked";
    return matchesUnder(rows, level, move.at).length > 0 ? undefined : "no-match";
  }
  const [ring, by] = ringOf(rows, move);
  const canTurn =
    move.type === "shift" ? ring.some(naive.isMovable) && !ring.some(naive.isPinned) : ring.every(naive.isMovable);
  if (!canTurn) return "blocked";
  naive.turn(ring, by);
  const stands = !level.mustMatch || naive.matches(rows, level.match).length > 0;
  naive.turn(ring, -by);
  return stands ? undefined : "no-match";
}

/** Taps that clear the same matches are one move, made at the first of their cells. */
export function legalMoves(rows, level) {
  const legal = candidates(rows, level).filter((move) => rejection(rows, level, move) === undefined);
  if (level.input !== "tap") return legal;
  const effects = legal.map((move) => JSON.stringify(matchesUnder(rows, level, move.at)));
  return legal.filter((_, index) => effects.indexOf(effects[index]) === index);
}

/** `n` tiles match, `fresh` of them for the first time in this wave, and `locks` of those lose only their lock. */
const POINTS = {
  perTile: ({ n, fresh }) => fresh * (n - 1) * 50,
  collapse: ({ n }) => (n <= 6 ? n : n + Math.round((2 * n) / 3)),
  multiplied: ({ n, k }) => 10 * n * k,
  squares: ({ n, shape }) => (shape === "square" ? 40 : 10 * n),
  sameGame: ({ n }) => (n - 2) ** 2,
  waves: ({ fresh, locks, wave }) => 20 * wave * (fresh - locks) + 100 * locks,
};

export const scorings = Object.keys(POINTS);

function settle(rows, level) {
  naive.fall(rows, level.throughHoles);
  if (level.compress) naive.compress(rows);
}

/** The empty cells that a refill reaches: in each stretch of a column, those above its first piece. */
function openToRefill(rows, { throughHoles }) {
  return naive.columnsOf(rows).flatMap((column) => {
    let isOpen = true;
    return column.filter(({ hole, piece }) => {
      if (piece) isOpen = false;
      if (hole && !throughHoles) isOpen = true;
      return isOpen && !hole;
    });
  });
}

/**
 * Plays a legal move in place, and returns the points and the cleared cells of each wave. What is left to chance is
 * asked of `luck`: `tie(wave, longest)` for one of the longest matches, and `refill(wave, cell)` for a new piece.
 */
export function play(rows, level, move, luck) {
  const standing = () => (level.input === "tap" ? [] : naive.matches(rows, level.match));
  if (move.type !== "tap") naive.turn(...ringOf(rows, move));
  let marked = move.type === "tap" ? matchesUnder(rows, level, move.at) : standing();
  if (marked.length === 0) {
    settle(rows, level);
    marked = standing();
  }

  const waves = [];
  for (let k = 0; marked.length > 0; marked = standing()) {
    const wave = waves.length + 1;
    const most = Math.max(...marked.map(({ cells }) => cells.length));
    const longest = marked.filter(({ cells }) => cells.length === most);
    const hit = new Set();
    let points = 0;
    for (const { shape, cells } of level.clears === "one" ? [luck.tie(wave, longest)] : marked) {
      const fresh = cells.map(({ col, row }) => rows[row][col]).filter((square) => !hit.has(square));
      const locks = fresh.filter(({ locked }) => locked).length;
      points += POINTS[level.scoring]({ shape, n: cells.length, fresh: fresh.length, locks, k: ++k, wave });
      for (const square of fresh) hit.add(square);
    }
    waves.push({
      points,
      cleared: rows
        .flat()
        .filter((square) => hit.has(square) && !square.locked)
        .map(naive.cellOf),
    });
    for (const square of hit) Object.assign(square, square.locked ? { locked: false } : { piece: undefined });
    settle(rows, level);
    if (level.refill) for (const square of openToRefill(rows, level)) square.piece = luck.refill(wave, square);
  }
  return waves;
}
