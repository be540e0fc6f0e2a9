import type { Move } from "../../api/moves.js";
import type { State, Turn } from "../../api/state.js";
import { Metronome } from "../../controller/time.js";
import type { ControllerOptions } from "../../controller/types.js";
import { lastOf } from "../../core/built-ins.js";
import { sameJson } from "../../core/json.js";
import { rejectedTurn } from "../../duel/play.js";
import type { Contest } from "../contest.js";
import { GuestBoard } from "./board.js";

/** When more moves than this are waiting, they are shown faster. Each tick counts as a move. */
const HURRY_ABOVE = 24;
const HURRY_SPEED = 1.25;
/** When more than this are waiting, the board jumps: no one is watching, or catching up would take too long. */
const MAX_WAITING = 240;

const ignore = (): void => undefined;

/** Shows the other player's well. Their ticks come several at a time, so they wait here, to be shown at an even pace. */
export class RivalBoard {
  readonly board: GuestBoard;
  private readonly metronome = new Metronome();
  private waiting: { readonly move: Move; readonly turn: Turn }[] = [];

  constructor(contest: Contest, state: State, { onTurn, ...options }: ControllerOptions, isOver: () => boolean) {
    const latest = (): State => lastOf(this.waiting)?.turn.state ?? this.board.shown;
    this.board = new GuestBoard(contest, state, options, {
      play: (shown) => rejectedTurn(shown, "not-your-turn"),
      isOver: () => isOver() && this.waiting.length === 0,
      timeFor: (ms) => this.showWhatIsDue(ms),
      overrides: {
        // As with any controller, this is the state after the last move, although the frames may not show it yet.
        get state() {
          return latest();
        },
        pointerDown: ignore,
        pointerMove: ignore,
        pointerUp: ignore,
        keyDown: () => false,
      },
    });
  }

  /** Takes a move that the rival has made. A tick must have a count of 1. */
  add(move: Move, turn: Turn): void {
    if (this.waiting.push({ move, turn }) > MAX_WAITING) this.jumpTo(turn.state);
  }

  alignWith(state: State): void {
    const last = lastOf(this.waiting);
    if (!last) this.board.alignWith(state);
    else if (!sameJson(last.turn.state, state)) this.jumpTo(state);
  }

  private jumpTo(state: State): void {
    this.waiting = [];
    this.board.jumpTo(state);
  }

  private showWhatIsDue(passed: number): number {
    const ms = this.waiting.length > HURRY_ABOVE ? passed * HURRY_SPEED : passed;
    let ticks = this.metronome.ticksIn(ms);
    while (this.waiting[0] && (this.waiting[0].move.type !== "tick" || ticks-- > 0)) {
      const { move, turn } = this.waiting.shift()!;
      this.board.show(move, turn);
    }
    return ms;
  }
}
