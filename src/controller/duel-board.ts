// The controller of one board of a duel. The controller sees an ordinary game, whose `play` makes the move in the duel.
import type { Game } from "../api/game.js";
import { MAX_TICKS, type Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import { joinEvents } from "../board/apply-events.js";
import { TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { ticksAllowed } from "../duel/delay.js";
import type { Duel, DuelState, DuelTurn, Player } from "../duel/types.js";
import { openController } from "./controller.js";
import { ONE_TICK } from "./time.js";
import type { Controller, ControllerOptions } from "./types.js";

/** What the boards of a duel share. */
export interface SharedDuel {
  readonly duel: Duel;
  readonly state: DuelState;
  /** The player for whom a shared board's pointer and keys move. If unset, whoever has the turn. */
  readonly owner: Player | undefined;
  /** Makes a move in the duel, and keeps it. */
  play(player: Player, move: Move): DuelTurn;
  /** Hears that a board has taken in the answer to a move. */
  onTurn(): void;
  /** Hears that a board has been given time. */
  onAdvance(): void;
}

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

/** A chain that the end of a duel has cut short is shown to its end, or its tiles would hang in the air. */
export function finishChain(game: Game, shown: State, { count = 1 }: Move<"tick">): Turn {
  return tickByTick(shown, count, (now) => (now.isMoving ? game.play(now, ONE_TICK) : undefined));
}

function refuseReset(): never {
  throw new TilefallError("bad-argument", "a duel's boards are reset together. Call reset on the duel's controllers");
}

export class DuelBoard {
  readonly controller: Controller;
  private readonly show: (move: Move, answer: (shown: State) => Turn) => void;
  private readonly resetController: Controller["reset"];
  /** The ticks of the present `advance` that could not be played, because the rival's clock is too far behind. */
  private delayedTicks = 0;
  /**
   * The delayed ticks of the last `advance` that had any. Older ones are lost, or a rival's stall would end in a rush.
   */
  private owedTicks = 0;
  /** Who last tried a move on this board. */
  private mover: Player | undefined;

  constructor(
    private readonly shared: SharedDuel,
    private readonly seat: Player,
    options: ControllerOptions,
  ) {
    const localPlayer = (): Player => shared.owner ?? shared.state.turn ?? seat;
    const game = {
      ...shared.duel.game,
      play: (shown: State, move: Move) => this.asBoardTurn(shown, this.make(localPlayer(), move)),
    };
    const { controller, play } = openController(game, this.gameState, options, {
      playTicks: (shown, move) => this.passTime(shown, move),
      afterTicks: () => {
        [this.owedTicks, this.delayedTicks] = [this.delayedTicks || this.owedTicks, 0];
        shared.onAdvance();
      },
      isSamePlayer: () => shared.owner !== undefined || localPlayer() === (this.mover ?? localPlayer()),
    });
    this.show = (move, answer) => play(move, { answer });
    this.resetController = controller.reset;
    this.controller = Object.assign(controller, { reset: refuseReset });
    controller.subscribe((played) => played && shared.onTurn());
  }

  playFor(player: Player, move: Move): DuelTurn {
    const turn = this.make(player, move);
    this.show(move, (shown) => this.asBoardTurn(shown, turn));
    return turn;
  }

  /** Plays as many of the owed ticks as the rival's clock allows, and returns whether there were any. */
  catchUp(): boolean {
    const { duel, state } = this.shared;
    if (this.controller.paused || !duel.mayMove(state, this.seat)) return false;
    const count = Math.min(this.owedTicks, ticksAllowed(duel, state, this.seat), MAX_TICKS);
    this.owedTicks -= count;
    return count > 0 && this.playFor(this.seat, { type: "tick", count }).ok;
  }

  /** The winner's own game is still `playing`, so only a pause stops its clock and its input. */
  pauseIfOver(): void {
    if (this.shared.state.status === "over" && !this.controller.state.isMoving) this.controller.paused = true;
  }

  reset(): void {
    this.owedTicks = 0;
    this.resetController(this.gameState);
  }

  private get gameState(): State {
    return this.shared.state.games[this.seat]!;
  }

  private make(player: Player, move: Move): DuelTurn {
    this.mover = player;
    return this.shared.play(player, move);
  }

  private passTime(shown: State, move: Move<"tick">): Turn {
    const { shared, seat } = this;
    const { duel, state } = shared;
    const { count = 1 } = move;
    if (state.status === "over") return finishChain(duel.game, shown, move);
    // A tick stops when the turn passes, and the rest of the time is the next player's.
    if (state.turn !== null) {
      return tickByTick(shown, count, (now) => this.asBoardTurn(now, shared.play(shared.state.turn!, ONE_TICK)));
    }
    // Ticks that a delay refuses are played later. Those of a player who waits for the rival's drop are not.
    if (count > ticksAllowed(duel, state, seat)) this.delayedTicks += count;
    return this.asBoardTurn(shown, shared.play(seat, move));
  }

  private asBoardTurn(shown: State, turn: DuelTurn): Turn {
    return { ...turn, state: turn.ok ? this.gameState : shown };
  }
}
