import type { Game } from "../../api/game.js";
import type { Move } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import { openController, type Referee } from "../../controller/controller.js";
import { finishChain } from "../../controller/duel-board.js";
import type { Controller, ControllerFrame, ControllerOptions } from "../../controller/types.js";
import { TilefallError } from "../../core/errors.js";
import { sameJson } from "../../core/json.js";
import { checkNumber } from "../../core/numbers.js";
import type { Contest } from "../contest.js";

/** What a board asks of the guest that has it. */
export interface Keeper extends Omit<Referee, "playTicks" | "isSamePlayer"> {
  /** Answers a move that is made on the controller. */
  readonly play: (shown: State, move: Move) => Turn;
  readonly isOver: () => boolean;
  /** Members that take the place of the controller's own. */
  readonly overrides: Partial<Controller>;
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

/** As a spread of them all, but getters and setters stay what they are. */
function overlay(...layers: Partial<Controller>[]): Controller {
  const add = (sum: object, layer: object): object =>
    Object.defineProperties(sum, Object.getOwnPropertyDescriptors(layer));
  return layers.reduce(add, {}) as Controller;
}

/** The controller of one board of a hosted game. */
export class GuestBoard {
  readonly controller: Controller;
  private readonly opened: ReturnType<typeof openController>;
  /** The board as the game last had it. The controller may go further, to show the end of a chain. */
  private known: State;
  private wasDone = false;

  constructor(
    private readonly contest: Contest,
    state: State,
    options: ControllerOptions,
    private readonly keeper: Keeper,
  ) {
    const { game, isRealTime } = contest;
    const hosted: Game = { ...game, play: (shown, move) => this.note(keeper.play(shown, move)) };
    this.known = state;
    this.opened = openController(hosted, state, options, {
      ...keeper,
      ticksAllowed: () => this.ticksAllowed(),
      playTicks: (shown, move) => (keeper.isOver() ? finishChain(game, shown, move) : hosted.play(shown, move)),
    });
    const { controller } = this.opened;
    const asGuest: Partial<Controller> = {
      runsUnseen: isRealTime,
      reset: refuseReset,
      advance: (ms) => this.advance(ms),
      configure(changes) {
        refuseWaiting(changes);
        controller.configure(changes);
      },
    };
    this.controller = overlay(controller, asGuest, keeper.overrides);
  }

  get shown(): State {
    return this.opened.controller.state;
  }

  /** Shows a move that has been answered elsewhere. */
  show(move: Move, turn: Turn): void {
    this.opened.play(move, { answer: () => this.note(turn), wasMadeEarlier: true });
  }

  /** Shows a state at once, and forgets a move that awaits its answer. */
  jumpTo(state: State): void {
    this.opened.controller.reset((this.known = state));
  }

  /** As `jumpTo`, unless it is there already. */
  alignWith(state: State): void {
    if (!sameJson(state, this.known)) this.jumpTo(state);
  }

  private note(turn: Turn): Turn {
    if (turn.ok) this.known = turn.state;
    return turn;
  }

  private ticksAllowed(): number {
    if (this.keeper.isOver()) return this.shown.isMoving ? Infinity : 0;
    return this.keeper.ticksAllowed?.() ?? 0;
  }

  private advance(ms: number): ControllerFrame {
    const { contest, keeper } = this;
    const { controller } = this.opened;
    // The game of a duel's winner goes on, so only this stops its input.
    const isDone = contest.players.length > 1 && keeper.isOver() && !this.shown.isMoving;
    if (isDone !== this.wasDone) controller.paused = this.wasDone = isDone;
    checkNumber("ms", ms, 0);
    return controller.advance(keeper.timeFor?.(ms) ?? ms);
  }
}
