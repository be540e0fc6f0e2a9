// What matches and hits do not reach in a drop game: the piece in play, and the rows above the visible well.
import { LAYERS, matches } from "./board.js";
import { mergeLines } from "./merging.js";
import { heldSquares } from "./piece.js";
import { shapeOf } from "./shapes.js";

/** Runs a rule with these squares as holes. */
function without(squares, rule) {
  const kept = squares.map((square) => ({ ...square }));
  for (const square of squares)
    Object.assign(square, { hole: true }, ...LAYERS.map((layer) => ({ [layer]: undefined })));
  const result = rule();
  squares.forEach((square, index) => Object.assign(square, kept[index]));
  return result;
}

export const withoutHeld = (game, rule) => without(heldSquares(game), rule);

export const withoutHidden = ({ rows, level }, rule) =>
  without(level.hiddenRows ? rows.slice(0, shapeOf(level).entryRows + level.hiddenRows).flat() : [], rule);

export function matchesInWell(game) {
  const { rows, level } = game;
  const found = withoutHeld(game, () => withoutHidden(game, () => matches(rows, level.match)));
  return level.match.merge ? mergeLines(rows, found) : found;
}
