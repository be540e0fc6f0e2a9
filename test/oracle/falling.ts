// How pieces come to rest: straight falls, refills, portals, slides and closing columns.
import { columnsOf, isEmpty, isMovable, isPinned, openSquares, squareAt } from "./board.js";
import { feedersOf, floorsFirst, isAt, isOpenWay, slopesOf, upstream } from "./terrain.js";

function carry(from, to) {
  to.piece = from.piece;
  from.piece = undefined;
}

/** The square that is next above, if a piece could fall from there. */
export const above = (rows, square, level) => feedersOf(rows, square, level)[0];

const portalInto = (square, { portals = [] }) => portals.find(({ to }) => isAt(to, square));
const portalOutOf = (square, { portals = [] }) => portals.find(({ from }) => isAt(from, square));

/**
 * The stretches that pieces fall along in single file, each from the top down. One ends at a portal's entrance, and one
 * begins at its exit. With gravity down they are listed from the left, and within a column from the bottom.
 */
function chutesOf(rows, level) {
  const overs = new Map(openSquares(rows).map((square) => [square, above(rows, square, level)]));
  const streamTo = (square) => (square ? [...streamTo(overs.get(square)), square] : []);
  const givers = new Set(overs.values());
  const feet = openSquares(rows).filter((square) => !givers.has(square));
  return feet.sort(floorsFirst).flatMap((foot) => {
    const chutes = [];
    for (const square of streamTo(foot)) {
      const over = overs.get(square);
      if (!over || portalOutOf(over, level) || portalInto(square, level)) chutes.unshift([]);
      chutes[0].push(square);
    }
    return chutes;
  });
}

/** Lets each piece fall one cell at a time, until none can. */
function fallStraight(chute) {
  const canFall = (square, index) => isMovable(square) && index + 1 < chute.length && isEmpty(chute[index + 1]);
  for (let index; (index = chute.findIndex(canFall)) >= 0;) carry(chute[index], chute[index + 1]);
}

const takesRefills = (rows, [top], level) => upstream(rows, top, level).length === 0 && !portalInto(top, level);
const hasSpawner = (square) => square.fixture?.kind === "spawner";

/** Each entry fills the gaps from itself down to the next piece or spawner. The first to enter falls farthest. */
function refill(rows, chute, level, newPiece) {
  chute.forEach((entry, index) => {
    if (!hasSpawner(entry) && !(index === 0 && takesRefills(rows, chute, level))) return;
    const below = chute.slice(index);
    const end = below.findIndex((square) => square.piece || (square !== entry && hasSpawner(square)));
    for (const gap of (end < 0 ? below : below.slice(0, end)).reverse()) gap.piece = newPiece(gap, entry);
  });
}

/** The ways into a gap from another chute, in the order in which they are tried. Each lists the squares that may give. */
function waysIn(rows, level) {
  const staying = (squares) => squares.filter((square) => square && !portalOutOf(square, level));
  return [
    (gap) => (portalInto(gap, level) ? [squareAt(rows, portalInto(gap, level).from)] : []),
    (gap) => (portalInto(gap, level) ? staying([above(rows, gap, level)]) : []),
    (gap) => (gap.map && !level.keepsGaps ? staying(feedersOf(rows, gap, level)) : []),
    (gap) => (level.slide && !level.keepsGaps ? staying(slopesOf(rows, gap, level)) : []),
  ];
}

/**
 * Gives a piece to each gap that none is about to fall into, and returns whether any moved. No piece moves twice. Only
 * pieces on the board count, so a cell whose piece has just slid off to the left takes a slide ahead of its refill.
 */
function crossOver(chutes, giversOf, level, trips) {
  const moved = new Set();
  const tripOf = ({ col, row, piece }) => `${piece.id} from ${col},${row}`;
  const canGive = (square) => isMovable(square) && !moved.has(square.piece) && !trips.has(tripOf(square));
  for (const chute of chutes) {
    chute.forEach((gap, index) => {
      const nextUp = chute.slice(0, index).findLast(({ piece }) => piece);
      if (gap.piece || (nextUp && isMovable(nextUp))) return;
      const giver = giversOf(gap).find(canGive);
      if (!giver) return;
      if (portalOutOf(giver, level)) trips.add(tripOf(giver));
      moved.add(giver.piece);
      carry(giver, gap);
    });
  }
  return moved.size > 0;
}

/** Lets pieces fall until none can. Refills enter if there is a `newPiece(square, entry)` to ask for them. */
export function fall(rows, level, newPiece?) {
  const chutes = chutesOf(rows, level);
  // No piece goes through the same portal twice in one fall.
  const trips = new Set();
  do {
    for (const chute of chutes) {
      fallStraight(chute);
      if (newPiece) refill(rows, chute, level, newPiece);
    }
  } while (waysIn(rows, level).some((giversOf) => crossOver(chutes, giversOf, level, trips)));
}

/** Moves each column one place left at a time, into an empty column with the same holes and no wall before it. */
export function compress(rows) {
  const columns = columnsOf(rows);
  const canClose = (column, col) =>
    col > 0 &&
    column.some(({ piece }) => piece) &&
    column.every(
      (square, row) =>
        !isPinned(square) &&
        !rows[row][col - 1].piece &&
        square.hole === rows[row][col - 1].hole &&
        isOpenWay(rows, square, rows[row][col - 1]),
    );
  for (let col; (col = columns.findIndex(canClose)) >= 0;) {
    columns[col].forEach((square, row) => carry(square, rows[row][col - 1]));
  }
}

/** All that follows a clearing. A level that refills lets nothing cross into a gap until its refills come too. */
export function settle(rows, level, newPiece?) {
  if (level.compress) {
    fall(rows, { ...level, slide: false });
    compress(rows);
  }
  if (level.refill) fall(rows, { ...level, keepsGaps: !newPiece }, newPiece);
  else fall(rows, level);
}
