import { hasEnded } from "../../api/state.js";
import { isAgainstClock } from "../../bots/waiting.js";
import { isIncidental } from "../../controller/incidental.js";
import { isRealTime } from "../../controller/time.js";
import type { Game, Move, StartOptions, State, Turn } from "../../index.js";
import { rulesOf } from "../../kernel/wrappers.js";
import type { Played } from "../outcome.js";

/** One game at the keyboard: the moves made, and the places that undo goes back to. */
export class Session implements Played {
  readonly game: Game;
  readonly seed: string;
  readonly moves: Move[] = [];
  state: State;
  // A piece that is steered, spun and falls by the clock takes many moves, and a player undoes them as one. The
  // ticks of a cascade go with the move that began it.
  private readonly turnStarts: { state: State; moveCount: number }[] = [];
  private turnStart: { state: State; moveCount: number };

  constructor(game: Game, seed: string, options: StartOptions) {
    this.game = game;
    this.seed = seed;
    this.state = game.start(seed, options);
    this.turnStart = { state: this.state, moveCount: 0 };
  }

  get ended(): boolean {
    return hasEnded(this.state);
  }

  /** Whether time passes, for a clock, a pace, a limit or a mechanic. */
  get isRealTime(): boolean {
    return isRealTime(this.state);
  }

  /** Whether thinking costs the player anything. With only a pace, it does not. */
  get isAgainstClock(): boolean {
    return isAgainstClock(rulesOf(this.game));
  }

  play(move: Move): Turn {
    const before = this.state;
    const turn = this.game.play(before, move);
    if (!turn.ok) return turn;
    this.moves.push(move);
    this.state = turn.state;
    const now = { state: turn.state, moveCount: this.moves.length };
    if (!isIncidental(move, before, turn.state)) {
      this.turnStarts.push(this.turnStart);
      this.turnStart = now;
    } else if (before.isMoving) this.turnStart = now;
    return turn;
  }

  /** Takes back the last turn, generator and all. Returns whether there was one. */
  undo(): boolean {
    const start = this.turnStarts.pop();
    if (!start) return false;
    this.turnStart = start;
    this.state = start.state;
    this.moves.length = start.moveCount;
    return true;
  }
}
