// Rising rows.
import { squareAt } from "./board.js";
import { drawn } from "./game.js";
import { matchesInWell } from "./sight.js";
import { cascades, runWaves } from "./waves.js";

export function raise(game) {
  const { rows, level, luck, seen } = game;
  if (rows[0].some(({ piece, cover }) => piece || cover)) {
    game.turn.isToppedOut = true;
    return;
  }
  if (rows.flat().some(({ cover }) => cover)) seen.push("cover rose");
  for (const square of rows.flat()) {
    const below = rows[square.row + 1]?.[square.col];
    square.piece = below ? below.piece : drawn(game, luck.risen(square));
    square.cover = below?.cover;
  }
  // Under two wild tiles, any color makes a line.
  const isTame = ({ cells }) => !cells.some((cell) => squareAt(rows, cell).piece.wild);
  if (cascades(level) && matchesInWell(game).some(isTame)) throw new Error("the new row makes a match");
  seen.push("row rose");
  const waves = game.waves.length;
  runWaves(game);
  if (game.waves.length > waves) seen.push("wave after a row");
}
