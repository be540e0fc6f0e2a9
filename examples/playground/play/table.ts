import { listTiles, type Game, type GameEvent, type Move, type Rejection, type State } from "tilefall";
import type { Sprite } from "tilefall/timeline";
import { describe } from "../art/sprites.js";
import { fieldOf, sameCell } from "../board/field.js";
import type { Marks } from "../board/marks.js";
import { Player, timelineOf } from "../board/player.js";
import { BoardView } from "../board/view.js";
import { Controls } from "../input/controls.js";
import type { Scheme, Seat } from "../input/scheme.js";
import { schemes } from "../input/schemes.js";
import { formatNumber } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";
import { announce, remark } from "../ui/notices.js";
import { createEventLog } from "./event-log.js";
import { explain } from "./hint.js";
import { afterCue, createHud, type Tally } from "./hud.js";
import { isIncidental, type Session } from "./session.js";
import { createSound } from "./sound.js";
import { MS_PER_TICK, sweepMarks } from "./sweep.js";

const REFUSALS: Partial<Record<Rejection, string>> = { "no-match": "No match.", blocked: "That cannot move." };

/** A game in play: input goes to the session, and the events that come back go to the screen. */
export class Table implements Seat {
  readonly game: Game;
  readonly view = new BoardView();
  readonly log = createEventLog();
  readonly sound = createSound();
  readonly hud: ReturnType<typeof createHud>;
  scheme: Scheme;
  /** A game with a clock waits for the player before it starts. */
  paused = false;
  /** Called when anything that a button shows may have changed. */
  onChange?: () => void;

  private readonly ownScheme: Scheme;
  private readonly controls: Controls;
  private readonly loop = frameLoop((ms) => this.frame(ms));
  private readonly player = new Player((event) => this.cue(event));
  private tally: Tally;
  private hinted: Marks = {};
  private changed = true;
  /** Time that has passed, and that the game has not yet been told of. */
  private ticks = 0;

  constructor(readonly session: Session) {
    this.game = session.game;
    this.tally = session.state;
    this.hud = createHud(this.game.level);
    this.scheme = this.ownScheme = schemes[this.game.level.input](this);
    this.view.setField(fieldOf(this.game.level, this.state.board));
    this.controls = new Controls(this.view, {
      board: () => this.state.board,
      scheme: () => this.scheme,
      ready: () => this.ready(),
      redraw: () => this.loop.wake(),
      describe: (cell) => {
        const tiles = listTiles(this.state.board).filter(({ at }) => sameCell(at, cell));
        return tiles.map(({ tile }) => describe(tile)).join(" and ") || "empty";
      },
    });
    this.reset();
  }

  get state(): State {
    return this.session.state;
  }

  get busy(): boolean {
    return this.player.busy;
  }

  play(move: Move, startFrom?: readonly Sprite[]): boolean {
    if (this.paused && move.type !== "resign") return false;
    const before = this.state;
    const turn = this.session.play(move);
    const incidental = isIncidental(move, before, turn.state);
    this.player.add(timelineOf(before.board, turn.events, startFrom));
    this.view.canvas.ariaBusy = "true";
    // In real time, the clock would wipe the list several times a second.
    if (move.type !== "tick" || turn.events.some(({ type }) => type === "removed") || !incidental) {
      this.log.show(turn.events);
    }
    if (!turn.ok) announce(REFUSALS[turn.reason] ?? "");
    else if (!incidental) {
      this.hinted = {};
      this.scheme = this.ownScheme;
      this.controls.cancel();
      announce(`Score ${formatNumber(turn.state.score)}.`);
    }
    this.touch();
    return turn.ok;
  }

  putBack(sprites: readonly Sprite[]): void {
    this.player.add(timelineOf(this.state.board, [], sprites));
  }

  /** Lends the board to a booster's scheme until its move is made, or with none takes it back. */
  aim(scheme = this.ownScheme): void {
    this.controls.cancel();
    this.scheme = scheme;
    this.touch();
  }

  hint(): void {
    const move = this.game.hint(this.state);
    const { marks, text } = explain(move, this.state);
    this.hinted = move?.type === "tap" ? { hinted: this.game.preview(this.state, move) } : marks;
    // Marks cannot show which way to turn.
    (move?.type === "drop" || move?.type === "rotate" ? remark : announce)(text);
    this.touch();
  }

  pause(paused: boolean): void {
    this.paused = paused && this.game.level.clock !== null && this.state.status === "playing";
    this.touch();
  }

  /** Shows the session's state as it is, after an undo or a restart. */
  reset(): void {
    this.player.show(this.state.board);
    this.log.show([]);
    this.hinted = {};
    this.ticks = 0;
    this.aim();
    this.pause(true);
  }

  close(): void {
    this.loop.stop();
    this.view.close();
  }

  private touch(): void {
    this.changed = true;
    this.loop.wake();
  }

  /** A piece can be steered while tiles move. Any other move would be aimed at a board that is not yet shown. */
  private ready(): boolean {
    if (this.state.status !== "playing" || this.paused) return false;
    if (this.state.piece) return true;
    this.player.hurry();
    return !this.busy;
  }

  private cue(event: GameEvent): void {
    this.tally = afterCue(this.tally, event);
    this.sound.cue(event);
  }

  /** Returns whether the clock runs. A tick is played only when something is due, which keeps the history short. */
  private runClock(ms: number): boolean {
    const { clock, status } = this.state;
    if (!clock || this.paused || status !== "playing") return false;
    this.ticks += ms / MS_PER_TICK;
    const count = Math.floor(this.ticks);
    if (count >= Math.min(clock.fallIn, clock.sweepIn) && this.play({ type: "tick", count })) this.ticks -= count;
    return true;
  }

  private frame(ms: number): boolean {
    const [running, wasBusy] = [this.runClock(ms), this.busy];
    const frame = this.player.advance(ms);
    const settled = !this.busy;
    if (settled) this.tally = this.state;
    this.hud.show(this.tally);
    this.view.draw(
      { ...frame, sprites: this.scheme.sprites?.() ?? frame.sprites },
      {
        ...(this.state.status === "playing" && this.controls.marks(settled || this.state.piece !== undefined)),
        ...(settled && this.hinted),
        ...sweepMarks(this.game.level, this.state, this.ticks),
      },
    );
    if (this.changed || (wasBusy && settled)) this.onChange?.();
    this.changed = false;
    this.view.canvas.ariaBusy = String(!settled);
    return running || this.player.active;
  }
}
