import type { Move } from "../../api/moves.js";
import { sameJson } from "../../core/json.js";
import { appendMove, joinTicks } from "../../replay/join-ticks.js";
import { pack, type PackedMove } from "../packing.js";
import { MAX_BATCH, sizeOfMove, type Batch } from "../protocol.js";

export interface OwnMove {
  readonly move: Move;
  /** In a turn-based game, a hash of the board that it was made on. */
  readonly boardHash?: number;
  /** In a turn-based game, whether the guest has shown all of it without the host. */
  readonly isShown?: boolean;
  /** In a turn-based game, how many moves of both players are known to have come before this one. */
  movesBefore?: number;
}

/**
 * A player's moves, by their numbers. Even those that the host has played are kept, since it may restart from an older
 * save. `confirmed`, `sent` and `made` count how many have got that far. Any beyond `made` are missed: a `rewind` has
 * taken them back, and they are to be made again.
 */
export class OwnMoves {
  confirmed = 0;
  private sent = 0;
  private made = 0;
  /** How many moves have ever been sent. Any of them may yet arrive, so no tick is joined to them. */
  private sealed = 0;
  private listed: Move[] | undefined;
  /** The moves from before a reload of the page have no entries. */
  private readonly entries: (OwnMove | undefined)[] = [];

  /** All moves that are made, with ticks joined. The same list is returned until they change. */
  get list(): Move[] {
    if (this.listed) return this.listed;
    const moves: Move[] = [];
    for (const entry of this.entries.slice(0, this.made)) if (entry) appendMove(moves, entry.move);
    return (this.listed = moves);
  }

  get unconfirmed(): OwnMove[] {
    return this.entries.slice(this.confirmed, this.made) as OwnMove[];
  }

  get unsent(): OwnMove[] {
    return this.entries.slice(this.sent, this.made) as OwnMove[];
  }

  /** The next move to make again, if any. */
  get missed(): OwnMove | undefined {
    return this.entries[this.made];
  }

  /** Takes in a new move, or `missed` itself. */
  add(entry: OwnMove): void {
    this.listed = undefined;
    if (entry === this.missed) {
      this.made++;
      return;
    }
    this.dropMissed();
    const joined = this.made > this.sealed ? joinTicks(this.entries[this.made - 1]?.move, entry.move) : undefined;
    if (joined) this.entries[this.made - 1] = { move: joined };
    else this.made = this.entries.push(entry);
  }

  dropMissed(): void {
    this.entries.length = this.made;
    this.sealed = Math.min(this.sealed, this.made);
  }

  /** Whether `move` is the move with this number. */
  isAt(index: number, move: Move): boolean {
    const entry = this.entries[index];
    return entry !== undefined && sameJson(pack(entry.move), pack(move));
  }

  /** Hears that the host has played a move for this player. Returns its entry, unless it is not the one expected. */
  confirm(move: Move): OwnMove | undefined {
    if (this.confirmed >= this.made || !this.isAt(this.confirmed, move)) return undefined;
    const entry = this.entries[this.confirmed];
    this.sent = Math.max(this.sent, ++this.confirmed);
    return entry;
  }

  /** Goes to where the host has played this many moves. All later ones are then `missed`, one after another. */
  rewind(played: number): void {
    this.listed = undefined;
    this.confirmed = this.sent = this.made = played;
    if (!this.missed) this.dropMissed();
    this.sealed = Math.max(this.sealed, played);
  }

  sendAgain(): void {
    this.sent = this.confirmed;
  }

  /** As many of the unsent moves as one message holds. They then count as sent. */
  nextBatch(): Batch | undefined {
    const from = this.sent;
    const moves: PackedMove[] = [];
    let size = 0;
    for (const entry of this.entries.slice(from, Math.min(this.made, from + MAX_BATCH.moves))) {
      size += sizeOfMove(entry!.move);
      if (size > MAX_BATCH.size) break;
      moves.push(pack(entry!.move));
    }
    this.sent += moves.length;
    this.sealed = Math.max(this.sealed, this.sent);
    return moves.length > 0 ? { type: "moves", from, moves } : undefined;
  }
}
