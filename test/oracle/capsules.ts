// The halves of a capsule, which stay joined.
import { isEmpty, isMovable, openSquares } from "./board.js";
import { isOpenWay } from "./terrain.js";

const SIDES = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

function facedBy(rows, square) {
  const side = SIDES[square?.piece?.data?.bond];
  return side && rows[square.row + side[1]]?.[square.col + side[0]];
}

export const partnerOf = (rows, square) =>
  facedBy(rows, facedBy(rows, square)) === square ? facedBy(rows, square) : undefined;

export function join(...halves) {
  halves.forEach((half, index) => {
    const way = String([halves[1 - index].col - half.col, halves[1 - index].row - half.row]);
    half.piece = { ...half.piece, data: { bond: Object.keys(SIDES).find((side) => String(SIDES[side]) === way) } };
  });
}

export function freeLoneHalves({ rows, seen }) {
  for (const square of openSquares(rows).filter((each) => each.piece?.data?.bond && !partnerOf(rows, each))) {
    square.piece = { ...square.piece, data: undefined };
    seen.push("capsule parted");
  }
}

/** Lets each capsule, and each other piece, fall one cell at a time until none can. */
export function fallJoined(game) {
  const { rows } = game;
  const under = ({ col, row }) => rows[row + 1]?.[col];
  // The manual has no such exception, but in the kernel a wall between the halves of an upright capsule parts them.
  const holdsOn = (square, half) => half && (half.row === square.row || isOpenWay(rows, square, half));
  const wholeOf = (square) => [square, partnerOf(rows, square)].filter((half) => holdsOn(square, half));
  const hasRoom = (half, whole) =>
    whole.includes(under(half)) || (under(half) && isEmpty(under(half)) && isOpenWay(rows, half, under(half)));
  const canFall = (square) => wholeOf(square).every((half, _, whole) => isMovable(half) && hasRoom(half, whole));
  freeLoneHalves(game);
  for (let square; (square = openSquares(rows).find(canFall));) {
    for (const half of wholeOf(square).reverse()) [under(half).piece, half.piece] = [half.piece, undefined];
  }
  if (openSquares(rows).some((half) => partnerOf(rows, half) && hasRoom(half, []))) game.seen.push("half hung");
}
