// Where a fish may land. The oracle knows only goals that need every tile of their kind, and one for every mailbox.
import { openSquares } from "./board.js";
import { above } from "./falling.js";

const takesHits = (tile) => tile !== undefined && !["stone", "generator", "ingredient", "jam"].includes(tile.kind);

/** What a hit on the square would reach. */
const reached = ({ cover, piece, floor }) => [cover ?? piece, floor].filter(takesHits);

/** The squares that are as good as any, among those that this wave has not hit and that are not `taken`. */
export function bestTargets({ rows, level, hit }, taken) {
  const isNeeded = (tile) => level.goals.some(({ kind }) => kind === tile?.kind);
  const isNeededIngredient = (piece) => piece?.kind === "ingredient" && isNeeded(piece);
  const helpsGoal = (square) => isNeeded(square.piece) || isNeededIngredient(above(rows, square, {})?.piece);
  const isTaken = (square) =>
    taken.some((other) => other === square || (other.piece?.size && other.piece.id === square.piece?.id));
  const free = openSquares(rows).filter((square) => !hit.has(square) && !isTaken(square));
  const useful = free.filter((square) => reached(square).length > 0);
  const choices = [
    useful.filter((square) => reached(square).some(isNeeded) || (takesHits(square.floor) && isNeeded(square.ground))),
    useful.filter(helpsGoal),
    useful.filter((square) => reached(square).some(({ hits }) => hits)),
    useful,
  ];
  return choices.find((squares) => squares.length > 0) ?? free;
}
