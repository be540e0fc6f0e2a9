// Any move: one on the board, which is a turn, or one that only handles the piece or lets time pass.
import { passTime } from "./clock.js";
import { reasonIn } from "./drop.js";
import { rejection as boardRejection } from "./inputs.js";
import { hasComeDown, wasHandled } from "./lock.js";
import { lowered, movePiece, spun, stanceOf, steered, turnedOver } from "./piece.js";
import { playTurn } from "./turn.js";

const HANDLINGS = {
  steer: (game, { by }) => steered(game, stanceOf(game), by),
  spin: (game, { direction }) => (direction === "half" ? turnedOver(game) : spun(game, direction === "cw" ? 1 : -1)),
  lower: lowered,
};

export function rejection(game, move) {
  if (move.type === "tick") return undefined;
  return HANDLINGS[move.type] ? reasonIn(HANDLINGS[move.type](game, move)) : boardRejection(game, move);
}

function handle(game, move) {
  const [from, to] = [stanceOf(game), HANDLINGS[move.type](game, move)];
  movePiece(game, to);
  (move.type === "lower" ? hasComeDown : wasHandled)(game);
  game.seen.push(move.direction === "half" ? "half spin" : move.type);
  if (move.type === "spin" && move.direction !== "half" && to.col !== from.col) game.seen.push("spin pushed aside");
  if (to.isLift) game.seen.push(`lift ${game.spun.lifts}`);
}

/** Plays a legal move. */
export function play(game, move) {
  if (move.type === "tick") passTime(game, move.count);
  else if (HANDLINGS[move.type]) handle(game, move);
  else playTurn(game, move);
}
