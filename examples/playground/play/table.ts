import { listTiles, type Cell, type Game, type Move, type Rejection, type State, type Turn } from "tilefall";
import type { Controller } from "tilefall/controller";
import { describe } from "../art/names.js";
import { cellName, fieldOf, sameCell } from "../board/field.js";
import { selectionMarks, type Marks } from "../board/marks.js";
import { motion } from "../board/motion.js";
import { BoardView } from "../board/view.js";
import { listenToPointer } from "../input/pointer.js";
import { schemeOf, type Scheme } from "../input/schemes.js";
import { formatNumber } from "../ui/dom.js";
import { frameLoop } from "../ui/loop.js";
import { announce, remark } from "../ui/notices.js";
import { createEventLog } from "./event-log.js";
import { hintOf } from "./hint.js";
import { createHud } from "./hud.js";
import type { Session } from "./session.js";
import { createSound } from "./sound.js";
import { sweepMarks } from "./sweep.js";
import { isSmall } from "./take-back.js";

const REFUSALS: Partial<Record<Rejection, string>> = { "no-match": "No match.", blocked: "That cannot move." };
const BUILT_IN_REASONS = ["game-over", "bad-move", "none-left", "off-board", "not-adjacent", "blocked", "no-match"];

/** A game on the screen: it draws the controller's frames, and tells of its turns. */
export class Table {
  readonly game: Game;
  readonly controller: Controller;
  readonly scheme: Scheme;
  readonly view = new BoardView();
  readonly log = createEventLog();
  readonly sound = createSound();
  readonly hud: ReturnType<typeof createHud>;
  /** Called when anything that a button shows may have changed. */
  onChange?: () => void;

  private readonly loop = frameLoop((ms) => this.frame(ms));
  private hinted: Marks = {};
  private cursor: Cell | undefined;
  private changed = true;

  constructor(readonly session: Session) {
    this.game = session.game;
    this.controller = session.controller;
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

  /** Whether time passes, for a clock or for a mechanic. */
  get isRealTime(): boolean {
    return this.state.clock !== undefined || this.state.ticks !== undefined;
  }

  play(move: Move): void {
    if (!this.controller.paused || move.type === "resign") this.controller.play(move);
  }

  hint(): void {
    const { marks, text, needsText } = hintOf(this.game, this.state);
    this.hinted = marks;
    (needsText ? remark : announce)(text);
    this.touch();
  }

  /** Only a real-time game pauses. */
  pause(paused: boolean): void {
    const was = this.controller.paused;
    this.controller.paused = paused && this.isRealTime && this.state.status === "playing";
    if (this.controller.paused && !was) this.session.keep();
    this.touch();
  }

  /** Starts over after an undo or a restart. A game with a clock waits for the player. */
  reset(): void {
    this.controller.configure(motion());
    this.log.show([]);
    this.hinted = {};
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
    if (move.type === "tick" && events.length === 0) return;
    const counts = !isSmall(move) || state.movesPlayed > before.movesPlayed || state.status !== "playing";
    // In real time, the clock would wipe the list several times a second.
    if (move.type !== "tick" || counts || events.some(({ type }) => type === "removed")) this.log.show(events);
    if (!turn.ok) this.refuse(turn.reason);
    else if (counts) {
      this.hinted = {};
      announce(`Score ${formatNumber(state.score)}.`);
    }
    if (state.status !== "playing") this.controller.paused = false;
    this.view.canvas.ariaBusy = "true";
    this.touch();
  }

  /** The board shows the built-in reasons, but only words can give a mechanic's. */
  private refuse(reason: Rejection): void {
    if (BUILT_IN_REASONS.includes(reason)) announce(REFUSALS[reason] ?? "");
    else remark(`Not allowed: ${reason.replaceAll("-", " ")}.`);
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
    const frame = controller.advance(ms);
    const { state, busy } = controller;
    const isPlaying = state.status === "playing";
    frame.events.forEach(this.sound.cue);
    this.hud.show(frame.tally, frame.events);
    this.followCursor(frame.cursor);
    view.draw(frame, {
      ...selectionMarks(frame),
      ...(isPlaying && this.scheme.marks?.(state, frame)),
      ...(!busy && this.hinted),
      ...sweepMarks(this.game, state, 0),
    });
    if (this.changed || (wasBusy && !busy)) this.onChange?.();
    this.changed = false;
    view.canvas.ariaBusy = String(busy);
    return busy || frame.bursts.length > 0 || (isPlaying && this.isRealTime && !controller.paused);
  }
}
