// The controller of one board of a duel. To it the duel is an ordinary game, whose `play` leads here.
import { MAX_TICKS, type Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import { joinEvents } from "../board/apply-events.js";
import { TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { ticksAllowed } from "../duel/delay.js";
import type { Duel, DuelState, DuelTurn, Player } from "../duel/types.js";
import { createController } from "./controller.js";
import type { Controller, ControllerFrame, ControllerOptions } from "./types.js";

/** What the boards of a duel share. */
export interface Match {
  readonly duel: Duel;
  readonly state: DuelState;
  /** Who a shared board's own input plays for, if not whoever has the turn. */
  readonly owner: Player | undefined;
  /** Makes a move in the duel, and keeps it. */
  play(player: Player, move: Move): DuelTurn;
  /** Hears that a board has taken in the answer to a move. */
  onTurn(): void;
  /** Hears that a board has been given time. */
  onAdvance(): void;
}

const ONE_TICK: Move = { type: "tick", count: 1 };

/** Plays ticks one by one from a state, for as long as `step` has an answer. */
function tickByTick(state: State, count: number, step: (state: State) => Turn | undefined): Turn {
  const lists: (readonly GameEvent[])[] = [];
  while (lists.length < count) {
    const turn = step(state);
    if (!turn?.ok) break;
    state = turn.state;
    lists.push(turn.events);
  }
  return { ok: true, state, events: joinEvents(...lists) };
}

function refuseReset(): never {
  throw new TilefallError("bad-argument", "a duel's boards are reset together. Call reset on the duel's controllers");
}

export class DuelBoard {
  readonly controller: Controller;
  private readonly own: Pick<Controller, "advance" | "reset">;
  private isAdvancing = false;
  /** Ticks that have passed, but that the other's clock has yet to make room for. */
  private owed = 0;
  /** A move that is being made for a certain player, and then its answer. */
  private request: { readonly player: Player; readonly move: Move; turn?: DuelTurn } | undefined;

  constructor(
    private readonly match: Match,
    private readonly seat: Player,
    options: ControllerOptions,
  ) {
    const game = { ...match.duel.game, play: (shown: State, move: Move) => this.answer(shown, move) };
    const controller = createController(game, this.gameState, options);
    this.own = { advance: controller.advance, reset: controller.reset };
    this.controller = Object.assign(controller, { advance: (ms: number) => this.advance(ms), reset: refuseReset });
    controller.subscribe((played) => played && match.onTurn());
  }

  playFor(player: Player, move: Move): DuelTurn {
    const request: NonNullable<DuelBoard["request"]> = (this.request = { player, move });
    this.controller.play(move);
    return request.turn!;
  }

  /** Plays as many of the ticks that it owes as there is room for, and returns whether there were any. */
  catchUp(): boolean {
    const { duel, state } = this.match;
    if (this.controller.paused || !duel.mayMove(state, this.seat)) return false;
    const count = Math.min(this.owed, ticksAllowed(duel, state, this.seat), MAX_TICKS);
    this.owed -= count;
    return count > 0 && this.playFor(this.seat, { type: "tick", count }).ok;
  }

  /** The winner's own game goes on, so only this stops its clock and its input. */
  pauseIfOver(): void {
    if (this.match.state.status === "over" && !this.controller.state.isMoving) this.controller.paused = true;
  }

  reset(): void {
    this.owed = 0;
    this.own.reset(this.gameState);
  }

  private get gameState(): State {
    return this.match.state.games[this.seat]!;
  }

  private advance(ms: number): ControllerFrame {
    let frame: ControllerFrame;
    this.isAdvancing = true;
    try {
      frame = this.own.advance(ms);
    } finally {
      this.isAdvancing = false;
    }
    const shown = this.controller.state;
    this.match.onAdvance();
    if (this.controller.state === shown) return frame;
    const later = this.own.advance(0);
    return { ...later, events: [...frame.events, ...later.events] };
  }

  private answer(shown: State, move: Move): Turn {
    const { match, request } = this;
    if (request && Object.is(request.move, move)) {
      this.request = undefined;
      return this.onBoard(shown, (request.turn = match.play(request.player, move)));
    }
    if (this.isAdvancing && (move as Partial<Move> | undefined)?.type === "tick") {
      return this.passTime(shown, move as Move<"tick">);
    }
    return this.onBoard(shown, match.play(match.owner ?? match.state.turn ?? this.seat, move));
  }

  private passTime(shown: State, move: Move<"tick">): Turn {
    const { match, seat } = this;
    const { duel, state } = match;
    const { count = 1 } = move;
    // A chain that the end of the duel has cut short is shown to its end, or its tiles would hang in the air.
    if (state.status === "over") {
      return tickByTick(shown, count, (now) => (now.isMoving ? duel.game.play(now, ONE_TICK) : undefined));
    }
    // A tick stops when the turn passes, and the rest of the time is the next player's.
    if (state.turn !== null) {
      return tickByTick(shown, count, (now) => this.onBoard(now, match.play(match.state.turn!, ONE_TICK)));
    }
    // Time that a delay holds up is played later. The time of a player who waits for the other's drop does not pass.
    if (count > ticksAllowed(duel, state, seat)) this.owed += count;
    return this.onBoard(shown, match.play(seat, move));
  }

  private onBoard(shown: State, turn: DuelTurn): Turn {
    return { ...turn, state: turn.ok ? this.gameState : shown };
  }
}
