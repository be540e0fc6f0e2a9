// A game as the oracle keeps it: the fields of a state, with `rows` for its board. The rules change it in place, ask its
// `luck` for what is left to chance, add to its `waves` and to the matches `formed`, and note in `seen` which of them have applied.
import { isMovable, openSquares, picture, readBoard } from "./board.js";
import { isIndestructible } from "./kinds.js";

export function readGame(level, state, luck?) {
  const { board, rng, ...fields } = state;
  return {
    ...structuredClone(fields),
    level,
    luck,
    rows: readBoard(board),
    turn: newTurn(),
    waves: [],
    formed: [],
    seen: [],
  };
}

/** All that the oracle foretells of a state. */
export function outcomeOf({ rows, clock, level, luck, turn, waves, formed, seen, ...fields }) {
  const collected = clock && new Set(clock.collected);
  return { ...fields, board: picture(rows), clock: clock && { ...clock, collected } };
}

/** What lasts for one move: its `wave`, its `matches` with their points and `squares`, how many pieces it `cleared`, and the kinds `removed`. */
export const newTurn = () => ({ wave: 0, matches: 0, matchPoints: 0, squares: 0, cleared: 0, removed: [], landed: [] });

/** Wave 1 is what a preview shows, so whatever is drawn from the generator before it uses it up. */
export function drawn({ turn }, result) {
  turn.wave ||= 1;
  return result;
}

export const squaresWith = ({ rows }, kind, layer = "piece") =>
  openSquares(rows).filter((square) => square[layer]?.kind === kind);

/** Whether a tile, such as a belt, may move or change the square's piece. */
export const isLoose = ({ clock }, square) => isMovable(square) && !clock?.collected.includes(square.piece.id);

export const piecesLeft = ({ rows }) =>
  openSquares(rows).flatMap(({ piece }) => (piece && !isIndestructible(piece) ? [piece] : []));

export const hasLine = ({ clock }) => clock?.sweepTicks > 0;
