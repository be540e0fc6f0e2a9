import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import { openController, type Referee } from "../../controller/controller.js";
import { finishChain } from "../../controller/duel-board.js";
import type { Controller, ControllerOptions } from "../../controller/types.js";
import { TilefallError } from "../../core/errors.js";
import { sameJson } from "../../core/json.js";
import type { Contest } from "../contest.js";

/** What a board asks of the guest that has it. */
export interface Keeper extends Omit<Referee, "playTicks" | "isSamePlayer"> {
  /** Answers a move that is made on the controller. */
  readonly play: (shown: State, move: Move) => Turn;
  readonly isOver: () => boolean;
  /** Is told of each `advance`, and returns the milliseconds that are to pass. */
  readonly timeFor?: (ms: number) => number;
}

export function refuseWaiting(options: Partial<ControllerOptions> | undefined): void {
  if (!options?.waitForWaves) return;
  throw new TilefallError("bad-argument", "a guest takes no waitForWaves, which stops the clock. Give the level pace");
}

function refuseReset(): never {
  throw new TilefallError("bad-argument", "a guest's controller cannot be reset, since the host holds the game");
}

/** The controller of one board of a hosted game. */
export class GuestBoard {
  readonly controller: Controller;
  /** Shows a move that has been answered elsewhere. */
  readonly show: (move: Move, turn: Turn) => void;
  /** The board as the game last had it. The controller may go further, to show the end of a chain. */
  private known: State;
  private wasDone = false;
  private readonly reset: Controller["reset"];

  constructor({ game, players, isRealTime }: Contest, state: State, options: ControllerOptions, keeper: Keeper) {
    const note = (turn: Turn): Turn => ((this.known = turn.ok ? turn.state : this.known), turn);
    const hosted: Game = { ...game, play: (shown, move) => note(keeper.play(shown, move)) };
    const ticksAtEnd = (): number => (controller.state.isMoving ? Infinity : 0);
    const { controller, play } = openController(hosted, (this.known = state), options, {
      ...keeper,
      ticksAllowed: () => (keeper.isOver() ? ticksAtEnd() : (keeper.ticksAllowed?.() ?? 0)),
      playTicks: (shown, move) => (keeper.isOver() ? finishChain(game, shown, move) : hosted.play(shown, move)),
    });
    const { advance, configure, reset } = controller;
    this.reset = reset;
    this.show = (move, turn) => void play(move, { answer: () => note(turn), wasMadeEarlier: true });
    this.controller = Object.assign(controller, {
      runsUnseen: isRealTime,
      reset: refuseReset,
      advance: (ms) => {
        // The winner's own game goes on, so only this stops its input.
        const isDone = players.length > 1 && keeper.isOver() && !controller.state.isMoving;
        if (isDone !== this.wasDone) controller.paused = this.wasDone = isDone;
        return advance(keeper.timeFor?.(ms) ?? ms);
      },
      configure(changes) {
        refuseWaiting(changes);
        configure(changes);
      },
    } satisfies Partial<Controller>);
  }

  /** Shows a state at once, and forgets a move that awaits its answer. */
  jumpTo(state: State): void {
    this.reset((this.known = state), this.controller.moves);
  }

  /** As `jumpTo`, unless it is there already. */
  alignWith(state: State): void {
    if (!sameJson(state, this.known)) this.jumpTo(state);
  }
}
