// A turn: the move, its waves, the end-of-move mechanics and the endings.
import { announceFormed, standingMatches } from "./formed.js";
import { addMoves, testEndings } from "./endings.js";
import { afterMove } from "./hooks.js";
import type { Live } from "./live.js";
import type { Move } from "./moves.js";
import { withoutPiece } from "./piece.js";
import { scorePass } from "./score.js";
import { runWaves } from "./waves.js";

/** Whether the move goes no further: a probe has seen wave 1, or the waves ran away. */
const isCutShort = (live: Live): boolean => live.isRunaway || (live.probing && live.wave > 0);

/** Plays a board move that is known to be legal. */
export function playBoardMove(live: Live, move: Move): void {
  live.beginMove();
  const standing = standingMatches(live);
  live.rules.input.make(live, move);
  live.movesPlayed++;
  addMoves(live, -1);
  runWaves(live);
  if (!isCutShort(live) && (live.grid.rich || live.rules.hooked.length > 0)) {
    afterMove(live);
    if (live.grid.touched.bottom >= 0 || live.pending.length > 0) runWaves(live);
  }
  announceFormed(live, standing);
  finishTurn(live);
}

/** Plays what is no board move, such as a booster or the sweep line: it spends no move, and no end-of-move hook runs. */
export function playSideMove(live: Live, make: () => void): void {
  live.beginMove();
  const standing = standingMatches(live);
  // What rested on the piece in play may be left floating when that moves on.
  live.grid.touchAll();
  withoutPiece(live, () => {
    make();
    runWaves(live);
  });
  announceFormed(live, standing);
  finishTurn(live);
}

function finishTurn(live: Live): void {
  if (live.probing) return;
  const { clock, squares, removed } = live;
  if (clock) live.clock = { ...clock, squares: clock.squares + squares, removed: clock.removed + removed };
  else if (live.rules.scoring.pass) withoutPiece(live, () => scorePass(live, squares, removed));
  testEndings(live);
}
