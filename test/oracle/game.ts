// A game as the oracle keeps it: the fields of a state, with `rows` for its board. The rules change it in place, ask its
// `luck` for what is left to chance, add to its `waves`, and note in `seen` which of them have applied.
import { isMovable, openSquares, picture, readBoard } from "./board.js";

export function readGame(level, state, luck?) {
  const { board, rng, ...fields } = state;
  return { ...structuredClone(fields), level, luck, rows: readBoard(board), waves: [], seen: [] };
}

/** All that the oracle foretells of a state. */
export function outcomeOf({ rows, score, movesPlayed, movesLeft, status, reason, goals }) {
  return { board: picture(rows), score, movesPlayed, movesLeft, status, reason, goals };
}

/** What lasts for one move: its `wave`, its `matches` and their points, how many pieces it `cleared`, and the kinds `removed`. */
export const newTurn = () => ({ wave: 0, matches: 0, matchPoints: 0, cleared: 0, removed: [], landed: [] });

/** Wave 1 is what a preview shows, so whatever is drawn from the generator before it uses it up. */
export function drawn({ turn }, result) {
  turn.wave ||= 1;
  return result;
}

export const squaresWith = ({ rows }, kind, layer = "piece") =>
  openSquares(rows).filter((square) => square[layer]?.kind === kind);

/** Whether a tile, such as a belt, may move or change the square's piece. */
export const isLoose = (game, square) => isMovable(square);
