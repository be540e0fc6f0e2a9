// In a turn-based game a guest has no generator. It shows as much of a move as needs none, and the host sends the rest.
import type { Move, Rejection } from "../../api/moves.js";
import { hasEnded, withoutRng, type State, type Turn } from "../../api/state.js";
import { positionsPiece } from "../../controller/incidental.js";
import { mixJson } from "../../core/hash-json.js";
import { sameJson } from "../../core/json.js";
import { rejectedTurn } from "../../duel/play.js";
import { rivalOf } from "../../duel/players.js";
import { findWrapped, tryOut } from "../../kernel/wrappers.js";
import type { ContestView } from "../contest.js";
import type { RefusedMove, Sync, TurnNews } from "../protocol.js";
import { GuestBoard } from "./board.js";
import { stepsBeforeChance } from "./foresee.js";
import type { OwnMove } from "./own-moves.js";
import { RivalBoard } from "./rival-board.js";
import { movesOverride, readSendableMove, type GuestSide, type SideContext } from "./side.js";

export class TurnBasedSide implements GuestSide {
  readonly board: GuestBoard;
  readonly rival: RivalBoard | undefined;
  /** `hostState`, and on top of it the moves that were shown without the host. */
  state: ContestView;
  /** The state that the host last sent. */
  private hostState: ContestView;
  /** The start of a turn, whose end is to come from the host. */
  private unfinished: Turn | undefined;

  constructor(
    private readonly context: SideContext,
    sync: Sync,
  ) {
    const { contest, player, options } = context;
    const isOver = (): boolean => contest.isOver(this.hostState);
    this.state = this.hostState = sync.state;
    this.board = new GuestBoard(contest, this.hostBoard, options, {
      play: (shown, move) => this.play(shown, move),
      isOver,
      overrides: movesOverride(context.ownMoves),
      isUnfinished: (turn) => turn === this.unfinished,
      afterMove() {
        context.send();
        context.onChange();
      },
    });
    if (contest.hasTwoBoards) {
      this.rival = new RivalBoard(contest, contest.boardOf(this.hostState, rivalOf(player)), options, isOver);
    }
  }

  resume({ state, played }: Sync, refused: RefusedMove | undefined): void {
    const { contest, player, ownMoves } = this.context;
    const isUnchanged = played === ownMoves.confirmed && sameJson(contest.boardOf(state, player), this.hostBoard);
    const wasAhead = ownMoves.unconfirmed.length > 0;
    this.hostState = state;
    this.rival?.alignWith(contest.boardOf(state, rivalOf(player)));
    if (isUnchanged && !refused && !contest.isOver(state)) {
      ownMoves.sendAgain();
    } else {
      ownMoves.rewind(played);
      if (refused) ownMoves.dropMissed();
      this.updateState();
      if (wasAhead) this.board.jumpTo(this.hostBoard);
      else this.board.alignWith(this.hostBoard);
      if (refused) this.board.show(refused.move, rejectedTurn(this.hostBoard, refused.reason));
    }
    this.makeMissedMoves();
  }

  hear({ at, by, moves: [move], state, events }: TurnNews): boolean {
    const { contest, player, ownMoves } = this.context;
    const entry = by === player ? ownMoves.confirm(move) : undefined;
    // The host has resigned for the player, or the move was made before a reload.
    if (by === player && !entry) {
      if (ownMoves.unconfirmed.length > 0) return false;
      ownMoves.dropMissed();
      ownMoves.rewind(ownMoves.confirmed + 1);
    }
    if (entry) entry.movesBefore = at;
    for (const later of ownMoves.unconfirmed) later.movesBefore = at + 1;
    this.hostState = state;
    this.updateState();
    const turn: Turn = { ok: true, state: contest.boardOf(state, by), events };
    if (by !== player && this.rival) this.rival.add(move, turn);
    else if (!entry?.isShown) this.board.show(move, turn);
    this.makeMissedMoves();
    return true;
  }

  private get hostBoard(): State {
    return this.context.contest.boardOf(this.hostState, this.context.player);
  }

  private get isAwaitingAnswer(): boolean {
    return this.context.ownMoves.unconfirmed.some(({ isShown }) => !isShown);
  }

  /**
   * Whether the next missed move was first made after a move that the rival has yet to make again. Their order must be
   * kept, since it decides when garbage falls.
   */
  private get isTooSoon(): boolean {
    const { contest, player, ownMoves } = this.context;
    const isEarly = this.context.heard() + ownMoves.unconfirmed.length < (ownMoves.missed?.movesBefore ?? 0);
    return isEarly && contest.hasTwoBoards && contest.mayMove(this.hostState, rivalOf(player));
  }

  /** Why a move cannot be made now, whatever the board. Resigning waits for nothing. */
  private whyWait(move: Move): Rejection | undefined {
    const { contest, player } = this.context;
    if (move.type === "resign") return undefined;
    if (this.isAwaitingAnswer) return "busy";
    if (!contest.mayMove(this.hostState, player)) return hasEnded(this.board.shown) ? "game-over" : "not-your-turn";
    return this.isTooSoon ? "busy" : undefined;
  }

  private updateState(shown = this.board.controller.state): void {
    const { contest, player, ownMoves } = this.context;
    const isAhead = ownMoves.unconfirmed.some(({ isShown }) => isShown);
    this.state = isAhead ? contest.withBoard(this.hostState, player, shown) : this.hostState;
  }

  private play(shown: State, value: Move): Turn {
    const { contest, ownMoves } = this.context;
    const move = contest.isOver(this.hostState) ? "game-over" : readSendableMove(contest, value);
    if (typeof move === "string") return rejectedTurn(shown, move);
    const reason = this.whyWait(move);
    if (reason) return rejectedTurn(shown, reason);
    const turn = move.type === "resign" ? this.beginUnfinished(shown, []) : this.foresee(shown, move);
    if (!turn.ok) return turn;
    const { missed } = ownMoves;
    const entry: OwnMove = {
      move,
      boardHash: mixJson(0, shown),
      isShown: turn !== this.unfinished,
      movesBefore: this.context.heard(),
    };
    ownMoves.add(missed && missed.boardHash === entry.boardHash && sameJson(missed.move, move) ? missed : entry);
    this.updateState(turn.state);
    return turn;
  }

  /**
   * What can be shown without the host: a rejection, all of a move that only places a piece, or the start of a turn.
   */
  private foresee(shown: State, move: Move): Turn {
    const { game } = this.context.contest;
    const certain = stepsBeforeChance(game, shown, move);
    if (certain) return this.beginUnfinished(shown, certain);
    const turn = tryOut(game, shown, move);
    if (turn.ok && positionsPiece(move)) return { ...turn, state: withoutRng(turn.state) as State };
    if (turn.ok) return this.beginUnfinished(shown, turn.events);
    // A wrapper's `play` may know moves that the rules do not.
    return turn.reason === "bad-move" && findWrapped(game, ["play"])
      ? this.beginUnfinished(shown, [])
      : { ...turn, state: shown };
  }

  private beginUnfinished(shown: State, events: Turn["events"]): Turn {
    return (this.unfinished = { ok: true, state: shown, events });
  }

  /**
   * Replays the moves that the host lacks, as after a restart, for as long as each meets the board that it was made on.
   */
  private makeMissedMoves(): void {
    const { contest, ownMoves } = this.context;
    const { controller } = this.board;
    this.updateState();
    if (ownMoves.unconfirmed.length === 0) this.board.alignWith(this.hostBoard);
    if (contest.isOver(this.hostState)) ownMoves.dropMissed();
    while (ownMoves.missed && !this.isAwaitingAnswer && !this.whyWait(ownMoves.missed.move)) {
      const { move, boardHash } = ownMoves.missed;
      const fits = move.type === "resign" || boardHash === mixJson(0, controller.state);
      if (!fits || !controller.play(move).ok) ownMoves.dropMissed();
    }
    this.context.send();
  }
}
