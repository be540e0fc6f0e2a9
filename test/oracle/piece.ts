// The piece in play: where it fits, and where a steer, a spin or a drop takes it. Each of those gives the stance that
// it ends in, or else the reason why it is rejected.
import { range } from "../support/chance.js";
import { isEmpty, squareAt } from "./board.js";
import { join } from "./capsules.js";
import { cellsOf, shapeOf, stanceAt, topLeftOf } from "./shapes.js";
import { isOpenWay } from "./terrain.js";

export const stanceOf = ({ level, piece, spun }) => stanceAt(level, piece, spun?.turns ?? 0);
const squaresOf = ({ rows, level }, stance) => cellsOf(level, stance).map(({ col, row }) => rows[row]?.[col]);
export const heldSquares = (game) => (game.piece ? squaresOf(game, stanceOf(game)) : []);

/** In the entry, a column whose top hidden row is taken has no room. */
export function fits(game, stance) {
  const { rows, level } = game;
  const { entryRows } = shapeOf(level);
  const held = heldSquares(game);
  const isVacant = (square) => square !== undefined && (isEmpty(square) || held.includes(square));
  const isShut = ({ col, row }) => level.hiddenRows > 0 && row < entryRows && !isVacant(rows[entryRows][col]);
  return squaresOf(game, stance).every((square) => isVacant(square) && !isShut(square));
}

export function canGo(game, from, to) {
  const ends = squaresOf(game, to);
  return fits(game, to) && squaresOf(game, from).every((square, place) => isOpenWay(game.rows, square, ends[place]));
}

const isWithin = ({ rows, level }, stance) => cellsOf(level, stance).every(({ col }) => rows[0][col]);

export function steered(game, from, by) {
  const after = (steps) => ({ ...from, col: from.col + Math.sign(by) * steps });
  if (!isWithin(game, after(Math.abs(by)))) return "off-board";
  return range(Math.abs(by)).every((step) => canGo(game, after(step), after(step + 1)))
    ? after(Math.abs(by))
    : "blocked";
}

function turned({ level }, from, by) {
  const { ways, turnsInPlace, offsets } = shapeOf(level);
  const wanted = { ...from, turns: (((from.turns + by) % ways) + ways) % ways };
  const [across, down] = turnsInPlace ? [0, 0] : offsets(wanted.turns).find(([x, y]) => x !== 0 || y !== 0);
  return { wanted, pushed: { ...wanted, col: from.col - across, row: from.row - down, isLift: down > 0 } };
}

/** Colors that go around inside a piece do so one turn at a time, and any wall in it stops them. */
const canTurn = (game, from, to) =>
  canGo(game, from, shapeOf(game.level).turnsInPlace ? turned(game, from, 1).wanted : to);

export function spun(game, by) {
  const from = stanceOf(game);
  const { wanted, pushed } = turned(game, from, by);
  const to = [wanted, pushed].find((stance) => canTurn(game, from, stance));
  return !to || (to.isLift && game.spun?.lifts === 8) ? "blocked" : to;
}

/** Two turns in the same cells. A stance is placed by its pivot, which a pair's other tile takes the place of. */
export function turnedOver(game) {
  const from = stanceOf(game);
  const to = stanceAt(game.level, game.piece, turned(game, from, 2).wanted.turns);
  const isLift = to.row < from.row;
  if (!canTurn(game, from, to) || (isLift && game.spun?.lifts === 8)) return "blocked";
  return { ...to, isLift, undoesLift: to.row > from.row && game.spun?.lifts > 0 };
}

export function lowered(game) {
  const from = stanceOf(game);
  const to = { ...from, row: from.row + 1 };
  return canGo(game, from, to) ? to : "blocked";
}

/** Its turns take the piece no lower than it was, if there is room. */
export function aimed(game, { col, turns = 0 }) {
  const { level } = game;
  const from = stanceOf(game);
  const { wanted, pushed } = turned(game, from, turns);
  const bottomOf = (stance) => Math.max(...cellsOf(level, stance).map(({ row }) => row));
  const raised = { ...wanted, row: wanted.row - Math.max(bottomOf(wanted) - bottomOf(from), 0) };
  const to = wanted.turns === from.turns ? from : [raised, wanted, pushed].find((each) => canTurn(game, from, each));
  if (col !== undefined && !isWithin(game, stanceAt(level, { col, row: 0 }, wanted.turns))) return "off-board";
  if (!to) return "blocked";
  return col === undefined ? to : steered(game, to, col - topLeftOf(cellsOf(level, to)).col);
}

/** Puts the tiles of the piece into a stance. */
export function place(game, stance, tiles) {
  const { rows, level } = game;
  const cells = cellsOf(level, stance);
  const squares = cells.map((cell) => squareAt(rows, cell));
  squares.forEach((square, index) => (square.piece = tiles[index]));
  if (level.piece === "capsule") join(...squares);
  const turns = shapeOf(level).turnsInPlace ? 0 : stance.turns;
  const lifts = (game.spun?.lifts ?? 0) + (stance.isLift ? 1 : 0) - (stance.undoesLift ? 1 : 0);
  game.piece = topLeftOf(cells);
  game.spun = turns + lifts > 0 ? { turns, lifts } : undefined;
}

export function movePiece(game, stance) {
  const squares = heldSquares(game);
  const tiles = squares.map(({ piece }) => piece);
  for (const square of squares) square.piece = undefined;
  place(game, stance, tiles);
}
