// In real time a guest has the whole state, and plays everyone's moves itself: its own at once, and the other's as they
// come. With `delayTicks` their order makes no difference, so it never has to take one back.
import { ticksIn, type Move } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import { positionsPiece } from "../../controller/incidental.js";
import { ONE_TICK, TICK_MS } from "../../controller/time.js";
import { rivalOf } from "../../duel/form.js";
import type { Outcome, Whole } from "../contest.js";
import { unpack } from "../packing.js";
import type { News, Refused, Sync } from "../protocol.js";
import { GuestBoard } from "./board.js";
import type { OwnMove } from "./own-moves.js";
import { RivalBoard } from "./rival-board.js";
import { listing, readOwnMove, refuse, type Line, type Side } from "./side.js";

/** Ticks, and moves that only place a piece, wait for so many ticks to share a message. */
const TICKS_A_MESSAGE = 8;
/** How fast a clock runs that has time to make up, as after a reload. It is too little to feel. */
const CATCHING_UP = 1.05;

const ticksOf = (entries: readonly OwnMove[]): number => entries.reduce((sum, { move }) => sum + ticksIn(move), 0);

export class RealTimeSide implements Side {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  state: Whole;
  private isBehind = false;
  /** The clock waits for a new scene, so the host must hear of that before more ticks come. */
  private sceneSent: number | undefined;

  constructor(
    private readonly line: Line,
    private sync: Sync,
  ) {
    const { contest, player, options } = line;
    const isOver = (): boolean => contest.isOver(this.state);
    this.state = sync.state as Whole;
    this.board = new GuestBoard(contest, contest.boardOf(this.state, player), options, {
      play: (shown, move) => this.play(shown, move),
      isOver,
      overrides: listing(line.own),
      ticksAllowed: () => this.ticksAllowed(),
      timeFor: (ms) => (this.isBehind ? ms * CATCHING_UP : ms),
      afterMove: () => this.sendIfDue(),
      afterTicks: () => this.sendIfDue(),
    });
    if (contest.hasTwoBoards) this.rival = new RivalBoard(contest, this.rivalsBoard, options, isOver);
  }

  resume(sync: Sync, refused: Refused | undefined): void {
    const { own } = this.line;
    const wasHeld = this.isHeld;
    this.sync = sync;
    this.state = sync.state as Whole;
    own.rewind(sync.played);
    if (refused) own.dropMissed();
    this.rival?.alignWith(this.rivalsBoard);
    this.makeMissedMoves(wasHeld);
    if (refused) this.board.show(refused.move, refuse(this.board.shown, refused.reason));
  }

  hear(news: News): boolean {
    const { contest, player, own } = this.line;
    const moves = news.moves.map(unpack);
    if (news.by === player) {
      this.isBehind = "isBehind" in news;
      return moves.every((move) => own.confirm(move));
    }
    // What the rival has played since this player resigned does not fit, and the host's last word is on its way.
    const fits = moves.every((move) => this.playRivals(move)) || contest.isOver(this.state);
    if (own.missed) this.makeMissedMoves();
    return fits;
  }

  private get rivalsBoard(): State {
    return this.line.contest.boardOf(this.state, rivalOf(this.line.player));
  }

  /** Whether the other's clock keeps this one from going on. */
  private get isHeld(): boolean {
    const { contest, player, own } = this.line;
    return own.missed !== undefined || contest.ticksAllowed(this.state, player) === 0;
  }

  private get isOpen(): boolean {
    return this.sync.hasStarted && !this.line.own.missed;
  }

  /** A guest that has long heard nothing has either lost or has no host, so it stops: but only well after the grace. */
  private ticksAllowed(): number {
    const { contest, player, own } = this.line;
    const isHeard = ticksOf(own.unconfirmed) * TICK_MS < 2 * this.sync.graceMs;
    return this.isOpen && isHeard ? contest.ticksAllowed(this.state, player) : 0;
  }

  private play(shown: State, value: Move): Turn {
    const { contest, player } = this.line;
    const move = contest.isOver(this.state) ? "game-over" : readOwnMove(contest, value);
    if (typeof move === "string") return refuse(shown, move);
    if (!this.isOpen) return refuse(shown, "busy");
    const outcome = this.make({ move });
    return { ...outcome, state: outcome.ok ? contest.boardOf(this.state, player) : shown };
  }

  private make(entry: OwnMove): Outcome {
    const { contest, player, own } = this.line;
    const outcome = contest.play(this.state, player, entry.move);
    if (outcome.ok) {
      this.state = outcome.state;
      own.add(entry);
    }
    return outcome;
  }

  private playRivals(move: Move): boolean {
    const { contest, player } = this.line;
    const rival = rivalOf(player);
    const steps = move.type === "tick" ? Array<Move>(ticksIn(move)).fill(ONE_TICK) : [move];
    for (const [index, step] of steps.entries()) {
      const { ok, state, events } = contest.play(this.state, rival, step);
      // An ending cuts a tick short.
      if (!ok) return index > 0;
      this.state = state;
      this.rival?.add(step, { ok, state: this.rivalsBoard, events });
    }
    return true;
  }

  /**
   * Brings the state up to the board on the screen, which stands still meanwhile. After a restart from an older save,
   * that takes the other's moves too, since neither clock can get far without the other.
   */
  private makeMissedMoves(wasHeld = false): void {
    const { contest, player, own } = this.line;
    if (!this.sync.hasStarted && own.missed && !contest.isOver(this.state)) return;
    while (own.missed) {
      const outcome = this.make(own.missed);
      if (outcome.ok) continue;
      if (outcome.reason === "not-your-turn") break;
      own.dropMissed();
    }
    if (!own.missed) this.board.alignWith(contest.boardOf(this.state, player));
    this.send(wasHeld);
  }

  private sendIfDue(): void {
    const { contest, player, own } = this.line;
    const { unsent } = own;
    if (unsent.length === 0) return;
    // A short delay or grace has no time to spare for waiting.
    const margin = Math.min(contest.delayTicks ?? Infinity, this.sync.graceMs / TICK_MS);
    const patience = Math.min(TICKS_A_MESSAGE, margin / 4);
    const { status, scene } = contest.boardOf(this.state, player);
    const isRunning = status === "playing" && scene === this.sceneSent && !contest.isOver(this.state);
    const willTick = isRunning && !this.board.controller.paused && this.ticksAllowed() > 0;
    const canWait = unsent.every(({ move }) => move.type === "tick" || positionsPiece(move));
    if (!willTick || !canWait || ticksOf(unsent) >= patience) this.send();
    this.line.onChange();
  }

  private send(wasHeld = false): void {
    const { contest, player } = this.line;
    this.sceneSent = contest.boardOf(this.state, player).scene;
    this.line.send(wasHeld || this.isHeld);
  }
}
