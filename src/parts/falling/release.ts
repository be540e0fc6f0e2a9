// A drop, from the player's hand to the stack.
import type { Move, Rejection } from "../../api/moves.js";
import { removeTile } from "../../board/tiles.js";
import { NONE } from "../../core/none.js";
import type { Work } from "../../kernel/contracts/work.js";
import type { Live } from "../../kernel/live/live.js";
import { entryCells, isToppedOut, refuseColumn, shiftPiece, stanceOf } from "./piece.js";
import { shapeOf } from "./shapes.js";
import { turned, turnedForDrop, turnTo } from "./turning.js";

export function refuseDrop(live: Live, col: number | undefined, turns: number): Rejection | undefined {
  const held = stanceOf(live);
  if (!held || isToppedOut(live, held)) return "blocked";
  const from = turnedForDrop(live, held, turns);
  if (from) return refuseColumn(live, held, from, col ?? from.col);
  const { pose } = turned(shapeOf(live.rules.level), held, turns);
  return col !== undefined && (col < 0 || col > live.grid.width - pose.width) ? "off-board" : "blocked";
}

/** A legal drop with the column that it ends in, and the fewest clockwise turns. */
export function spellOutDrop(live: Live, { col, turns = 0 }: Move<"drop">): Move<"drop"> {
  const { length } = shapeOf(live.rules.level).poses;
  return {
    type: "drop",
    col: col ?? turnedForDrop(live, stanceOf(live)!, turns)!.col,
    turns: ((turns % length) + length) % length,
  };
}

/** Turns and steers the piece as a legal drop says, and lets go of it. */
export function release(live: Live, { col, turns = 0 }: Move<"drop">): Work {
  const { saved } = live;
  const held = stanceOf(live)!;
  const to = turnedForDrop(live, held, turns)!;
  turnTo(live, held, to);
  if (col !== undefined && col !== to.col) shiftPiece(live, col - to.col, 0, "steer");
  saved.piece = saved.spun = undefined;
  return { falls: "drop" };
}

/** In a well with hidden rows, what has landed above them is lost. */
export function removeOverflow(live: Live): Work {
  const { grid, rules } = live;
  const lost = rules.level.hiddenRows ? entryCells(live).filter((cell) => grid.canMove(cell)) : NONE;
  if (lost.length === 0) return {};
  grid.log?.nextStep();
  for (const cell of lost) removeTile(grid, cell, "piece", "overflow");
  // A tile that is lost may have been the half that held a capsule up.
  return { falls: "fall" };
}
