// What follows a move: the game goes on, pauses or ends.
import { tileOn } from "../core/tiles.js";
import type { EndReason } from "../core/types.js";
import { reshuffle } from "./arrange.js";
import { hasMove } from "./legal.js";
import type { Live } from "./live.js";
import { kindOf } from "./rules.js";
import { addPoints, piecesLeft } from "./score.js";

type Result = "won" | "lost" | "over";

export function addMoves(live: Live, count: number): void {
  if (live.movesLeft === null) return;
  live.movesLeft = Math.max(live.movesLeft + count, 0);
  live.grid.log?.emit("movesLeft", { left: live.movesLeft });
}

/** How the game would end if it stopped now. */
export function standing({ rules, goals, score }: Live): Result {
  const { target } = rules.level;
  if (target === null && goals.length === 0) return "over";
  return (target === null || score >= target) && goals.every(({ left }) => left === 0) ? "won" : "lost";
}

export function end(live: Live, reason: EndReason, status = standing(live)): void {
  const { log } = live.grid;
  const { win } = live.rules.scoring;
  log?.nextStep();
  if (status === "won" && win) {
    addPoints(live, win({ piecesLeft: piecesLeft(live).length, movesLeft: live.movesLeft ?? 0 }), undefined, "bonus");
  }
  live.status = status;
  live.reason = reason;
  log?.emit("ended", { status, reason });
}

function isCleared({ grid, rules }: Live): boolean {
  if (rules.level.refill || rules.input.enterPiece) return false;
  // From the bottom, where the last pieces are.
  for (let place = rules.cells.length - 1; place >= 0; place--) {
    const cell = rules.cells[place]!;
    if (grid.hasPiece(cell) && !(grid.rich && kindOf(rules.catalog, tileOn(grid, cell)!).indestructible)) return false;
  }
  return true;
}

function canBeRescued(live: Live): boolean {
  const { boosters } = live.rules.catalog;
  return (
    standing(live) === "lost" &&
    Object.entries(live.boosters).some(([name, count]) => count > 0 && boosters.get(name)?.part.rescues)
  );
}

export function testEndings(live: Live): void {
  const { level, input } = live.rules;
  live.status = "playing";
  if (live.isRunaway) end(live, "runaway");
  else if (live.goals.length > 0 && standing(live) === "won") end(live, "goals");
  else if (isCleared(live)) end(live, "cleared", "won");
  else if (live.doom !== undefined && (live.movesLeft !== 0 || standing(live) !== "won")) end(live, live.doom, "lost");
  else if (live.movesLeft !== 0) {
    input.enterPiece?.(live);
    if (!hasMove(live) && !(level.whenStuck === "shuffle" && !input.enterPiece && reshuffle(live))) end(live, "stuck");
  } else if (canBeRescued(live)) {
    live.status = "outOfMoves";
    live.grid.log?.emit("outOfMoves", {});
  } else end(live, "out-of-moves");
}
