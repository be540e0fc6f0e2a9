// The end of a move: belts run, chocolate spreads, countdowns tick and generators act.
import { neighborsOf, picture } from "./board.js";
import { runBelts } from "./belts.js";
import { drawn, isLoose, squaresWith } from "./game.js";
import { layerOf, tileOf } from "./kinds.js";
import { runWaves } from "./waves.js";

const preyOf = (game, square) =>
  neighborsOf(game.rows, square).filter((other) => isLoose(game, other) && other.piece.kind === "plain");

function spreadChocolate(game) {
  const prey = squaresWith(game, "chocolate").flatMap((square) => preyOf(game, square));
  if (prey.length === 0) return;
  const isHeldBack = game.turn.removed.includes("chocolate");
  game.seen.push(isHeldBack ? "chocolate held back" : "chocolate grew");
  if (isHeldBack) return;
  const { square } = drawn(game, game.luck.prey("chocolate", prey));
  square.piece = tileOf({ kind: "chocolate" }, square.piece);
}

function tickCountdowns(game) {
  for (const square of squaresWith(game, "countdown")) {
    const moves = square.piece.data.moves - 1;
    square.piece = { ...square.piece, data: { moves } };
    if (moves === 0) game.turn.hasRunOut = true;
    game.seen.push("countdown ticked");
  }
}

function generate(game, generator) {
  const { makes, every = 1 } = generator.piece.data;
  const layer = layerOf(makes);
  const free = preyOf(game, generator).filter((square) => layer === "piece" || !square[layer]);
  if (free.length === 0) return;
  const isDue = game.movesPlayed % every === 0;
  game.seen.push(isDue ? `generator made a ${layer}` : "generator waited");
  if (!isDue) return;
  const { square, id } = drawn(game, game.luck.prey("generator", free));
  square[layer] = tileOf(makes, square[layer] ?? { id });
}

/** Nothing settles until all have acted, and they do not act again after the waves that follow. */
export function endMove(game) {
  const [before, waves] = [picture(game.rows), game.waves.length];
  runBelts(game);
  spreadChocolate(game);
  tickCountdowns(game);
  for (const square of squaresWith(game, "generator")) generate(game, square);
  if (picture(game.rows) !== before) runWaves(game);
  if (game.waves.length > waves) game.seen.push("wave after the move's end");
}
