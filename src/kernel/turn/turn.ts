// A turn: the move, its waves, the end-of-move hooks and the endings.
import type { Move } from "../../api/moves.js";
import { isTouched, touchNothing } from "../../board/touched.js";
import { runKindsAfterMove } from "../kinds/scan.js";
import { unlockGenerator } from "../live/chance.js";
import { withoutHeld } from "../live/held.js";
import type { Live } from "../live/live.js";
import { addMoves, testEndings } from "./endings.js";
import { runHooks } from "./hooks.js";
import { hasRunAway, runWaves } from "./waves.js";

/** Plays a board move that is known to be legal. */
export function playBoardMove(live: Live, move: Move): void {
  beginTurn(live);
  live.rules.input.make(live, move);
  live.saved.movesPlayed++;
  addMoves(live, -1);
  runWaves(live);
  unlockGenerator(live);
  // The hooks after a move of a user's input may be all the chance that its game has.
  live.turn.isUnforeseen = live.rules.input.traits.isUsers === true;
  if (!isCutShort(live)) afterMove(live);
  comeToRest(live);
  finishTurn(live);
}

/**
 * Plays what is no board move, such as a booster: it spends no move, and no end-of-move hook runs. `isIdle` tells when
 * the waves and the endings are known to find nothing, which saves searching the board.
 */
export function playSideMove(live: Live, make: () => void, isIdle?: () => boolean): void {
  beginTurn(live);
  // What rested on a piece that the player holds may be left floating when that moves on.
  live.grid.touchAll();
  withoutHeld(live, () => {
    make();
    if (isIdle?.()) touchNothing(live.grid);
    else runWaves(live);
    unlockGenerator(live);
    comeToRest(live);
  });
  if (!isIdle?.()) finishTurn(live);
}

function beginTurn(live: Live): void {
  live.beginTurn();
  runHooks(live, live.rules.hooks.beforeTurn);
}

/** Whether the move goes no further: a probe has seen all that it may, or the waves ran away. */
const isCutShort = ({ turn, driver }: Live): boolean =>
  turn.isRunaway || (driver.isProbing && (turn.wave > 0 || turn.isUnforeseen));

function afterMove(live: Live): void {
  const { grid, rules } = live;
  if (!grid.isLayered && rules.hooks.afterMove.length === 0) return;
  if (grid.isLayered) runKindsAfterMove(live);
  runHooks(live, rules.hooks.afterMove);
  playOut(live);
}

/** Lets whatever a hook has changed fall and cascade. */
export function playOut(live: Live): void {
  if (isTouched(live.grid) || live.wave.pending.length > 0) runWaves(live);
}

export function comeToRest(live: Live): void {
  const { turn, rules } = live;
  for (let rested = -1; rested < turn.wave && rules.hooks.atRest.length > 0 && !isCutShort(live);) {
    rested = turn.wave;
    runHooks(live, rules.hooks.atRest);
    playOut(live);
    if (hasRunAway(live)) turn.isRunaway = true;
  }
}

function finishTurn(live: Live): void {
  runHooks(live, live.rules.hooks.afterTurn);
  if (live.driver.isProbing) return;
  live.rules.scoreTurn(live);
  testEndings(live);
}
