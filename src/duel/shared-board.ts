// Two players take turns on one board.
import type { Game } from "../api/game.js";
import { TilefallError } from "../core/errors.js";
import { conflict } from "../core/problems.js";
import type { DuelForm } from "./form.js";
import { rivalOf, withValueFor } from "./players.js";

export function sharedBoard({ level }: Game): DuelForm {
  if (level.refill && level.moves === null) {
    const message = "moves: a duel on a board with refill needs a move limit, or it might never end";
    throw new TilefallError("bad-level", [conflict(["moves"], message)]);
  }
  // A long match earns another move. Where groups are tapped, nearly every move would.
  const earnsMoves = level.input !== "tap";
  return {
    boardCount: 1,
    mustWait: ({ turn }, player) => turn !== player,
    whoseTime: ({ turn }, player) => (turn === player ? player : undefined),

    applyTurn(state, player, { state: after, events }, { hasMove, hasLongMatch }) {
      const before = state.games[0]!;
      const movesAgain = after.isMoving === true || !hasMove || (earnsMoves && hasLongMatch);
      const scores = withValueFor(state.scores, player, state.scores[player] + after.score - before.score);
      return { state: { ...state, games: [after], scores, turn: movesAgain ? player : rivalOf(player) }, events };
    },

    ranks: ({ games }) => (games[0]!.status === "playing" ? undefined : [0, 0]),
  };
}
