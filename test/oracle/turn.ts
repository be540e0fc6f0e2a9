// A turn, as docs/rules.md tells it. The oracle leaves out boosters, shuffles, the finale, a level's own kinds, mechanics,
// and cascades that are long enough to be starved of refills.
import { endMove } from "./after-move.js";
import { hasWon, testEndings } from "./endings.js";
import { newTurn } from "./game.js";
import { makeMove } from "./inputs.js";
import { payForMove } from "./points.js";
import { raise } from "./rise.js";
import { runWaves } from "./waves.js";

function raiseIfDue(game) {
  const { rise } = game.level;
  if (!rise || game.movesPlayed % rise.every !== 0) return;
  if (hasWon(game)) game.seen.push("no row after a win");
  else raise(game);
}

/** Plays a legal board move. */
export function playTurn(game, move) {
  const asked = makeMove(game, move);
  game.turn = { ...newTurn(), landed: asked.landed ?? [] };
  game.movesPlayed++;
  if (game.movesLeft !== null) game.movesLeft--;
  runWaves(game, asked);
  endMove(game);
  raiseIfDue(game);
  payForMove(game);
  testEndings(game);
}
