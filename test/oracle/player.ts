// The moves that a comparison makes: some that are `tried`, and may well be rejected, and a legal `move`.
import { range } from "../support/chance.js";
import { swapOf } from "../support/words.js";
import { cellOf, neighborsOf, openSquares, squareAt } from "./board.js";
import { candidates, rejection } from "./inputs.js";
import { isSpecial } from "./kinds.js";
import { isLoop, stepsAfter } from "./link.js";

/** A link or a path that goes on for a while to one of `nextOf(squares)`. */
function wander({ rows, level }, { below, pick }, nextOf) {
  const squares = [pick(openSquares(rows))];
  for (let left = below(9); left > 0 && nextOf(squares).length > 0; left--) squares.push(pick(nextOf(squares)));
  return { type: level.input, cells: squares.map(cellOf) };
}

function randomTrails(game, chance) {
  const { rows, level } = game;
  const anywhere = (squares) => neighborsOf(rows, squares.at(-1), chance.percent(10));
  const onward = (squares) =>
    isLoop(squares) ? [] : stepsAfter(game, squares).filter((next) => next !== squares.at(-2));
  return range(16).map((place) => wander(game, chance, level.input === "link" && place > 3 ? onward : anywhere));
}

/** The longest of some random ones, unless none of them is legal. */
function chooseTrail(game, legal, chance) {
  const tried = randomTrails(game, chance);
  const good = tried.filter((move) => rejection(game, move) === undefined);
  const [longest] = good.sort((a, b) => b.cells.length - a.cells.length);
  return { tried, move: longest && chance.percent(80) ? longest : chance.pick(legal) };
}

/** Often a move of special pieces, which a random one seldom is, and swaps in both directions. */
export function chooseMoves(game, legal, chance) {
  const { rows, level } = game;
  const { percent, pick } = chance;
  if (["link", "path"].includes(level.input)) return chooseTrail(game, legal, chance);
  const tried = [pick(candidates(game))];
  if (level.input === "slide") tried.push(swapOf(cellOf(rows[0][0]), cellOf(rows[1][0])));
  const cellsOf = (move) => [move.at, move.from, move.to].filter(Boolean);
  const special = legal.filter((move) => cellsOf(move).every((cell) => isSpecial(squareAt(rows, cell))));
  const move = pick(special.length > 0 && percent(60) ? special : legal);
  return { tried, move: move.type === "swap" && percent(50) ? swapOf(move.to, move.from) : move };
}
