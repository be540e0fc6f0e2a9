import type { DuelReplay, Player } from "../../api/duel.js";
import { ticksIn, type Move } from "../../api/moves.js";
import { rejectedTurn } from "../../duel/play.js";
import type { Replay } from "../../replay/replay.js";
import { commitmentTo } from "../cipher.js";
import type { Contest, ContestLog, ContestState, ContestTurn } from "../contest.js";
import { pack, packLog, unpackLog } from "../packing.js";
import { PROTOCOL, type Batch, type Hello, type News, type Sync } from "../protocol.js";
import { costOf, costOfSync, COSTS } from "./allowance.js";
import { Outbox, type Outgoing } from "./outbox.js";
import type { SavedHost } from "./saved.js";
import { MAX_WEIGHT, Seat } from "./seat.js";
import { Timekeeper } from "./timekeeper.js";

/** One hosted game. A call of the host first tells it the time with `pass`, and ends with `finish`. */
export class Room {
  readonly commitment: string;
  readonly seats: readonly Seat[];
  state: ContestState;
  private readonly terms: Omit<SavedHost, "seats" | "state" | "log">;
  private readonly log: ContestLog;
  private readonly outbox: Outbox;
  private lastMs: number | undefined;

  constructor(
    private readonly contest: Contest,
    { seats, state, log, ...terms }: SavedHost,
    wasDown: boolean,
  ) {
    const { secret, graceMs } = terms;
    this.terms = terms;
    this.commitment = commitmentTo(secret);
    this.state = state;
    this.log = contest.openLog(state, unpackLog(log));
    this.outbox = new Outbox(contest.players);
    // After a restart a guest gets one `graceMs` to reconnect, and another to send what it has played meanwhile.
    const pardonMs = wasDown ? 2 * graceMs : 0;
    this.seats = seats.map((seat, player) => new Seat(player as Player, seat, new Timekeeper(graceMs, seat, pardonMs)));
    this.grantTicks();
  }

  get replay(): Replay | DuelReplay | undefined {
    const { secret, start } = this.terms;
    return this.isOver ? this.contest.replayOf(secret, this.log.moves, this.state, start) : undefined;
  }

  /** A host knows only the time between its own calls, so none has passed while it was down. */
  pass(nowMs: number): void {
    const ms = Math.max(nowMs - (this.lastMs ?? nowMs), 0);
    this.lastMs = nowMs;
    for (const seat of this.seats) {
      seat.pass(ms);
      if (this.isOnTheClock(seat)) seat.clock.pass(ms);
    }
  }

  take(seat: Seat, request: Hello | Batch<Move>): void {
    if (request.type === "hello") this.greet(seat, request);
    else if (this.hasStarted && !this.isOver) this.takeBatch(seat, request);
  }

  resign(seat: Seat): void {
    const move: Move = { type: "resign" };
    const outcome = this.contest.play(this.state, seat.player, move);
    if (outcome.ok) this.accept(seat, move, outcome);
  }

  /** The player who is further behind resigns first, since the first resignation ends the game. */
  resignLatePlayers(): void {
    const late = this.seats.filter((seat) => seat.clock.isTooLate && this.isOnTheClock(seat));
    for (const seat of late.sort((a, b) => b.clock.lag - a.clock.lag)) this.resign(seat);
  }

  /** Returns all that there is to send. The news goes before any sync, whose state already includes it. */
  finish(): Outgoing[] {
    const outgoing = this.outbox.takeAll();
    for (const seat of this.seats) {
      if (!seat.isSyncDue || !seat.allowance.spend(costOfSync(this.isOver ? this.movesSoFar : 0))) continue;
      outgoing.push({ to: seat.player, message: this.syncFor(seat) });
      seat.noteSync();
    }
    return outgoing;
  }

  save(): SavedHost {
    return {
      ...this.terms,
      seats: this.seats.map((seat) => seat.save()),
      state: this.state,
      log: packLog(this.log.moves),
    };
  }

  private get isOver(): boolean {
    return this.contest.isOver(this.state);
  }

  private get hasStarted(): boolean {
    return !this.contest.isRealTime || this.seats.every(({ hasCome }) => hasCome);
  }

  private get movesSoFar(): number {
    return this.seats.reduce((sum, { played }) => sum + played, 0);
  }

  /** No tick can be played in a game that waits to be rescued. */
  private isOnTheClock({ player }: Seat): boolean {
    const { contest, state } = this;
    return contest.isRealTime && this.hasStarted && !this.isOver && contest.boardOf(state, player).status === "playing";
  }

  /**
   * Whether ticks would put a clock too far ahead of the host's. Those that the rival's clock forbids are only refused.
   */
  private isTooEarly(seat: Seat, ticks: number): boolean {
    const fits = this.isOnTheClock(seat) && ticks <= this.contest.ticksAllowed(this.state, seat.player);
    return fits && seat.clock.wouldBeTooEarly(ticks);
  }

  private greet(seat: Seat, { heard }: Hello): void {
    const hadStarted = this.hasStarted;
    seat.hasCome = true;
    seat.heard = Math.max(seat.heard, heard);
    for (const other of this.seats) if (other === seat || this.hasStarted !== hadStarted) other.owedSync = "answer";
  }

  private takeBatch(seat: Seat, { from, moves, isHeld = false }: Batch<Move>): void {
    const fresh = from <= seat.played ? moves.slice(seat.played - from) : [];
    const isTaken = from <= seat.played && seat.allowance.spend(COSTS.message) && this.playAll(seat, fresh);
    if (!isTaken) seat.owedSync ??= "reminder";
    if (!isTaken || fresh.length === 0) return;
    if (seat.owedSync === "reminder") seat.owedSync = undefined;
    seat.clock.noteHeld(isHeld);
  }

  /** Returns false if it stopped at a move that was refused, or that the allowance did not cover. */
  private playAll(seat: Seat, moves: readonly Move[]): boolean {
    const { contest } = this;
    for (const move of moves) {
      if (!seat.allowance.spend(costOf(move) + (contest.isRealTime ? 0 : COSTS.answer))) return false;
      if (this.isTooEarly(seat, ticksIn(move)) || seat.weight >= MAX_WEIGHT / this.seats.length) this.resign(seat);
      if (this.isOver) return true;
      const outcome = this.playSafely(seat, move);
      seat.refused = outcome.ok ? undefined : { move, reason: outcome.reason };
      if (!outcome.ok) {
        seat.owedSync = "answer";
        return false;
      }
      this.accept(seat, move, outcome);
    }
    return true;
  }

  /** A guest chooses what a mechanic is given, so a mechanic that throws must not bring the server down. */
  private playSafely({ player }: Seat, move: Move): ContestTurn {
    try {
      return this.contest.play(this.state, player, move);
    } catch {
      return rejectedTurn(this.state, "game-error");
    }
  }

  /** Goes on from the outcome of a move, and tells everyone. */
  private accept(seat: Seat, move: Move, { state, events }: ContestTurn): void {
    const { contest } = this;
    const { player: by, clock } = seat;
    const at = this.movesSoFar;
    if (contest.boardOf(state, by).scene !== contest.boardOf(this.state, by).scene) clock.changeScene();
    this.state = state;
    this.log.add({ player: by, move }, state);
    seat.countMove(move, contest.delayTicks);
    clock.play(ticksIn(move));
    this.grantTicks();
    const news: News = contest.isRealTime
      ? { type: "played", at, by, moves: [pack(move)], ...(clock.isBehind && { isBehind: true }) }
      : { type: "turn", at, by, moves: [move], state: contest.view(state), events };
    this.outbox.announce(news);
    if (this.isOver) for (const each of this.seats) each.owedSync = "answer";
  }

  private grantTicks(): void {
    for (const { player, clock } of this.seats) clock.grant(this.contest.ticksAllowed(this.state, player));
  }

  private syncFor({ player, played, heard, refused }: Seat): Sync {
    const { contest, commitment, state, hasStarted } = this;
    const { secret, start, graceMs } = this.terms;
    return {
      type: "sync",
      protocol: PROTOCOL,
      signature: contest.signature,
      commitment,
      graceMs,
      player,
      at: this.movesSoFar,
      played,
      state: contest.isRealTime ? state : contest.view(state),
      hasStarted,
      heard,
      ...(refused && { refused }),
      ...(this.isOver && { revealed: { secret, start, log: packLog(this.log.moves) } }),
    };
  }
}
