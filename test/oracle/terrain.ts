// Neighbors, lines, walls and gravity. Each square carries its own terrain: on hexes, `hex` names the lines that zigzag.
// It also has its `arrow`, whether that is from a `map`, and the cells that it has `walls` toward. Hexes are measured on
// the plane, where the kernel counts columns.
import { terrainOf } from "tilefall";

const ARROWS = { down: "v", up: "^", left: "<", right: ">", none: "o" };
const STEPS = { v: [0, 1], "^": [0, -1], "<": [-1, 0], ">": [1, 0], o: [0, 0] };

export const isAt = (cell, square) => cell.col === square.col && cell.row === square.row;
const isNear = (a, b) => Math.abs(a - b) < 1e-6;

export function terrainAt(board, cell) {
  const { tiling, gravity, walls } = terrainOf(board);
  const map = Array.isArray(gravity);
  return {
    hex: { hex: "row", hexRows: "col" }[tiling],
    map,
    arrow: map ? gravity[cell.row][cell.col].replace(/[.#]/, "v") : ARROWS[gravity],
    walls: walls.flatMap(({ from, to }) => (isAt(from, cell) ? [to] : isAt(to, cell) ? [from] : [])),
  };
}

function pointOf({ col, row, hex }) {
  if (hex === "row") return [(col * Math.sqrt(3)) / 2, row + (col % 2) / 2];
  return hex ? [col + (row % 2) / 2, (row * Math.sqrt(3)) / 2] : [col, row];
}

/** The way from one square to another, on the plane. */
const offset = (from, to) => pointOf(to).map((value, axis) => value - pointOf(from)[axis]);

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })));

/** The squares within a column and a row of this one, in reading order. */
const nearby = (rows, { col, row }) =>
  AROUND.map(({ across, down }) => rows[row + down]?.[col + across]).filter(Boolean);

/** In reading order, with holes. */
export function neighborsOf(rows, square, diagonal = false) {
  const { col, row, hex } = square;
  if (diagonal) return nearby(rows, square).filter((other) => other !== square);
  if (hex) return nearby(rows, square).filter((other) => isNear(Math.hypot(...offset(square, other)), 1));
  return [rows[row - 1]?.[col], rows[row][col - 1], rows[row][col + 1], rows[row + 1]?.[col]].filter(Boolean);
}

/** Which falling line, and which rising one, a square is on. Neighboring lines differ by one. */
export function slantsOf(square) {
  const [x, y] = pointOf(square);
  if (square.hex === "col") return [Math.round(x - y / Math.sqrt(3)), Math.round(x + y / Math.sqrt(3))];
  const slope = square.hex ? 1 / Math.sqrt(3) : 1;
  return [Math.round(y - slope * x), Math.round(y + slope * x)];
}

/** Whether a piece may go between two squares that touch, or that lie in one row or column. */
export function isOpenWay(rows, from, to) {
  if (from === to) return true;
  const [across, down] = [Math.sign(to.col - from.col), Math.sign(to.row - from.row)];
  if (across && down && !from.hex) {
    return [rows[from.row][to.col], rows[to.row][from.col]].some(
      (corner) => isOpenWay(rows, from, corner) && isOpenWay(rows, corner, to),
    );
  }
  const next = rows[from.row + down][from.col + across];
  return !from.walls.some((cell) => isAt(cell, next)) && isOpenWay(rows, next, to);
}

function pointedAt(rows, square, { throughHoles }) {
  const [across, down] = STEPS[square.arrow];
  let next = square;
  do next = rows[next.row + down]?.[next.col + across];
  while (next?.hole && throughHoles);
  return next?.hole ? undefined : next;
}

/** The square that this one passes its piece to, walls aside. */
export function downstream(rows, square, level) {
  const next = pointedAt(rows, square, level);
  return next && pointedAt(rows, next, level) !== square ? next : undefined;
}

/** The squares that pass their pieces to this one, walls aside: the one straight behind, and then in reading order. */
export function upstream(rows, square, level) {
  const inLine = rows.flatMap((line, row) => (row === square.row ? line : [line[square.col]]));
  const feeders = (level.throughHoles ? inLine : nearby(rows, square)).filter(
    (other) => !other.hole && downstream(rows, other, level) === square,
  );
  return feeders.sort((a, b) => Number(b.arrow === square.arrow) - Number(a.arrow === square.arrow));
}

export const feedersOf = (rows, square, level) =>
  upstream(rows, square, level).filter((other) => isOpenWay(rows, other, square));

function stepsToFloor(rows, square, level) {
  const next = downstream(rows, square, level);
  return next ? Math.abs(next.col - square.col + next.row - square.row) + stepsToFloor(rows, next, level) : 0;
}

/** The squares from which a piece may slide into a gap: behind it, and to one side. */
export function slopesOf(rows, gap, level) {
  const [dx, dy] = STEPS[gap.arrow];
  return (gap.hex ? neighborsOf(rows, gap) : nearby(rows, gap)).filter((other) => {
    const [x, y] = offset(other, gap);
    const isSlope = !other.hole && x * dx + y * dy > 0 && !isNear(x * dy - y * dx, 0) && isOpenWay(rows, other, gap);
    return isSlope && (!gap.map || stepsToFloor(rows, other, level) > stepsToFloor(rows, gap, level));
  });
}

/** Orders squares line by line, and within a line from its floor up. */
export function floorsFirst(a, b) {
  const lineOf = ({ col, row, arrow }) => (STEPS[arrow][0] ? row : col);
  const placeOf = ({ col, row, arrow }) => ("v>".includes(arrow) ? -1 : 1) * ((row + 1) * 1000 + col);
  return lineOf(a) - lineOf(b) || placeOf(a) - placeOf(b);
}
