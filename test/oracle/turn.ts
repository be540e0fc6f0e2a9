// A turn, as docs/rules.md tells it. The oracle leaves out boosters, shuffles, the finale, a level's own kinds, mechanics,
// and cascades that are long enough to be starved of refills.
import { endMove } from "./after-move.js";
import { squareAt } from "./board.js";
import { hasWon, testEndings } from "./endings.js";
import { hasLine, newTurn } from "./game.js";
import { makeMove } from "./inputs.js";
import { payForMove } from "./bonuses.js";
import { raise } from "./rise.js";
import { matchesInWell, withoutHeld } from "./sight.js";
import { runWaves } from "./waves.js";

function raiseIfDue(game) {
  const { rise } = game.level;
  if (!rise || game.movesPlayed % rise.every !== 0) return;
  if (hasWon(game)) game.seen.push("no row after a win");
  else raise(game);
}

/** Under a sweep line, the matches that a turn leaves and did not find are announced. */
function asTurn(game, act) {
  const standing = () => (hasLine(game.level) ? matchesInWell(game) : []);
  const idsOf = ({ cells }) => String(cells.map((cell) => squareAt(game.rows, cell).piece.id));
  const old = standing().map(idsOf);
  game.turn = newTurn();
  act();
  game.formed.push(...standing().filter((match) => !old.includes(idsOf(match))));
  payForMove(game);
  if (game.level.clock?.speeds) game.clock.cleared += game.turn.cleared;
  testEndings(game);
}

/** Plays a legal board move. */
export function playTurn(game, move) {
  asTurn(game, () => {
    const { landed = [], ...asked } = makeMove(game, move);
    game.turn.landed = landed;
    game.movesPlayed++;
    if (game.movesLeft !== null) game.movesLeft--;
    runWaves(game, asked);
    endMove(game);
    raiseIfDue(game);
  });
}

/** Clears what no move has asked for. That spends no move, and nothing acts after it. */
export function playSideTurn(game, asked) {
  asTurn(game, () => withoutHeld(game, () => runWaves(game, asked)));
}
