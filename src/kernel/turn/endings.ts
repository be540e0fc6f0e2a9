// What follows a move: the game goes on, pauses or ends.
import type { EndReason } from "../../core/types.js";
import type { Result } from "../contracts/rulings.js";
import { reshuffle } from "../deal/reshuffle.js";
import type { Live } from "../live/live.js";
import { canClear, piecesLeft } from "../live/pieces-left.js";
import type { TurnPhase } from "../live/turn-state.js";
import { hasMove } from "../moves/legal.js";
import { runHooks } from "./hooks.js";
import { addPoints } from "./score.js";

export function addMoves({ saved, grid, turn }: Live, count: number): void {
  if (saved.movesLeft === null || turn.isWon) return;
  saved.movesLeft = Math.max(saved.movesLeft + count, 0);
  grid.log?.emit("movesLeft", { left: saved.movesLeft });
}

/** How the game would end if it stopped now. */
export function resultSoFar({ rules, saved: { goals, score } }: Live): Result {
  const { target } = rules.level;
  if (target === null && goals.length === 0) return "over";
  return (target === null || score >= target) && goals.every(({ left }) => left === 0) ? "won" : "lost";
}

/** Goals win a game as soon as they are met, with its target if it has one. A target alone waits for the end. */
export const isWonByGoals = (live: Live): boolean => live.saved.goals.length > 0 && resultSoFar(live) === "won";

/** An empty board makes up for a missed target, but not for a goal. */
export const resultOfCleared = ({ saved }: Live): Result => (saved.goals.some(({ left }) => left > 0) ? "lost" : "won");

/** Waves that never stop would reach any target, so they are no win. */
export const resultOfRunaway = (live: Live): Result => (resultSoFar(live) === "over" ? "over" : "lost");

/** Decides how the game ends. The bonus is for the game as it was won, whatever is played out after that. */
export function decideEnding(live: Live, reason: EndReason, status = resultSoFar(live)): TurnPhase {
  const { saved, rules, turn } = live;
  const isWon = status === "won";
  const bonus = isWon
    ? rules.scoring.win?.({ piecesLeft: piecesLeft(live).length, movesLeft: saved.movesLeft ?? 0 })
    : 0;
  turn.ending = { status, reason, bonus: bonus ?? 0 };
  return isWon && !turn.isRunaway ? "win" : "end";
}

export function end(live: Live): void {
  const { grid, saved, turn } = live;
  const { status, reason, bonus } = turn.ending!;
  grid.log?.nextStep();
  addPoints(live, bonus, undefined, "bonus");
  saved.status = status;
  saved.reason = reason;
  grid.log?.emit("ended", { status, reason });
}

export function isCleared(live: Live): boolean {
  const { cells, isEndless, hooks } = live.rules;
  if (isEndless) return false;
  // From the bottom, where the last pieces are.
  for (let place = cells.length - 1; place >= 0; place--) if (canClear(live, cells[place]!)) return false;
  return !hooks.hasMoreBoard.some((hasMore) => hasMore(live));
}

/** Ends a game, unless a part has it pause. */
export function endOrPause(live: Live, reason: EndReason, status = resultSoFar(live)): TurnPhase | undefined {
  const isPaused = live.rules.hooks.pauses.some((pauses) => pauses(live, reason, status));
  return isPaused ? undefined : decideEnding(live, reason, status);
}

export function shuffleOrEnd(live: Live): TurnPhase | undefined {
  const { level, input } = live.rules;
  const shuffles = level.whenStuck === "shuffle" && !input.traits.fillsBoard;
  return shuffles && reshuffle(live) ? undefined : endOrPause(live, "stuck");
}

/** Returns the next phase: none if the game goes on or pauses. */
export function testEndings(live: Live): TurnPhase | undefined {
  const { saved } = live;
  const { hooks, rulings } = live.rules;
  runHooks(live, hooks.beforeEndings);
  const { isRunaway, winReason, losses, ends } = live.turn;
  // A booster may have ended a pause.
  saved.status = "playing";
  saved.reason = undefined;
  if (isRunaway) return decideEnding(live, "runaway", rulings.resultOfRunaway(live));
  if (isWonByGoals(live)) return decideEnding(live, "goals");
  if (winReason !== undefined) return decideEnding(live, winReason, "won");
  if (isCleared(live)) return endOrPause(live, "cleared", rulings.resultOfCleared(live));
  if (losses.length > 0 && (saved.movesLeft !== 0 || resultSoFar(live) !== "won")) {
    return endOrPause(live, losses[0]!, "lost");
  }
  if (ends.length > 0) return endOrPause(live, ends[0]!);
  if (saved.movesLeft === 0) return endOrPause(live, "out-of-moves");
  runHooks(live, hooks.beforeNextMove);
  return live.driver.defersStuckTest || hasMove(live) ? undefined : "stuck";
}
