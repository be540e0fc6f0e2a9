import { sameJson } from "../core/json.js";
import { joinTicks } from "../replay/record.js";
import { seatOf } from "./create-duel.js";
import type { DuelMove, DuelState } from "./types.js";

/** All of a duel that one player's moves can learn of the other's. */
const sharedPartOf = ({ games, ...rest }: DuelState): object => ({
  ...rest,
  games: games.map(({ status, movesPlayed }) => [status, movesPlayed]),
});

/**
 * The moves of a duel, with ticks joined. Two wells send theirs in turn, so a tick that the other player cannot notice
 * is moved back to the one before it in its own well.
 */
export class MoveLog {
  readonly moves: DuelMove[] = [];
  /** For each board, the index of its last move. */
  private readonly lastOn = [-1, -1];

  add(entry: DuelMove, before: DuelState, after: DuelState): void {
    const seat = seatOf(before, entry.player);
    const last = this.moves[this.lastOn[seat]!];
    const joined = last?.player === entry.player ? joinTicks(last.move, entry.move) : undefined;
    if (joined && sameJson(sharedPartOf(before), sharedPartOf(after))) {
      this.moves[this.lastOn[seat]!] = { player: entry.player, move: joined };
    } else this.lastOn[seat] = this.moves.push(entry) - 1;
  }
}
