import { sameJson } from "../core/json.js";
import { joinTicks } from "../replay/record.js";
import { seatOf } from "./create-duel.js";
import type { Duel, DuelMove, DuelState } from "./types.js";
import { weave } from "./weave.js";

/** All of a duel that one player's moves can learn of the other's, where garbage arrives at once. */
const sharedPartOf = ({ games, clocks, ...rest }: DuelState): object => ({
  ...rest,
  games: games.map(({ status, movesPlayed }) => [status, movesPlayed]),
});

/**
 * The moves of a duel, with ticks joined. Two wells send theirs in turn, so a tick that the other player cannot notice
 * is moved back to the one before it in its own well. With a delay that is every tick, and the order is made anew.
 */
export class MoveLog {
  private readonly entries: DuelMove[];
  /** For each board, the index of its last move, unless no tick may be joined to that. */
  private readonly lastOn = [-1, -1];
  private listed: DuelMove[] | undefined;

  /** `earlier` are the moves that led to `state`. */
  constructor(
    private readonly duel: Duel,
    public state: DuelState,
    earlier: readonly DuelMove[] = [],
  ) {
    this.entries = earlier.slice();
  }

  /** Moves that `play` accepts in their order, and that lead to `state`. It is the same list until one is added. */
  get moves(): DuelMove[] {
    const { delayTicks } = this.duel;
    return (this.listed ??=
      delayTicks === undefined ? this.entries.slice() : weave(this.entries, this.state.clocks!, delayTicks));
  }

  add(entry: DuelMove, after: DuelState): void {
    const seat = seatOf(after, entry.player);
    const last = this.entries[this.lastOn[seat]!];
    const joined = last?.player === entry.player ? joinTicks(last.move, entry.move) : undefined;
    if (joined && this.goesUnnoticed(after)) this.entries[this.lastOn[seat]!] = { player: entry.player, move: joined };
    else this.lastOn[seat] = this.entries.push(entry) - 1;
    // What is left of a tick is lost once its player has to wait.
    if (!this.duel.mayMove(after, entry.player)) this.lastOn[seat] = -1;
    [this.state, this.listed] = [after, undefined];
  }

  private goesUnnoticed(after: DuelState): boolean {
    return this.duel.delayTicks !== undefined || sameJson(sharedPartOf(this.state), sharedPartOf(after));
  }
}
