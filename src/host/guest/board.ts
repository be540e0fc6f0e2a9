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

/** What a board needs from the side, or the rival's board, that owns it. */
export interface BoardOwner extends Omit<Referee, "playTicks" | "isSamePlayer"> {
  /** Answers a move that is made on the controller. */
  readonly play: (shown: State, move: Move) => Turn;
  readonly isOver: () => boolean;
  /** Members that take the place of the controller's own. */
  readonly overrides: Partial<Controller>;
  /** Gets the milliseconds of each `advance`, and returns how many the controller is to let pass. */
  readonly timeFor?: (ms: number) => number;
}

export function refuseWaitForWaves(options: Partial<ControllerOptions> | undefined): void {
  if (!options?.waitForWaves) return;
  throw new TilefallError("bad-argument", "a guest takes no waitForWaves, which stops the clock. Give the level pace");
}

function refuseReset(): never {
  throw new TilefallError("bad-argument", "a guest's controller cannot be reset, since the host holds the game");
}

/** Merges objects as a spread does, but keeps their getters and setters live. */
function overlay(...layers: Partial<Controller>[]): Controller {
  const add = (sum: object, layer: object): object =>
    Object.defineProperties(sum, Object.getOwnPropertyDescriptors(layer));
  return layers.reduce(add, {}) as Controller;
}

/** The controller of one board of a hosted game. */
export class GuestBoard {
  readonly controller: Controller;
  private readonly opened: ReturnType<typeof openController>;
  /** The board after the last accepted move. The controller may be further on, to show the end of a chain. */
  private known: State;
  private wasDone = false;

  constructor(
    private readonly contest: Contest,
    state: State,
    options: ControllerOptions,
    private readonly owner: BoardOwner,
  ) {
    const { game, isRealTime } = contest;
    const hosted: Game = { ...game, play: (shown, move) => this.note(owner.play(shown, move)) };
    this.known = state;
    this.opened = openController(hosted, state, options, {
      ...owner,
      ticksAllowed: () => this.ticksAllowed(),
      playTicks: (shown, move) => (owner.isOver() ? finishChain(game, shown, move) : hosted.play(shown, move)),
    });
    const { controller } = this.opened;
    const asGuest: Partial<Controller> = {
      runsUnseen: isRealTime,
      reset: refuseReset,
      advance: (ms) => this.advance(ms),
      configure(changes) {
        refuseWaitForWaves(changes);
        controller.configure(changes);
      },
    };
    this.controller = overlay(controller, asGuest, owner.overrides);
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

  /** As `jumpTo`, unless the board has that state already. */
  alignWith(state: State): void {
    if (!sameJson(state, this.known)) this.jumpTo(state);
  }

  private note(turn: Turn): Turn {
    if (turn.ok) this.known = turn.state;
    return turn;
  }

  private ticksAllowed(): number {
    if (this.owner.isOver()) return this.shown.isMoving ? Infinity : 0;
    return this.owner.ticksAllowed?.() ?? 0;
  }

  private advance(ms: number): ControllerFrame {
    const { contest, owner } = this;
    const { controller } = this.opened;
    // The winner's own game has not ended with the duel, so the controller has to be paused to stop its input.
    const isDone = contest.players.length > 1 && owner.isOver() && !this.shown.isMoving;
    if (isDone !== this.wasDone) controller.paused = this.wasDone = isDone;
    checkNumber("ms", ms, 0);
    return controller.advance(owner.timeFor?.(ms) ?? ms);
  }
}
