// Belts, which carry their pieces one cell after each move.
import { isLoose, squaresWith } from "./game.js";
import { isOpenWay } from "./terrain.js";

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

const wayOf = (square) => (square?.fixture?.kind === "belt" ? square.fixture.data : undefined);

function along(rows, square, by) {
  const [across, down] = STEPS[wayOf(square)];
  return rows[square.row + by * down]?.[square.col + by * across];
}

function startOfStretch(rows, square) {
  const behind = along(rows, square, -1);
  return wayOf(behind) === wayOf(square) ? startOfStretch(rows, behind) : square;
}

function rideFrom(rows, from) {
  const goesAround = !wayOf(along(rows, from, 1));
  return { from, to: goesAround ? startOfStretch(rows, from) : along(rows, from, 1), piece: from.piece, goesAround };
}

export function runBelts(game) {
  const { rows, seen } = game;
  const wanted = squaresWith(game, "belt", "fixture")
    .filter((square) => isLoose(game, square))
    .map((square) => rideFrom(rows, square))
    .filter(({ from, to }) => isOpenWay(rows, from, to));
  let rides = wanted.filter((ride) => ride === wanted.findLast(({ to }) => to === ride.to));
  if (rides.length < wanted.length) seen.push("belts merged");
  const isHeldUp = ({ to }) => to.piece && !rides.some(({ from }) => from === to);
  while (rides.some(isHeldUp)) {
    rides = rides.filter((ride) => !isHeldUp(ride));
    seen.push("belt held up");
  }
  for (const { from } of rides) from.piece = undefined;
  for (const { from, to, piece, goesAround } of rides) {
    to.piece = piece;
    if (from !== to) seen.push(goesAround ? "belt went around" : "belt carried");
  }
}
