import type { Game, Move, State, Turn } from "tilefall";
import { createHistory, encodeReplay, play, record, seek, undo, type History } from "tilefall/replay";
import type { Setup } from "./setup.js";

type Start = Pick<Setup, "seed" | "moves">;

/** Whether a move only passed time or placed the piece, with nothing landing or ending. */
export const isIncidental = ({ type }: Move, before: State, after: State): boolean =>
  ["tick", "steer", "spin"].includes(type) && after.movesPlayed === before.movesPlayed && after.status === "playing";

/** One player's game, with undo. It is kept in the tab's history entry, so a reload or Back returns to it. */
export class Session {
  readonly game: Game;
  private history: History;

  constructor(private readonly setup: Setup) {
    this.game = setup.game;
    try {
      this.history = this.open((window.history.state as Start | null) ?? setup);
    } catch {
      // The editor has changed the level since, so the moves no longer fit.
      this.history = this.open(setup);
    }
  }

  get state(): State {
    return this.history.state;
  }

  get seed(): string {
    return String(this.history.seed);
  }

  get canUndo(): boolean {
    return this.history.position > 0;
  }

  play(move: Move): Turn {
    const before = this.state;
    const { history, ...turn } = play(this.game, this.history, move);
    this.history = history;
    // Browsers limit how often an entry may change, so ticks and steering are not kept one by one.
    if (turn.ok && !isIncidental(move, before, turn.state)) this.keep();
    return turn;
  }

  /** In a drop game this goes back to where a piece entered, and not just by one tick or one steer. */
  undo(): void {
    let history = undo(this.game, this.history);
    while (history.state.piece && history.position > 0) {
      const earlier = undo(this.game, history);
      if (earlier.state.movesPlayed < history.state.movesPlayed) break;
      history = earlier;
    }
    this.history = history;
    this.keep();
  }

  restart(seed = this.history.seed): void {
    this.history = this.open({ seed, moves: [] });
    this.keep();
  }

  /** The game so far, as the text of a link. */
  link(): string {
    const { seed, moves } = this.keep();
    return encodeReplay(record(this.game, seed, moves, { boosters: this.setup.boosters }));
  }

  private open({ seed, moves }: Start): History {
    return seek(this.game, createHistory(this.game, seed, { boosters: this.setup.boosters, moves }), moves.length);
  }

  private keep(): Start {
    const { seed, moves, position } = this.history;
    const start = { seed, moves: moves.slice(0, position) };
    window.history.replaceState(start, "");
    return start;
  }
}
