// What follows a move: the game goes on, pauses or ends.
import { tileOn } from "../../board/tiles.js";
import type { EndReason } from "../../core/types.js";
import { kindOf, rescuesFrom } from "../contracts/catalog.js";
import type { Result } from "../contracts/rulings.js";
import { reshuffle } from "../deal/arrange.js";
import type { Live } from "../live/live.js";
import { hasMove } from "../moves/legal.js";
import { runHooks } from "./hooks.js";
import { addPoints, piecesLeft } from "./score.js";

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

/** An empty board makes up for a missed target, but not for a goal. */
export const resultOfCleared = ({ saved }: Live): Result => (saved.goals.some(({ left }) => left > 0) ? "lost" : "won");

/** Waves that never stop would reach any target, so they are no win. */
export const resultOfRunaway = (live: Live): Result => (resultSoFar(live) === "over" ? "over" : "lost");

/** The bonus is for the game as it was won, whatever is played out after that. */
function celebrate(live: Live): void {
  const { saved, rules, turn } = live;
  const bonus = rules.scoring.win?.({ piecesLeft: piecesLeft(live).length, movesLeft: saved.movesLeft ?? 0 });
  turn.isWon = true;
  if (!turn.isRunaway && !live.driver.isProbing) runHooks(live, rules.hooks.beforeWin);
  live.grid.log?.nextStep();
  addPoints(live, bonus ?? 0, undefined, "bonus");
}

export function end(live: Live, reason: EndReason, status = resultSoFar(live)): void {
  const { saved } = live;
  const { log } = live.grid;
  log?.nextStep();
  if (status === "won") celebrate(live);
  saved.status = status;
  saved.reason = reason;
  log?.emit("ended", { status, reason });
}

function isCleared({ grid, rules }: Live): boolean {
  if (rules.isEndless) return false;
  // From the bottom, where the last pieces are.
  for (let place = rules.cells.length - 1; place >= 0; place--) {
    const cell = rules.cells[place]!;
    if (grid.hasPiece(cell) && !(grid.isLayered && kindOf(rules.catalog, tileOn(grid, cell)!).indestructible))
      return false;
  }
  return true;
}

/** The names of the boosters that the player holds, and that rescue a game from this ending. */
export function rescuersOf({ rules, saved: { boosters } }: Live, reason: EndReason): string[] {
  return Object.keys(boosters).filter((name) => boosters[name]! > 0 && rescuesFrom(rules.catalog, name, reason));
}

const canBuyMoves = (live: Live): boolean =>
  resultSoFar(live) === "lost" && rescuersOf(live, "out-of-moves").length > 0;

/** Ends a game as it stands, unless that is no win and the player holds a booster that would let it go on. */
export function endOrPause(live: Live, reason: EndReason): void {
  const { saved } = live;
  if (resultSoFar(live) === "won" || !live.rules.rulings.hasLastChance(live, reason)) {
    end(live, reason);
    return;
  }
  saved.status = "lastChance";
  saved.reason = reason;
  live.grid.log?.remark("lastChance", { reason });
}

function goOn(live: Live): void {
  const { level, input, hooks, unstick } = live.rules;
  runHooks(live, hooks.beforeNextMove);
  if (live.driver.defersStuckTest || hasMove(live)) return;
  if (unstick) {
    unstick(live);
    return;
  }
  const shuffles = level.whenStuck === "shuffle" && !input.traits.addsPieces;
  if (!shuffles || !reshuffle(live)) endOrPause(live, "stuck");
}

export function testEndings(live: Live): void {
  const { saved } = live;
  const { isRunaway, lossReason, winReason, endReason } = live.turn;
  const { hooks, rulings } = live.rules;
  runHooks(live, hooks.beforeEndings);
  if (saved.status === "lastChance") saved.reason = undefined;
  saved.status = "playing";
  if (isRunaway) end(live, "runaway", rulings.resultOfRunaway(live));
  else if (saved.goals.length > 0 && resultSoFar(live) === "won") end(live, "goals");
  else if (winReason !== undefined) end(live, winReason, "won");
  else if (isCleared(live)) end(live, "cleared", rulings.resultOfCleared(live));
  else if (lossReason !== undefined && (saved.movesLeft !== 0 || resultSoFar(live) !== "won"))
    end(live, lossReason, "lost");
  else if (endReason !== undefined) end(live, endReason);
  else if (saved.movesLeft !== 0) goOn(live);
  else if (canBuyMoves(live)) {
    saved.status = "outOfMoves";
    live.grid.log?.emit("outOfMoves", {});
  } else end(live, "out-of-moves");
}
