import type { Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import { isPaused, type State, type Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { isList, isRecord } from "../core/json.js";
import { checkState } from "../kernel/live/save.js";
import { readMove } from "../kernel/moves/read-move.js";
import { findRules } from "../kernel/wrappers.js";
import { starsReached } from "../parts/level/stars.js";
import { appendMove } from "../replay/join-ticks.js";
import type { TimelineOptions } from "../timeline/options.js";
import type { Frame } from "../timeline/types.js";
import { KeptMoves } from "./kept-moves.js";
import { PacedProjector } from "./paced/projector.js";
import type { TurnToShow, Projector } from "./projector.js";
import { afterEvent, tallyOf } from "./tally.js";
import { isPaced, Metronome } from "./time.js";
import { TurnProjector } from "./turn-projector.js";
import type { TrayReturn } from "./tray.js";
import type { Tally } from "./types.js";

/** A game from one state on: the moves made since, and how much of them has been shown. A reset makes a new one. */
export class Playback {
  readonly projector: Projector;
  readonly metronome = new Metronome();
  readonly kept = new KeptMoves();
  /** The state at which the tiles were last at rest. */
  lastAtRest: State;
  /** Whether the tiles have yet to come to rest after something has cleared. */
  isShowingWaves = false;
  /** In a hosted game, the move whose first events are shown while the host's answer is awaited. */
  private unanswered: Move | undefined;
  /** The glide back to the tray of the last piece that was let go without being placed. */
  trayReturn: TrayReturn | undefined;
  private readonly played: Move[];
  private movesCopy: Move[] = [];
  /** The figures, as far as their events have been shown. */
  private counted: Tally;

  constructor(
    private readonly game: Game,
    public state: State,
    moves: readonly Move[],
  ) {
    const rules = findRules(game);
    if (rules) checkState(rules, state);
    else if (!isRecord(state)) badArgument("state", "a state", state);
    if (!isList(moves)) badArgument("moves", "a list", moves);
    this.played = moves.slice();
    this.projector = isPaced(state) ? new PacedProjector(game, state) : new TurnProjector(game.level, state);
    this.counted = tallyOf((this.lastAtRest = state));
  }

  /** A copy of the moves. It stays the same object until a move is added, or the caller changes the copy. */
  get moves(): Move[] {
    const { played, movesCopy } = this;
    const isUpToDate = movesCopy.length === played.length && movesCopy.every((move, place) => move === played[place]);
    return isUpToDate ? movesCopy : (this.movesCopy = played.slice());
  }

  get waiting(): Move[] {
    return [...(this.unanswered ? [this.unanswered] : []), ...this.kept.list];
  }

  get tally(): Tally {
    const { counted, game, state } = this;
    const { stars, time, finale } = game.level;
    // With `pace` alone the ticks mean nothing to a player, and would make every frame of a board at rest a new object.
    const isTimed = Boolean(time) || game.mechanics.some(({ onTick }) => onTick);
    return {
      ...counted,
      ...(stars && { stars: starsReached(stars, counted.score) }),
      // The state keeps the moves that a win has left, but the player has just seen a finale spend them.
      ...(finale?.length && counted.status === "won" && counted.movesLeft && { movesLeft: 0 }),
      ...(isTimed && { ticks: state.ticks }),
    };
  }

  /** Takes in the answer to a move that was made on the present state. */
  take(move: Move, turn: Turn, options: TimelineOptions): void {
    // A wrapped game may have no rules of its own to make a clean copy with.
    const rules = findRules(this.game);
    const clean = turn.ok ? ((rules && readMove(rules, move)) ?? { ...move }) : undefined;
    this.show({ ...turn, move: clean }, options);
    if (clean) this.unanswered = undefined;
    // A page shows its offer while the tally is paused. Kept up during the rescue, it could sell a second one.
    if (clean && isPaused(this.counted)) this.counted = { ...this.counted, status: "playing" };
    // The clock of a paced game waits by itself.
    this.isShowingWaves ||= !isPaced(turn.state) && this.projector.busy && turn.events.some(({ wave }) => wave > 0);
    const isSameScene = turn.state.scene === this.state.scene;
    this.state = turn.state;
    if (clean) appendMove(this.played, clean);
    if (turn.state.status === "playing" && isSameScene) this.kept.follow(turn.state.board);
    else if (turn.ok) this.kept.clear();
  }

  /** Shows the first events of a turn-based move. The next call of `take` must bring all the events of that move. */
  begin(move: Move, events: readonly GameEvent[], options: TimelineOptions): void {
    this.unanswered ??= move;
    if (!this.projector.busy) this.lastAtRest = this.state;
    this.projector.begin?.(events, options);
  }

  /** Lets tiles glide home from where `options.startFrom` has them. */
  putBack(options: TimelineOptions): void {
    this.show({ state: this.state, events: [] }, options);
  }

  /** Lets time pass, and returns the events that began. */
  pass(ms: number): GameEvent[] {
    const events = this.projector.pass(ms);
    this.trayReturn?.pass(ms);
    this.isShowingWaves &&= this.projector.busy;
    this.counted = this.projector.busy ? events.reduce(afterEvent, this.counted) : tallyOf(this.state);
    // A quick player may never let a paced board rest, so the count of moves does not wait for that.
    if (isPaced(this.state)) this.counted = { ...this.counted, movesPlayed: this.state.movesPlayed };
    return events;
  }

  /**
   * `dragged` is the whole board of `state` during a drag. A frame that `isBehind` takes only the lifted tiles from it.
   */
  frame(dragged: Sprite[] | undefined, isBehind: boolean): Frame {
    const frame = this.projector.frame(isBehind ? undefined : dragged);
    const lifted = isBehind ? dragged : undefined;
    return { ...frame, sprites: this.kept.overlay(frame.sprites, this.lastAtRest.board, this.state.board, lifted) };
  }

  private show(played: TurnToShow, options: TimelineOptions): void {
    if (!this.projector.busy) this.lastAtRest = this.state;
    this.projector.add(played, options);
  }
}
