// The ways into a turn. Each is for the start of a move, and never for a hook: a turn does not run inside another.
import type { Move } from "../../api/moves.js";
import { touchNothing } from "../../board/touched.js";
import type { EndReason } from "../../core/types.js";
import type { Work } from "../contracts/work.js";
import type { Live } from "../live/live.js";
import { withoutHeld } from "../live/masks.js";
import type { TurnPhase, TurnState } from "../live/turn-state.js";
import { addMoves, decideEnding } from "./endings.js";
import { runHooks } from "./hooks.js";
import { finishTurn, playPhase } from "./phases.js";
import { takeUp } from "./work.js";

function beginTurn(live: Live): void {
  live.beginTurn();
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
  live.turn.wavePhase = "begin";
  live.turn.phase = "afterMove";
}

export function playBoardMove(live: Live, move: Move): void {
  beginBoardMove(live, move);
  finishTurn(live);
}

interface SideOptions {
  /** What it asks of the turn, beside what it has changed and left pending. */
  readonly work?: Work;
  /** Tells when the waves and the endings are known to find nothing, which saves searching the board. */
  readonly isIdle?: () => boolean;
}

/** Plays what is no board move, such as a booster: it spends no move, and no end-of-move hook runs. */
export function playSideMove(live: Live, make: () => void, { work = {}, isIdle }: SideOptions = {}): void {
  const { grid, turn } = live;
  beginTurn(live);
  // What rested on a piece that the player holds may be left floating when that moves on.
  grid.touchAll();
  withoutHeld(live, make);
  takeUp(live, work);
  if (isIdle?.()) touchNothing(grid);
  else turn.wavePhase = "begin";
  turn.phase = "rest";
  while (isComingToRest(turn)) playPhase(live);
  if (isIdle?.()) turn.phase = undefined;
  finishTurn(live);
}

const isComingToRest = ({ phase }: TurnState): boolean => phase === "rest";

/** Plays a turn that has no move and no waves of its own. */
export function playFrom(live: Live, phase: TurnPhase): void {
  live.turn.phase = phase;
  finishTurn(live);
}

/** Ends the game as it stands. */
export const playEnding = (live: Live, reason: EndReason): void => playFrom(live, decideEnding(live, reason));
