// The moves that a comparison makes: some that are `tried`, and may well be rejected, and a legal `move`.
import { range } from "../support/chance.js";
import { drop, swapOf, tick } from "../support/words.js";
import { cellOf, neighborsOf, openSquares, squareAt } from "./board.js";
import { candidates } from "./inputs.js";
import { isSpecial } from "./kinds.js";
import { isLoop, stepsAfter } from "./link.js";
import { canGo, stanceOf } from "./piece.js";
import { rejection } from "./play.js";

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

const HANDLINGS = [
  ...[-1, 1].map((by) => ({ type: "steer", by })),
  ...["cw", "ccw", "half"].map((direction) => ({ type: "spin", direction })),
  { type: "lower" },
];

/** A drop, after the piece has been handled for a while and, with a clock, has fallen. */
function chooseInWell(game, legal, { below, percent, pick }, hint) {
  const tried = [...HANDLINGS, drop(below(game.rows[0].length + 2) - 1, below(9) - 4)];
  const good = [...tried, { type: "drop" }].filter((move) => rejection(game, move) === undefined);
  if (game.clock && percent(45)) return { tried, move: tick(1 + below(pick([3, 12, 30]))) };
  if (percent(game.clock ? 60 : 40)) return { tried, move: pick(good) };
  // Random drops fill the well before much has cleared.
  return { tried, move: percent(70) ? hint() : pick(legal) };
}

/** Keeps the piece in play for as long as it can: it falls to the stack, and is turned there until a spin is blocked. */
export function stall(game, legal, { percent, pick }) {
  if (!game.spun?.lifts && percent(4)) return { tried: [], move: pick(legal) };
  const from = stanceOf(game);
  const good = HANDLINGS.filter((move) => rejection(game, move) === undefined);
  const spin = good.find(({ direction }) => direction === "cw");
  if (!spin || canGo(game, from, { ...from, row: from.row + 1 })) return { tried: HANDLINGS, move: tick(1) };
  return { tried: HANDLINGS, move: percent(70) ? spin : pick(good) };
}

/** Often a move of special pieces, which a random one seldom is, and swaps in both directions. */
export function chooseMoves(game, legal, chance, hint) {
  const { rows, level } = game;
  const { percent, pick } = chance;
  if (["link", "path"].includes(level.input)) return chooseTrail(game, legal, chance);
  if (level.input === "drop") return chooseInWell(game, legal, chance, hint);
  const tried = [pick(candidates(game))];
  if (level.input === "slide") tried.push(swapOf(cellOf(rows[0][0]), cellOf(rows[1][0])));
  const cellsOf = (move) => [move.at, move.from, move.to].filter(Boolean);
  const special = legal.filter((move) => cellsOf(move).every((cell) => isSpecial(squareAt(rows, cell))));
  const move = pick(special.length > 0 && percent(60) ? special : legal);
  return { tried, move: move.type === "swap" && percent(50) ? swapOf(move.to, move.from) : move };
}
