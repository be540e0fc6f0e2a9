import type { Game, Move, State, Turn } from "tilefall";
import type { Controller, ControllerFrame } from "tilefall/controller";
import { clearingMarks } from "../board/clearing.js";
import { fieldOf } from "../board/field.js";
import { createLoopMarks } from "../board/loop.js";
import { selectionMarks, type Marks } from "../board/marks.js";
import { stackMarks } from "../board/stack.js";
import { BoardView } from "../board/view.js";
import { attachBoard } from "../input/board.js";
import { schemeOf, type Scheme } from "../input/schemes.js";
import { announce, remark } from "../ui/notices.js";
import { createEventLog } from "./event-log.js";
import { hintOf } from "./hint.js";
import { createHud } from "./hud.js";
import type { Session } from "./session.js";
import { createSound } from "./sound.js";
import { suggestMove } from "./suggest-move.js";
import { sweepMarks } from "./sweep.js";
import { isSmall } from "./take-back.js";
import { isAgainstClock } from "./time.js";
import { Tutor } from "./tutor.js";

/** A game on the screen: it draws the controller's frames, and tells of its turns. */
export class GameView {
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

  private readonly tutor: Tutor;
  private readonly detach: () => void;
  private readonly loopMarks = createLoopMarks(() => this.controller.moves);
  private hinted: Marks = {};
  private wantsHint = false;
  private drawn: ControllerFrame | undefined;
  private aiming: string | null = null;
  private changed = true;

  constructor(readonly session: Session) {
    this.game = session.game;
    this.controller = session.controller;
    this.isAgainstClock = isAgainstClock(this.game.level);
    this.hud = createHud(this.game.level);
    this.scheme = schemeOf(this.game, (move) => this.play(move), this.controller);
    const field = fieldOf(this.game.level, this.state.board, this.controller.layout.tray);
    this.view.setField(field, this.game.level.scenes);
    this.tutor = new Tutor(this.game, this.view, field);
    this.view.onFit = () => this.touch();
    this.detach = attachBoard(this, (frame) => this.show(frame));
    session.onTurn = (move, turn, before) => this.hear(move, turn, before);
    this.reset();
  }

  get state(): State {
    return this.controller.state;
  }

  /** The move that the tutorial points at. */
  get scripted(): Move | null {
    return this.drawn?.scripted ?? null;
  }

  play(move: Move): void {
    if (!this.controller.paused || move.type === "resign") this.controller.play(move);
  }

  /** A hint that is asked for while a paced board moves is given at rest, when it will hold. */
  hint(): void {
    this.wantsHint = this.state.isMoving === true;
    if (!this.wantsHint) {
      const { marks, text, needsText } = hintOf(this.game, this.state, suggestMove(this.game, this.state));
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
    this.log.show([]);
    [this.hinted, this.wantsHint] = [{}, false];
    this.pause(true);
  }

  /** Has the next frame drawn, with the buttons, although it may be the same as the last. */
  touch(): void {
    this.changed = true;
  }

  close(): void {
    this.session.keep();
    this.detach();
    this.view.close();
  }

  private hear(move: Move, turn: Turn, before: State): void {
    const { state, events } = turn;
    const hasSettled = before.isMoving === true && !state.isMoving;
    if (move.type === "tick" && events.length === 0 && !hasSettled) return;
    if (!turn.ok && turn.reason === "scripted") this.tutor.insist();
    const hasRisen = events.some((event) => event.type === "spawned" && event.cause === "rise");
    const counts = !isSmall(move) || state.movesPlayed > before.movesPlayed || state.status !== "playing" || hasRisen;
    if (move.type === "tick" && before.isMoving) this.log.add(events);
    // In real time, the clock would wipe the list several times a second.
    else if (move.type !== "tick" || counts || events.some(({ type }) => type === "removed")) {
      if (turn.ok || turn.reason !== "busy") this.log.show(events);
    }
    if (turn.ok && (counts || hasSettled)) this.hinted = {};
    if (turn.ok && !isSmall(move)) this.wantsHint = false;
    if (state.status !== "playing") this.controller.paused = false;
    this.view.canvas.ariaBusy = "true";
    this.touch();
  }

  private show(frame: ControllerFrame): void {
    const { controller, view, drawn } = this;
    const { state, busy, aiming } = controller;
    // The time to the next row is in the state alone.
    this.hud.show(frame, state);
    this.changed ||= aiming !== this.aiming;
    if (frame === drawn && !this.changed) return;
    [this.drawn, this.aiming] = [frame, aiming];
    const isPlaying = state.status === "playing";
    if (this.wantsHint && isPlaying && !state.isMoving) this.hint();
    frame.events.forEach(this.sound.cue);
    this.tutor.teach(state, controller.paused ? null : frame.scripted, aiming);
    view.draw(frame, {
      ...selectionMarks(frame),
      ...(isPlaying && this.scheme.marks?.(state, frame)),
      ...this.loopMarks(frame),
      ...this.tutor.marks,
      ...(!busy && this.hinted),
      ...sweepMarks(this.game, state, 0),
      ...stackMarks(frame, state),
      ...clearingMarks(this.game.level, frame, state),
    });
    this.tutor.place();
    if (this.changed || (drawn?.busy && !busy) || frame.scripted !== drawn?.scripted) this.onChange?.();
    this.changed = false;
    view.canvas.ariaBusy = String(busy);
  }
}
