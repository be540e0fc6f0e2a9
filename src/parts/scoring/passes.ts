// The bonuses that a scoring rule pays for a pass: one turn, or one crossing of a sweep line.
import { tileOn } from "../../board/tiles.js";
import type { Assembly, Part } from "../../kernel/contracts/part.js";
import type { Live } from "../../kernel/live/live.js";
import { withoutHeldPiece } from "../../kernel/live/masks.js";
import { piecesLeft } from "../../kernel/live/pieces-left.js";
import { turnCount } from "../../kernel/live/turn-state.js";
import { addPoints } from "../../kernel/turn/score.js";
import type { GridMatch } from "../../reducers/shapes.js";

/** How many of the turn's matches were squares. */
export const squaresIn = ({ turn }: Live): number => turnCount(turn, "squares");

function countSquare({ turn, wave }: Live, match: GridMatch): void {
  if (match.shape === "square" && !wave.covered?.has(match)) turnCount(turn, "squares", 1);
}

export function scorePass(live: Live, squares: number, removed: number): void {
  const { pass } = live.rules.scoring;
  if (!pass || removed === 0) return;
  const cells = withoutHeldPiece(live, piecesLeft);
  const colorsLeft = new Set(cells.map((cell) => tileOn(live.grid, cell)!.color)).size;
  for (const points of pass({ squares, piecesLeft: cells.length, colorsLeft }))
    addPoints(live, points, undefined, "bonus");
}

function install({ level, scoring, hooks }: Assembly): void {
  const hasLine = Boolean(level.clock?.sweepTicks);
  if (scoring.pass || hasLine) hooks.afterMatch.push(countSquare);
  if (scoring.pass && !hasLine) hooks.scoreTurn.push((live) => scorePass(live, squaresIn(live), live.turn.removed));
}

/** Pays those bonuses. Every scoring rule that has a `pass` needs this part. */
export const passes: Part = { name: "passes", isPart: true, install };
