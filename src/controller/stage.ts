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
import { buildTimeline } from "../timeline/build.js";
import type { TimelineOptions } from "../timeline/options.js";
import { Projector } from "./projector.js";
import { afterEvent, tallyOf } from "./tally.js";
import { Metronome } from "./time.js";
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
    this.projector = new Projector(buildTimeline(state.board, []));
    this.tally = tallyOf(state);
  }

  play(move: Move, options: TimelineOptions): Turn {
    const turn = this.game.play(this.state, move);
    this.show(turn.events, options);
    this.isShowingWaves ||= this.projector.busy && turn.events.some(({ wave }) => wave > 0);
    this.state = turn.state;
    if (turn.ok) {
      // A wrapped game may have no rules of its own to make a clean copy with.
      const rules = findRules(this.game);
      appendMove(this.moves, (rules && readMove(rules, move)) ?? { ...move });
    }
    return turn;
  }

  /** Queues events that start from the present board. Most ticks have none. */
  show(events: readonly GameEvent[], options: TimelineOptions): void {
    if (events.length > 0 || options.startFrom) this.projector.add(buildTimeline(this.state.board, events, options));
  }

  /** Moves the show on, and returns the events that began. */
  pass(ms: number): GameEvent[] {
    const events = this.projector.pass(ms);
    this.isShowingWaves &&= this.projector.busy;
    this.tally = this.projector.busy ? events.reduce(afterEvent, this.tally) : tallyOf(this.state);
    return events;
  }
}
