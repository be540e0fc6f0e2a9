// What follows a move: the game goes on, pauses or ends.
import { tileOn } from "../../board/tiles.js";
import type { EndReason } from "../../core/types.js";
import { kindOf } from "../contracts/catalog.js";
import { reshuffle } from "../deal/arrange.js";
import type { Live } from "../live/live.js";
import { hasMove } from "../moves/legal.js";
import { runHooks } from "./hooks.js";
import { addPoints, piecesLeft } from "./score.js";

type Result = "won" | "lost" | "over";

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

function canBeRescued(live: Live): boolean {
  const { boosters } = live.rules.catalog;
  return (
    resultSoFar(live) === "lost" &&
    Object.entries(live.saved.boosters).some(([name, count]) => count > 0 && boosters.get(name)?.item.rescues)
  );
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
  if (!shuffles || !reshuffle(live)) end(live, "stuck");
}

export function testEndings(live: Live): void {
  const { saved } = live;
  const { isRunaway, lossReason, winReason, endReason } = live.turn;
  runHooks(live, live.rules.hooks.beforeEndings);
  saved.status = "playing";
  if (isRunaway) end(live, "runaway");
  else if (saved.goals.length > 0 && resultSoFar(live) === "won") end(live, "goals");
  else if (winReason !== undefined) end(live, winReason, "won");
  else if (isCleared(live)) end(live, "cleared", "won");
  else if (lossReason !== undefined && (saved.movesLeft !== 0 || resultSoFar(live) !== "won"))
    end(live, lossReason, "lost");
  else if (endReason !== undefined) end(live, endReason);
  else if (saved.movesLeft !== 0) goOn(live);
  else if (canBeRescued(live)) {
    saved.status = "outOfMoves";
    live.grid.log?.emit("outOfMoves", {});
  } else end(live, "out-of-moves");
}
