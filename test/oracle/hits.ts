// What matches and blasts do to the squares that they hit. Each function takes the `wave` that waves.ts describes.
import { neighborsOf, openSquares, squareAt } from "./board.js";
import { familyOf, isColored } from "./kinds.js";
import { POINTS } from "./points.js";

export const isLeaving = ({ piece, fixture, cover }) =>
  piece?.kind === "ingredient" && fixture?.kind === "exit" && !cover;

/** The squares of the tile that is in this one: more than one if it is big. */
const squaresOf = ({ rows }, square, layer) =>
  openSquares(rows).filter((other) => other[layer]?.id === square[layer].id);

function remove(wave, square, layer) {
  const squares = squaresOf(wave, square, layer);
  wave.turn.removed.push(square[layer].kind);
  for (const each of squares) each[layer] = undefined;
  if (layer === "piece") wave.emptied.add(squares[0]);
}

/** A blocker loses one of its hits, and goes with the last. */
function crack(wave, square, layer, tally) {
  const tile = square[layer];
  tally.hits++;
  if (tile.hits > 1) for (const each of squaresOf(wave, square, layer)) each[layer] = { ...tile, hits: tile.hits - 1 };
  else remove(wave, square, layer);
}

function hitFloor(wave, square, tally) {
  if (square.floor?.kind !== "jelly" || wave.floorsHit.has(square)) return;
  wave.floorsHit.add(square);
  crack(wave, square, "floor", tally);
}

function clearPiece(wave, square, tally) {
  tally.cleared++;
  wave.turn.cleared++;
  remove(wave, square, "piece");
  hitFloor(wave, square, tally);
}

/** A cover and its piece take one hit between them in a wave. Returns whether anything took this one. */
function hit(wave, square, tally) {
  if (wave.hit.has(square)) return false;
  wave.hit.add(square);
  const { piece, cover } = square;
  if (!piece) return false;
  const whole = squaresOf(wave, square, "piece");
  for (const each of whole) if (!each.cover) wave.hit.add(each);
  if (!cover && whole.some((each) => each.cover)) return false;
  if (cover) crack(wave, square, "cover", tally);
  else if (piece.kind === "mailbox") wave.letters++;
  else if (familyOf(piece)) wave.queue.push({ square });
  else if (isColored(piece) || piece.wild) clearPiece(wave, square, tally);
  else if (piece.hits) crack(wave, square, "piece", tally);
  else if (isLeaving(square)) remove(wave, square, "piece");
  return true;
}

function pay(wave, facts) {
  const points = POINTS[wave.level.scoring]({ ...facts, wave: wave.number, k: wave.turn.matches });
  wave.points += points;
  if (facts.shape !== "blast") wave.turn.matchPoints += points;
}

export function spreadJam(wave, squares) {
  for (const square of squares) square.floor ??= wave.luck.jam(square);
}

/** What lies in the ground leaves once no jelly is over it. */
export function digUp(wave) {
  for (const square of openSquares(wave.rows)) {
    const isFree = square.ground && !squaresOf(wave, square, "ground").some(({ floor }) => floor?.kind === "jelly");
    if (isFree) remove(wave, square, "ground");
  }
}

const breaksBeside = (piece, color) =>
  ["icing", "crate", "chocolate", "mailbox"].includes(piece?.kind) ||
  (piece?.kind === "colorBox" && piece.data.color === color);

/** A match hits its own cells and the blockers beside them, and spreads the jam that it lies on. */
export function clearMatch(wave, match) {
  const { shape, color, cells } = match;
  const tally = { cleared: 0, hits: 0, paid: 0 };
  const squares = cells.map((cell) => squareAt(wave.rows, cell));
  for (const square of squares) if (hit(wave, square, tally)) tally.paid++;
  for (const beside of squares.flatMap((square) => neighborsOf(wave.rows, square))) {
    if (breaksBeside(beside.piece, color)) hit(wave, beside, tally);
  }
  if (wave.covered.includes(match)) pay(wave, { ...tally, paid: 0, shape: "blast", n: 0 });
  else {
    wave.turn.matches++;
    if (shape === "square") wave.turn.squares++;
    pay(wave, { ...tally, shape, n: cells.length });
  }
  if (squares.some(({ floor }) => floor?.kind === "jam")) spreadJam(wave, squares);
}

/** A blast hits its squares and their floors, and clears the special pieces that it has `spent`. */
export function blast(wave, squares, spent) {
  const tally = { cleared: 0, hits: 0, paid: spent.length };
  for (const square of squares) {
    if (hit(wave, square, tally) && !square.piece) tally.paid++;
    hitFloor(wave, square, tally);
  }
  for (const square of spent) clearPiece(wave, square, tally);
  pay(wave, { ...tally, shape: "blast", n: tally.cleared });
}

/** Hits with no match and no blast, as on a piece that acts by itself. They score as a blast, but spare the floor. */
export function strike(wave, squares) {
  const tally = { cleared: 0, hits: 0, paid: 0 };
  for (const square of squares) if (hit(wave, square, tally) && !square.piece) tally.paid++;
  pay(wave, { ...tally, shape: "blast", n: tally.cleared });
}
