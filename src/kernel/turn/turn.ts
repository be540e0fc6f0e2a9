// The ways into a turn. Each is for the start of a move, and never for a hook: a turn does not run inside another.
import type { Move } from "../../api/moves.js";
import { touchNothing } from "../../board/touched.js";
import type { EndReason } from "../../core/types.js";
import type { Result } from "../contracts/rulings.js";
import type { Work } from "../contracts/work.js";
import type { Live } from "../live/live.js";
import { withoutHeldPiece } from "../live/masks.js";
import type { TurnPhase, TurnState } from "../live/turn-state.js";
import { addMoves, decideEnding } from "./endings.js";
import { runHooks } from "./hooks.js";
import { finishTurn, playPhase } from "./phases.js";
import { takeUp } from "./take-up.js";

function beginTurn(live: Live): void {
  live.resetTurn();
  runHooks(live, live.rules.hooks.beforeTurn);
}

/** Makes a board move that is known to be legal, and leaves all that follows from it to `playPhase`. */
export function beginBoardMove(live: Live, move: Move): void {
  const { input } = live.rules;
  beginTurn(live);
  const work = input.make(live, move);
  takeUp(live, work);
  if (work.falls && input.afterFall) takeUp(live, input.afterFall(live));
  live.saved.movesPlayed++;
  addMoves(live, -1);
  live.turn.wavePhase = "firstLook";
  live.turn.phase = "afterMove";
}

/** Begins what is no board move, such as a booster: it spends no move, and no end-of-move hook runs. */
export function beginSideMove(live: Live, make: () => void, work: Work = {}): void {
  beginTurn(live);
  // What rested on a piece that the player holds may be left floating when that moves on.
  live.grid.touchAll();
  withoutHeldPiece(live, make);
  takeUp(live, work);
  live.turn.wavePhase = "firstLook";
  live.turn.phase = "rest";
}

/**
 * A shortcut for a side move that has just begun: while `isIdle` says that the board has not changed, runs only its
 * hooks `atRest`, and skips the search for matches and the test of the endings.
 */
export function skipSearches(live: Live, isIdle: () => boolean): void {
  const { grid, turn } = live;
  if (!isIdle()) return;
  touchNothing(grid);
  turn.wavePhase = undefined;
  while (isResting(turn)) playPhase(live);
  if (isIdle()) turn.phase = turn.wavePhase = undefined;
}

const isResting = ({ phase, wavePhase }: TurnState): boolean => phase === "rest" && !wavePhase;

/** The `playTurn` of a game in which a turn takes no time. */
export function playAtOnce(live: Live, begin: () => void): void {
  begin();
  finishTurn(live);
}

/** Plays a legal move. `playTurn` is `playAtOnce`, above, or with `pace` the `playPaced` of `parts/pace/schedule.ts`. */
export function playBoardMove(live: Live, move: Move): void {
  live.rules.playTurn(live, () => beginBoardMove(live, move));
}

export function playSideMove(live: Live, make: () => void, work?: Work): void {
  live.rules.playTurn(live, () => beginSideMove(live, make, work));
}

/** Plays a board move to its end, whatever time it would take: for one who looks ahead, and would wait for rest. */
export function playBoardMoveAtOnce(live: Live, move: Move): void {
  beginBoardMove(live, move);
  finishTurn(live);
}

/** Plays a turn that has no move and no waves of its own. */
export function playFrom(live: Live, phase: TurnPhase): void {
  live.turn.phase = phase;
  finishTurn(live);
}

/** Ends the game: as it stands, unless a status is given. */
export const playEnding = (live: Live, reason: EndReason, status?: Result): void =>
  playFrom(live, decideEnding(live, reason, status));
