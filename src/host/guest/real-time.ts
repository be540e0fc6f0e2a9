// In real time a guest has the whole state, and plays everyone's moves itself: its own at once, and the rival's as they
// come. With `delayTicks` their order makes no difference, so the guest never has to take a move back.
import { ticksIn, type Move } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import { positionsPiece } from "../../controller/incidental.js";
import { ONE_TICK, TICK_MS } from "../../controller/time.js";
import { rejectedTurn } from "../../duel/play.js";
import { rivalOf } from "../../duel/players.js";
import type { ContestState, ContestTurn } from "../contest.js";
import { unpack } from "../packing.js";
import type { News, RefusedMove, Sync } from "../protocol.js";
import { GuestBoard } from "./board.js";
import type { OwnMove } from "./own-moves.js";
import { RivalBoard } from "./rival-board.js";
import { movesOverride, readSendableMove, type GuestSide, type SideContext } from "./side.js";

/** Ticks, and moves that only place a piece, are held back for up to this many ticks, so that they share a message. */
const TICKS_PER_MESSAGE = 8;
/** The speed of a clock that has time to make up, as after a reload. The difference is too small to feel. */
const CATCH_UP_SPEED = 1.05;

const ticksOf = (entries: readonly OwnMove[]): number => entries.reduce((sum, { move }) => sum + ticksIn(move), 0);

export class RealTimeSide implements GuestSide {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  state: ContestState;
  private isBehind = false;
  /** The scene when moves were last sent. The clock stops for a new scene, so the host must be told of one at once. */
  private sceneSent: number | undefined;

  constructor(
    private readonly context: SideContext,
    private sync: Sync,
  ) {
    const { contest, player, options } = context;
    const isOver = (): boolean => contest.isOver(this.state);
    this.state = sync.state as ContestState;
    this.board = new GuestBoard(contest, contest.boardOf(this.state, player), options, {
      play: (shown, move) => this.play(shown, move),
      isOver,
      overrides: movesOverride(context.ownMoves),
      ticksAllowed: () => this.ticksAllowed(),
      timeFor: (ms) => (this.isBehind ? ms * CATCH_UP_SPEED : ms),
      afterMove: () => this.sendIfDue(),
      afterTicks: () => this.sendIfDue(),
    });
    if (contest.hasTwoBoards) this.rival = new RivalBoard(contest, this.rivalState, options, isOver);
  }

  resume(sync: Sync, refused: RefusedMove | undefined): void {
    const { ownMoves } = this.context;
    const wasHeld = this.isHeld;
    this.sync = sync;
    this.state = sync.state as ContestState;
    ownMoves.rewind(sync.played);
    if (refused) ownMoves.dropMissed();
    this.rival?.alignWith(this.rivalState);
    this.makeMissedMoves(wasHeld);
    if (refused) this.board.show(refused.move, rejectedTurn(this.board.shown, refused.reason));
  }

  hear(news: News): boolean {
    const { contest, player, ownMoves } = this.context;
    const moves = news.moves.map(unpack);
    if (news.by === player) {
      this.isBehind = "isBehind" in news;
      return moves.every((move) => ownMoves.confirm(move));
    }
    // Moves that the rival made after this player resigned do not fit. That needs no hello, as the final sync is
    // coming.
    const fits = moves.every((move) => this.playRivalMove(move)) || contest.isOver(this.state);
    if (ownMoves.missed) this.makeMissedMoves();
    return fits;
  }

  private get rivalState(): State {
    return this.context.contest.boardOf(this.state, rivalOf(this.context.player));
  }

  /** Whether this player's clock has to wait for the rival's. */
  private get isHeld(): boolean {
    const { contest, player, ownMoves } = this.context;
    return ownMoves.missed !== undefined || contest.ticksAllowed(this.state, player) === 0;
  }

  private get takesMoves(): boolean {
    return this.sync.hasStarted && !this.context.ownMoves.missed;
  }

  /** A guest whose moves stay unconfirmed for twice the grace has either lost or has no host, so its clock stops. */
  private ticksAllowed(): number {
    const { contest, player, ownMoves } = this.context;
    const isHeard = ticksOf(ownMoves.unconfirmed) * TICK_MS < 2 * this.sync.graceMs;
    return this.takesMoves && isHeard ? contest.ticksAllowed(this.state, player) : 0;
  }

  private play(shown: State, value: Move): Turn {
    const { contest, player } = this.context;
    const move = contest.isOver(this.state) ? "game-over" : readSendableMove(contest, value);
    if (typeof move === "string") return rejectedTurn(shown, move);
    if (!this.takesMoves) return rejectedTurn(shown, "busy");
    const outcome = this.make({ move });
    return { ...outcome, state: outcome.ok ? contest.boardOf(this.state, player) : shown };
  }

  private make(entry: OwnMove): ContestTurn {
    const { contest, player, ownMoves } = this.context;
    const outcome = contest.play(this.state, player, entry.move);
    if (outcome.ok) {
      this.state = outcome.state;
      ownMoves.add(entry);
    }
    return outcome;
  }

  private playRivalMove(move: Move): boolean {
    const { contest, player } = this.context;
    const rival = rivalOf(player);
    const steps = move.type === "tick" ? Array<Move>(ticksIn(move)).fill(ONE_TICK) : [move];
    for (const [index, step] of steps.entries()) {
      const { ok, state, events } = contest.play(this.state, rival, step);
      // An ending cuts a tick short.
      if (!ok) return index > 0;
      this.state = state;
      this.rival?.add(step, { ok, state: this.rivalState, events });
    }
    return true;
  }

  /**
   * Replays the moves that the host lacks, which brings the state up to the board on the screen. That board stands
   * still meanwhile. After a restart from an older save this may have to wait for the rival's moves, since neither
   * clock can get far without the other.
   */
  private makeMissedMoves(wasHeld = false): void {
    const { contest, player, ownMoves } = this.context;
    if (!this.sync.hasStarted && ownMoves.missed && !contest.isOver(this.state)) return;
    while (ownMoves.missed) {
      const outcome = this.make(ownMoves.missed);
      if (outcome.ok) continue;
      if (outcome.reason === "not-your-turn") break;
      ownMoves.dropMissed();
    }
    if (!ownMoves.missed) this.board.alignWith(contest.boardOf(this.state, player));
    this.send(wasHeld);
  }

  private sendIfDue(): void {
    const { contest, player, ownMoves } = this.context;
    const { unsent } = ownMoves;
    if (unsent.length === 0) return;
    // A short delay or grace has no time to spare for waiting.
    const margin = Math.min(contest.delayTicks ?? Infinity, this.sync.graceMs / TICK_MS);
    const patience = Math.min(TICKS_PER_MESSAGE, margin / 4);
    const { status, scene } = contest.boardOf(this.state, player);
    const isRunning = status === "playing" && scene === this.sceneSent && !contest.isOver(this.state);
    const willTick = isRunning && !this.board.controller.paused && this.ticksAllowed() > 0;
    const canWait = unsent.every(({ move }) => move.type === "tick" || positionsPiece(move));
    if (!willTick || !canWait || ticksOf(unsent) >= patience) this.send();
    this.context.onChange();
  }

  private send(wasHeld = false): void {
    const { contest, player } = this.context;
    this.sceneSent = contest.boardOf(this.state, player).scene;
    this.context.send(wasHeld || this.isHeld);
  }
}
