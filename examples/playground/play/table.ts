import { listTiles, type Cell, type Game, type Move, type State, type Turn } from "tilefall";
import type { Controller } from "tilefall/controller";
import { describe } from "../art/names.js";
import { clearingMarks } from "../board/clearing.js";
import { cellName, fieldOf, sameCell } from "../board/field.js";
import { selectionMarks, type Marks } from "../board/marks.js";
import { motion } from "../board/motion.js";
import { stackMarks } from "../board/stack.js";
import { BoardView } from "../board/view.js";
import { listenToPointer } from "../input/pointer.js";
import { schemeOf, type Scheme } from "../input/schemes.js";
import { formatNumber } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";
import { announce, remark } from "../ui/notices.js";
import { createEventLog } from "./event-log.js";
import { hintOf } from "./hint.js";
import { createHud } from "./hud.js";
import { tellRefusal } from "./refusals.js";
import type { Session } from "./session.js";
import { createSound } from "./sound.js";
import { sweepMarks } from "./sweep.js";
import { isSmall } from "./take-back.js";
import { isAgainstClock } from "./time.js";

/** A game on the screen: it draws the controller's frames, and tells of its turns. */
export class Table {
  readonly game: Game;
  readonly controller: Controller;
  readonly scheme: Scheme;
  readonly isAgainstClock: boolean;
  readonly view = new BoardView();
  readonly log = createEventLog();
  readonly sound = createSound();
  readonly hud: ReturnType<typeof createHud>;
  /** Called when anything that a button shows may have changed. */
  onChange?: () => void;

  private readonly loop = frameLoop((ms) => this.frame(ms));
  private hinted: Marks = {};
  private wantsHint = false;
  private hasBursts = false;
  private cursor: Cell | undefined;
  private changed = true;

  constructor(readonly session: Session) {
    this.game = session.game;
    this.controller = session.controller;
    this.isAgainstClock = isAgainstClock(this.game.level);
    this.hud = createHud(this.game.level);
    this.scheme = schemeOf(this.game, (move) => this.play(move));
    this.view.setField(fieldOf(this.game.level, this.state.board));
    Object.assign(this.view.canvas, { tabIndex: 0, role: "application", ariaDescription: this.scheme.help[1] });
    listenToPointer(this);
    session.onTurn = (move, turn, before) => this.hear(move, turn, before);
    this.reset();
  }

  get state(): State {
    return this.controller.state;
  }

  play(move: Move): void {
    if (!this.controller.paused || move.type === "resign") this.controller.play(move);
  }

  /** A hint that is asked for while a paced board moves is given at rest, when it will hold. */
  hint(): void {
    this.wantsHint = this.state.isMoving === true;
    if (!this.wantsHint) {
      const { marks, text, needsText } = hintOf(this.game, this.state);
      this.hinted = marks;
      (needsText ? remark : announce)(text);
    }
    this.touch();
  }

  /** Only a game against the clock pauses. */
  pause(paused: boolean): void {
    const was = this.controller.paused;
    this.controller.paused = paused && this.isAgainstClock && this.state.status === "playing";
    if (this.controller.paused && !was) this.session.keep();
    this.touch();
  }

  /** Starts over after an undo or a restart. A game with a clock waits for the player. */
  reset(): void {
    this.controller.configure(motion(this.game.level));
    this.log.show([]);
    [this.hinted, this.wantsHint] = [{}, false];
    this.pause(true);
  }

  redraw(): void {
    this.loop.wake();
  }

  /** Redraws the buttons too. */
  touch(): void {
    this.changed = true;
    this.redraw();
  }

  close(): void {
    this.loop.stop();
    this.view.close();
  }

  private hear(move: Move, turn: Turn, before: State): void {
    const { state, events } = turn;
    const hasSettled = before.isMoving === true && !state.isMoving;
    if (move.type === "tick" && events.length === 0 && !hasSettled) return;
    const hasRisen = events.some((event) => event.type === "spawned" && event.cause === "rise");
    const counts = !isSmall(move) || state.movesPlayed > before.movesPlayed || state.status !== "playing" || hasRisen;
    if (move.type === "tick" && before.isMoving) this.log.add(events);
    // In real time, the clock would wipe the list several times a second.
    else if (move.type !== "tick" || counts || events.some(({ type }) => type === "removed")) {
      if (turn.ok || turn.reason !== "busy") this.log.show(events);
    }
    if (!turn.ok) tellRefusal(move, turn.reason);
    else if (counts || hasSettled) {
      this.hinted = {};
      if (!state.isMoving) announce(`Score ${formatNumber(state.score)}.`);
    }
    if (turn.ok && !isSmall(move)) this.wantsHint = false;
    if (state.status !== "playing") this.controller.paused = false;
    this.view.canvas.ariaBusy = "true";
    this.touch();
  }

  private followCursor([cell]: readonly Cell[]): void {
    if (cell && this.cursor && !sameCell(cell, this.cursor)) {
      const tiles = listTiles(this.state.board).filter(({ at }) => sameCell(at, cell));
      const words = tiles.map(({ tile }) => describe(tile)).join(" and ") || "empty";
      announce(`${words}, ${cellName(cell)}`);
    }
    this.cursor = cell ?? this.cursor ?? { col: 0, row: 0 };
  }

  private frame(ms: number): boolean {
    const { controller, view } = this;
    const wasBusy = controller.busy;
    // With pace alone, a pointer that wakes a board at rest would add ticks to a game in which nothing has happened.
    const frame = controller.advance(this.isAgainstClock || wasBusy || this.hasBursts ? ms : 0);
    this.hasBursts = frame.bursts.length > 0;
    const { state, busy } = controller;
    const isPlaying = state.status === "playing";
    if (this.wantsHint && isPlaying && !state.isMoving) this.hint();
    frame.events.forEach(this.sound.cue);
    this.hud.show(frame, state);
    this.followCursor(frame.cursor);
    view.draw(frame, {
      ...selectionMarks(frame),
      ...(isPlaying && this.scheme.marks?.(state, frame)),
      ...(!busy && this.hinted),
      ...sweepMarks(this.game, state, 0),
      ...stackMarks(frame, state),
      ...clearingMarks(this.game.level, frame, state),
    });
    if (this.changed || (wasBusy && !busy)) this.onChange?.();
    this.changed = false;
    view.canvas.ariaBusy = String(busy);
    // The tiles of a paced game stop with its clock.
    if (controller.paused && state.isMoving) return false;
    return busy || this.hasBursts || (isPlaying && this.isAgainstClock && !controller.paused);
  }
}
