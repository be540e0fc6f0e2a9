// Shows the moves of a duel's replay as they were played.
import type { Game, Move, State, Turn } from "tilefall";
import { createController, type Controller } from "tilefall/controller";
import type { Duel, DuelMove, DuelReplay, DuelState, Player } from "tilefall/duel";
import { motion } from "../board/motion.js";
import { MS_PER_TICK } from "../play/time.js";

/** Where no clock says when a move was made, it is shown after this long a rest. */
const REST_MS = 300;

interface Step extends DuelMove {
  readonly before: DuelState;
}

/** A board that shows the turns it is handed. */
class Monitor {
  readonly controller: Controller;
  /** Once the moves have run out, a chain that the ending cut short is still shown to its end. */
  isFinishing = false;
  private next: Turn | undefined;

  constructor(game: Game, dealt: State) {
    const play: Game["play"] = (state, move) => {
      if (this.next) return this.next;
      // The replay has its own ticks, so those of the controller are refused.
      return this.isFinishing && state.isMoving
        ? game.play(state, move)
        : { ok: false, reason: "busy", state, events: [] };
    };
    this.controller = createController({ ...game, play }, dealt, {
      tileSize: 1,
      ...motion(game.level),
    });
  }

  show(move: Move, turn: Turn): void {
    this.next = turn;
    this.controller.play(move);
    this.next = undefined;
  }
}

/** Steps that are shown one after another. */
class Track {
  private index = 0;
  /** The ticks of the present step that have been shown. */
  private shown = 0;
  private spareMs = 0;

  constructor(
    private readonly duel: Duel,
    private readonly steps: readonly Step[],
    private readonly monitors: readonly Monitor[],
    public state: DuelState,
  ) {}

  get isDone(): boolean {
    return this.index === this.steps.length;
  }

  advance(ms: number): void {
    this.spareMs += ms;
    for (let step; (step = this.steps[this.index]);) {
      if (!(step.move.type === "tick" ? this.passTicks(step, step.move.count ?? 1) : this.makeMove(step))) return;
      [this.index, this.shown] = [this.index + 1, 0];
    }
  }

  /** Returns whether the step is over. */
  private passTicks(step: Step, all: number): boolean {
    const count = Math.min(all - this.shown, Math.floor(this.spareMs / MS_PER_TICK));
    if (count === 0) return false;
    const isAccepted = this.show(this.shown === 0 ? step.before : this.state, step, { type: "tick", count });
    this.spareMs -= count * MS_PER_TICK;
    this.shown += count;
    // An ending, or the turn's passing, cuts a tick short.
    return this.shown === all || !isAccepted;
  }

  private makeMove(step: Step): boolean {
    const { clock, pace } = this.duel.game.level;
    if (!clock && !pace) {
      if (this.monitors.some(({ controller }) => controller.busy)) this.spareMs = 0;
      if (this.spareMs < REST_MS) return false;
      this.spareMs = 0;
    }
    this.show(step.before, step, step.move);
    return true;
  }

  private show(before: DuelState, { player }: Step, move: Move): boolean {
    const { ok, state, events } = this.duel.play(before, player, move);
    const seat = this.duel.boards === "own" ? player : 0;
    if (ok) this.monitors[seat]?.show(move, { ok, state: state.games[seat] as State, events });
    this.state = state;
    return ok;
  }
}

export class Playback {
  readonly controllers: readonly Controller[];
  private readonly monitors: readonly Monitor[];
  private readonly tracks: readonly Track[];

  constructor(duel: Duel, { seed, specials, luck, mechanics, moves }: DuelReplay) {
    const dealt = duel.start(seed, { specials, luck, mechanics });
    let state = dealt;
    const steps = moves.map(({ player, move }) => {
      const before = state;
      ({ state } = duel.play(before, player, move));
      return { player, move, before };
    });
    this.monitors = dealt.games.map((own) => new Monitor(duel.game, own));
    this.controllers = this.monitors.map(({ controller }) => controller);
    // A replay has one well's ticks joined before the other's, so wells with a clock each follow their own.
    const hasTwoClocks = duel.boards === "own" && duel.game.level.clock;
    const lists = hasTwoClocks ? [0, 1].map((seat) => steps.filter(({ player }) => player === seat)) : [steps];
    this.tracks = lists.map((list) => new Track(duel, list, this.monitors, dealt));
  }

  get isDone(): boolean {
    return this.tracks.every(({ isDone }) => isDone);
  }

  /** The duel, as far as a player's board has shown it. */
  stateFor(player: Player): DuelState {
    return ((this.tracks[player] ?? this.tracks[0]) as Track).state;
  }

  advance(ms: number): void {
    for (const track of this.tracks) track.advance(ms);
    for (const monitor of this.monitors) monitor.isFinishing = this.isDone;
  }
}
