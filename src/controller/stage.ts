import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { isList, isRecord } from "../core/json.js";
import { findRules } from "../kernel/game.js";
import { checkState } from "../kernel/live/save.js";
import { readMove } from "../kernel/moves/read-move.js";
import { appendMove } from "../replay/record.js";
import type { TimelineOptions } from "../timeline/options.js";
import { PacedProjector } from "./paced/projector.js";
import type { Projector } from "./projector.js";
import { afterEvent, tallyOf } from "./tally.js";
import { isPaced, Metronome } from "./time.js";
import { TurnProjector } from "./turn-projector.js";
import type { Tally } from "./types.js";

/** A game from one state on: the moves made since, and how much of them has been shown. A reset makes a new one. */
export class Stage {
  readonly moves: Move[];
  readonly projector: Projector;
  readonly metronome = new Metronome();
  tally: Tally;
  /** Whether the tiles have yet to come to rest after something has cleared. */
  isShowingWaves = false;

  constructor(
    private readonly game: Game,
    public state: State,
    moves: readonly Move[],
  ) {
    const rules = findRules(game);
    if (rules) checkState(rules, state);
    else if (!isRecord(state)) badArgument("state", "a state", state);
    if (!isList(moves)) badArgument("moves", "a list", moves);
    this.moves = moves.slice();
    this.projector = isPaced(state) ? new PacedProjector(game.level, state) : new TurnProjector(state);
    this.tally = tallyOf(state);
  }

  /** Takes in the answer to a move that was made on the present state. */
  take(move: Move, turn: Turn, options: TimelineOptions): void {
    // A wrapped game may have no rules of its own to make a clean copy with.
    const rules = findRules(this.game);
    const clean = turn.ok ? ((rules && readMove(rules, move)) ?? { ...move }) : undefined;
    this.projector.add({ ...turn, move: clean }, options);
    // The clock of a paced game waits by itself.
    this.isShowingWaves ||= !isPaced(turn.state) && this.projector.busy && turn.events.some(({ wave }) => wave > 0);
    this.state = turn.state;
    if (clean) appendMove(this.moves, clean);
  }

  /** Lets tiles glide home from where `options.startFrom` has them. */
  putBack(options: TimelineOptions): void {
    this.projector.add({ state: this.state, events: [] }, options);
  }

  /** Moves the show on, and returns the events that began. */
  pass(ms: number): GameEvent[] {
    const events = this.projector.pass(ms);
    this.isShowingWaves &&= this.projector.busy;
    this.tally = this.projector.busy ? events.reduce(afterEvent, this.tally) : tallyOf(this.state);
    // A player who hurries may never let the board rest.
    if (isPaced(this.state)) this.tally = { ...this.tally, movesPlayed: this.state.movesPlayed };
    return events;
  }
}
