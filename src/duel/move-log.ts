import { sameJson } from "../core/json.js";
import { joinTicks } from "../replay/join-ticks.js";
import { boardIndexOf } from "./players.js";
import type { Duel, DuelMove, DuelState } from "./types.js";
import { weave } from "./weave.js";

/** The part of a duel through which one player's moves can affect the other's, where garbage arrives at once. */
const sharedPartOf = ({ games, clocks, ...rest }: DuelState): object => ({
  ...rest,
  games: games.map(({ status, movesPlayed }) => [status, movesPlayed]),
});

/**
 * The moves of a duel, with ticks joined. The ticks of two wells alternate, so a tick that the rival cannot notice is
 * joined to the last tick of its own well. With a delay no tick can be noticed, and `weave` puts the moves in an order
 * that can be played.
 */
export class MoveLog {
  private readonly entries: DuelMove[];
  /** For each board, the index of its last move, unless no tick may be joined to that. */
  private readonly joinableAt = [-1, -1];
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
    const index = boardIndexOf(after, entry.player);
    const last = this.entries[this.joinableAt[index]!];
    const joined = last?.player === entry.player ? joinTicks(last.move, entry.move) : undefined;
    if (joined && this.goesUnnoticed(after))
      this.entries[this.joinableAt[index]!] = { player: entry.player, move: joined };
    else this.joinableAt[index] = this.entries.push(entry) - 1;
    // The rest of a tick is lost once its player has to wait, and a later tick that was joined to it would be lost too.
    if (!this.duel.mayMove(after, entry.player)) this.joinableAt[index] = -1;
    [this.state, this.listed] = [after, undefined];
  }

  private goesUnnoticed(after: DuelState): boolean {
    return this.duel.delayTicks !== undefined || sameJson(sharedPartOf(this.state), sharedPartOf(after));
  }
}
