// In a turn-based game a guest has no generator. It shows as much of a move as needs none, and the host sends the rest.
import type { Move, Rejection } from "../../api/moves.js";
import { hasEnded, withoutRng, type State, type Turn } from "../../api/state.js";
import { positionsPiece } from "../../controller/incidental.js";
import { mixJson } from "../../core/hash-json.js";
import { sameJson } from "../../core/json.js";
import { rivalOf } from "../../duel/form.js";
import { findWrapped, tryOut } from "../../kernel/game.js";
import type { View } from "../contest.js";
import type { Answer, Refused, Sync } from "../protocol.js";
import { GuestBoard } from "./board.js";
import { stepsBeforeChance } from "./foresee.js";
import { RivalBoard } from "./rival-board.js";
import { listing, readOwnMove, refuse, type Line, type Side } from "./side.js";

export class TurnBasedSide implements Side {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  /** With the moves that were shown without the host. */
  state: View;
  /** As the host last told it. */
  private told: View;
  /** The start of a turn, whose end is to come from the host. */
  private opening: Turn | undefined;

  constructor(
    private readonly line: Line,
    sync: Sync,
  ) {
    const { contest, player, options } = line;
    const isOver = (): boolean => contest.isOver(this.told);
    this.state = this.told = sync.state;
    this.board = new GuestBoard(contest, this.toldBoard, options, {
      play: (shown, move) => this.play(shown, move),
      isOver,
      overrides: listing(line.own),
      isUnfinished: (turn) => turn === this.opening,
      afterMove() {
        line.send();
        line.onChange();
      },
    });
    if (contest.hasTwoBoards) {
      this.rival = new RivalBoard(contest, contest.boardOf(this.told, rivalOf(player)), options, isOver);
    }
  }

  resume({ state, played }: Sync, refused: Refused | undefined): void {
    const { contest, player, own } = this.line;
    const isAsLeft = played === own.confirmed && sameJson(contest.boardOf(state, player), this.toldBoard);
    const wasAhead = own.unconfirmed.length > 0;
    this.told = state;
    this.rival?.alignWith(contest.boardOf(state, rivalOf(player)));
    if (isAsLeft && !refused && !contest.isOver(state)) {
      own.sendAgain();
    } else {
      own.rewind(played);
      if (refused) own.dropMissed();
      this.updateState();
      if (wasAhead) this.board.jumpTo(this.toldBoard);
      else this.board.alignWith(this.toldBoard);
      if (refused) this.board.show(refused.move, refuse(this.toldBoard, refused.reason));
    }
    this.goOn();
  }

  hear({ at, by, moves: [move], state, events }: Answer): boolean {
    const { contest, player, own } = this.line;
    const entry = by === player ? own.confirm(move) : undefined;
    // The host has resigned for the player, or the move was made before a reload.
    if (by === player && !entry) {
      if (own.unconfirmed.length > 0) return false;
      own.dropMissed();
      own.rewind(own.confirmed + 1);
    }
    if (entry) entry.after = at;
    for (const later of own.unconfirmed) later.after = at + 1;
    this.told = state;
    this.updateState();
    const turn: Turn = { ok: true, state: contest.boardOf(state, by), events };
    if (by !== player && this.rival) this.rival.add(move, turn);
    else if (!entry?.isShown) this.board.show(move, turn);
    this.goOn();
    return true;
  }

  private get toldBoard(): State {
    return this.line.contest.boardOf(this.told, this.line.player);
  }

  private get isAwaiting(): boolean {
    return this.line.own.unconfirmed.some(({ isShown }) => !isShown);
  }

  /** Whether a missed move came after one that the other player has yet to make again. That decides when garbage falls. */
  private get isTooSoon(): boolean {
    const { contest, player, own } = this.line;
    const isEarly = this.line.heard() + own.unconfirmed.length < (own.missed?.after ?? 0);
    return isEarly && contest.hasTwoBoards && contest.mayMove(this.told, rivalOf(player));
  }

  /** Why a move cannot be made now, whatever the board. Resigning waits for nothing. */
  private whyWait(move: Move): Rejection | undefined {
    const { contest, player } = this.line;
    if (move.type === "resign") return undefined;
    if (this.isAwaiting) return "busy";
    if (!contest.mayMove(this.told, player)) return hasEnded(this.board.shown) ? "game-over" : "not-your-turn";
    return this.isTooSoon ? "busy" : undefined;
  }

  private updateState(shown = this.board.controller.state): void {
    const { contest, player, own } = this.line;
    const isAhead = own.unconfirmed.some(({ isShown }) => isShown);
    this.state = isAhead ? contest.withBoard(this.told, player, shown) : this.told;
  }

  private play(shown: State, value: Move): Turn {
    const { contest, own } = this.line;
    const move = contest.isOver(this.told) ? "game-over" : readOwnMove(contest, value);
    if (typeof move === "string") return refuse(shown, move);
    const reason = this.whyWait(move);
    if (reason) return refuse(shown, reason);
    const turn = move.type === "resign" ? this.open(shown, []) : this.foresee(shown, move);
    if (!turn.ok) return turn;
    const { missed } = own;
    const entry = { move, madeOn: mixJson(0, shown), isShown: turn !== this.opening, after: this.line.heard() };
    own.add(missed?.madeOn === entry.madeOn && sameJson(missed.move, move) ? missed : entry);
    this.updateState(turn.state);
    return turn;
  }

  /** A refusal, or the whole of a move that only places a piece, or else the opening of the turn. */
  private foresee(shown: State, move: Move): Turn {
    const { game } = this.line.contest;
    const certain = stepsBeforeChance(game, shown, move);
    if (certain) return this.open(shown, certain);
    const turn = tryOut(game, shown, move);
    if (turn.ok && positionsPiece(move)) return { ...turn, state: withoutRng(turn.state) as State };
    if (turn.ok) return this.open(shown, turn.events);
    // A wrapper's `play` may know moves that the rules do not.
    return turn.reason === "bad-move" && findWrapped(game, ["play"]) ? this.open(shown, []) : { ...turn, state: shown };
  }

  private open(shown: State, events: Turn["events"]): Turn {
    return (this.opening = { ok: true, state: shown, events });
  }

  /** Makes again the moves that a host has lost with a restart, for as long as they meet the boards that they did. */
  private goOn(): void {
    const { contest, own } = this.line;
    const { controller } = this.board;
    this.updateState();
    if (own.unconfirmed.length === 0) this.board.alignWith(this.toldBoard);
    if (contest.isOver(this.told)) own.dropMissed();
    while (own.missed && !this.isAwaiting && !this.whyWait(own.missed.move)) {
      const { move, madeOn } = own.missed;
      const fits = move.type === "resign" || madeOn === mixJson(0, controller.state);
      if (!fits || !controller.play(move).ok) own.dropMissed();
    }
    this.line.send();
  }
}
