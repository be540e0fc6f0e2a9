// What is paid outside the waves: for a move, for a pass of the sweep line, and for a win.
import { hasLine, piecesLeft } from "./game.js";
import { withoutHeld } from "./sight.js";

/** For a win with so many `pieces` and `moves` left. */
export const WIN_BONUSES = {
  waves: ({ moves }) => 500 * moves,
  collapse: ({ pieces }) => [500, 250, 200, 150, 100, 50][pieces],
  sameGame: ({ pieces }) => (pieces === 0 ? 1000 : 0),
};

/** For a pass that has removed tiles. */
export function payForPass(game, squares) {
  if (game.level.scoring !== "sweep") return;
  const colors = new Set(withoutHeld(game, () => piecesLeft(game)).map(({ color }) => color));
  game.score += squares * (squares >= 4 ? 160 : 40) + ([10_000, 1000][colors.size] ?? 0);
  if (squares > 0) game.seen.push(`pass of ${squares >= 4 ? "many" : "few"} squares`);
  if (colors.size === 1) game.seen.push("well of one color");
}

/** Once the board is at rest. With no sweep line, each move is a pass. */
export function payForMove(game) {
  const { level, clock, turn } = game;
  if (hasLine(level)) {
    clock.squares += turn.squares;
    clock.removed += turn.cleared;
  } else if (turn.cleared > 0) payForPass(game, turn.squares);
  if (level.scoring !== "orbs" || turn.matches < 2) return;
  game.score += ((turn.matches - 1) * turn.matchPoints) / 4;
  game.seen.push("bonus for several matches");
}
