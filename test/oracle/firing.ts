// What special pieces hit, alone and in pairs. A shot is the `square` of the piece that fires, and may have the square
// of a special `mate`, a `center` other than its own square, and the `color` that it was swapped with.
import { range } from "../support/chance.js";
import { cellOf, inReadingOrder, isMovable, openSquares } from "./board.js";
import { bestTargets } from "./fish.js";
import { blast, spreadJam } from "./hits.js";
import { familyOf, specialPiece, SPECIALS } from "./kinds.js";
import { neighborsOf, slantsOf } from "./terrain.js";

/** A row or column of hexes that zigzags is both of its slants. */
const distance = (a, b, axis) =>
  a.hex === axis
    ? Math.min(...slantsOf(a).map((line, slant) => Math.abs(line - slantsOf(b)[slant])))
    : Math.abs(a[axis] - b[axis]);
const where = ({ rows }, test) => openSquares(rows).filter(test);

function block(wave, center, radius) {
  const grow = (squares) => squares.flatMap((square) => [square, ...neighborsOf(wave.rows, square, !square.hex)]);
  const reached = range(radius).reduce(grow, [center]);
  return where(wave, (square) => reached.includes(square));
}

const radiusOf = ({ data }) => data?.radius ?? 1;

const cross = (wave, center, radius) =>
  where(wave, (square) => distance(square, center, "col") <= radius || distance(square, center, "row") <= radius);

/** Among the pieces that the wave has not hit. The lowest color wins a tie. */
function commonestColor(wave) {
  const countOf = (color) => where(wave, (square) => square.piece?.color === color && !wave.hit.has(square)).length;
  return range(wave.level.colors).reduce((best, color) => (countOf(color) > countOf(best) ? color : best));
}

// Each gives the `squares` that are hit. The mate is used up, unless it `firesMateAt` some square.
const EFFECTS = {
  line(wave, { piece, partner, center }) {
    const { along } = SPECIALS[piece.kind];
    return {
      squares: partner ? cross(wave, center, 0) : where(wave, (square) => distance(square, center, along) === 0),
    };
  },

  area(wave, { piece, partner, center, isCarried }) {
    if (familyOf(partner) === "line") return { squares: cross(wave, center, 1) };
    const radius = piece.secondRadius ?? radiusOf(piece) + (partner ? radiusOf(partner) : 0);
    const firesAgain = piece.kind === "wrapped" && !piece.secondRadius && !isCarried;
    return {
      squares: block(wave, center, radius),
      stays: firesAgain && { ...piece, inert: true, secondRadius: radius },
    };
  },

  fish(wave, { piece, partner, mate }) {
    const isSchool = familyOf(partner) === "fish";
    const squares = [];
    for (let left = isSchool ? 3 : 1; left > 0 && bestTargets(wave, squares).length > 0; left--) {
      squares.push(wave.luck.target(piece, bestTargets(wave, squares)));
    }
    if (isSchool) return { squares: squares.sort(inReadingOrder) };
    return { squares, firesMateAt: squares[0] ?? mate, carriesMate: squares.length > 0 };
  },

  color(wave, { piece, partner, mate, color: swappedWith }) {
    if (familyOf(partner) === "color") return { squares: openSquares(wave.rows) };
    const color = piece.color ?? swappedWith ?? partner?.color ?? commonestColor(wave);
    const squares = where(wave, (square) => square.piece?.color === color);
    const converted = squares.filter((square) => partner && square.piece.kind === "plain" && isMovable(square));
    for (const square of converted) square.piece = specialPiece(square.piece.id, partner.kind, color, partner.data);
    return { squares, firesMateAt: mate };
  },
};

export function fire(wave, shot) {
  const { square, mate, center = square } = shot;
  const { piece } = square;
  const effect = EFFECTS[familyOf(piece)](wave, { ...shot, piece, center, partner: mate?.piece });
  const { squares, stays, firesMateAt, carriesMate } = effect;
  wave.fired.push({
    kind: piece.kind,
    with: mate?.piece.kind,
    id: piece.id,
    at: cellOf(center),
    cells: squares.map(cellOf),
  });

  const spent = [];
  if (stays) square.piece = stays;
  else spent.push(square);
  if (mate && firesMateAt) wave.queue.push({ square: mate, center: firesMateAt, isCarried: carriesMate });
  else if (mate) spent.push(mate);
  blast(wave, squares, spent);
  if (center.floor?.kind === "jam") spreadJam(wave, squares);
}
