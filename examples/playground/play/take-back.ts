import type { Game, Move } from "tilefall";
import { seek, undo, type History } from "tilefall/replay";
import { atRest } from "./time.js";

const SMALL_MOVES: readonly string[] = ["tick", "steer", "spin", "lower"];

/** Whether a move only passes time or places the piece. A tick may still land it. */
export const isSmall = ({ type }: Move): boolean => SMALL_MOVES.includes(type);

/**
 * The moves that are left after an undo. In a drop game that goes back to where the last piece to land came in, however
 * the next has fallen or been steered since.
 */
export function takeBack(game: Game, history: History): Move[] {
  const { moves } = history;
  const last = moves.findLastIndex((move) => !isSmall(move));
  if (!history.state.queue) return moves.slice(0, Math.max(last, 0));

  const target = history.state.movesPlayed - 1;
  const side = moves.findLastIndex((move) => !isSmall(move) && move.type !== "drop");
  // A booster or an End is taken back by itself, unless a piece has landed since.
  if (side >= 0 && seek(game, history, side).state.movesPlayed > target) return moves.slice(0, side);

  let at = history;
  while (at.position > side + 1 && at.state.movesPlayed >= target) at = undo(game, at);
  const [kept, landing] = [moves.slice(0, at.position), moves[at.position]];
  if (at.state.movesPlayed >= target || !landing) return kept;

  const played = landing.type === "tick" ? [] : [landing];
  let { state } = landing.type === "tick" ? at : game.play(at.state, landing);
  // The clock may have landed the piece before, partway through a run of ticks.
  let count = 0;
  for (; state.movesPlayed < target; count++) state = game.play(state, { type: "tick" }).state;
  // With pace, the next piece comes in only at rest.
  count += atRest(game, state).ticks;
  return [...kept, ...played, ...(count > 0 ? [{ type: "tick", count } as const] : [])];
}
