import { checkGameArgument, type Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import { checkNumber } from "../core/numbers.js";
import { isFromHand } from "../timeline/actions.js";
import type { TimelineOptions } from "../timeline/options.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { layoutOf } from "./layout.js";
import { Listeners } from "./listeners.js";
import { inStepWithPiece, withoutMotion } from "./look.js";
import { settingsOf } from "./options.js";
import { slipsBetween } from "./paced/slips.js";
import { keepUnchanged } from "./same-frames.js";
import { isOffScript, scriptedMove } from "./script.js";
import { Stage } from "./stage.js";
import { isTooEarly, keepsMoves, type Table } from "./table.js";
import { isPaced, isRealTime, lineOf, LONGEST_WAIT, STRETCH, TICK_MS } from "./time.js";
import { WayBack } from "./tray.js";
import type { Controller, ControllerFrame, ControllerListener, ControllerOptions } from "./types.js";

/** How a duel or a hosted game steps into a controller's work. */
export interface Referee {
  /** The most ticks that `advance` may bring now. The time for any more is lost. */
  readonly ticksAllowed?: () => number;
  /** Plays the ticks that `advance` brings, in place of the game's `play`. */
  readonly playTicks: (state: State, move: Move<"tick">) => Turn;
  /** Hears that an `advance` has brought all of its ticks. */
  readonly afterTicks?: () => void;
  /** Whether a kept move would be played for the player who made it. */
  readonly isSamePlayer?: () => boolean;
  /** Whether a turn has only its first events. The controller then stays busy until it is given the whole turn. */
  readonly isUnfinished?: (turn: Turn) => boolean;
  /** Hears that the controller is done with a move. */
  readonly afterMove?: () => void;
}

/** How one move is to be played and shown. */
interface Manner {
  readonly startFrom?: readonly Sprite[];
  readonly wasMadeEarlier?: boolean;
  /** In place of the game's `play`. */
  readonly answer?: (state: State) => Turn;
}

/** Makes a controller, together with a `play` for moves that are answered elsewhere than by `game.play`. */
export function openController(
  game: Game,
  state: State,
  options: ControllerOptions,
  referee?: Referee,
): { controller: Controller; play: (move: Move, manner: Manner) => Turn } {
  checkGameArgument(game);
  let settings = settingsOf({}, options);
  let stage = new Stage(game, state, []);
  let paused = false;
  /** The time of the ticks that `play` was given during a pause, which the frames have yet to show. */
  let givenMs = 0;
  let isPointerDown = false;
  let lastFrame: ControllerFrame | undefined;
  const listeners = new Listeners<Parameters<ControllerListener>[0]>();

  const table: Table = {
    game,
    get state() {
      return stage.state;
    },
    get shown() {
      return stage.shown;
    },
    get waiting() {
      return stage.waiting;
    },
    get tileSize() {
      return settings.tileSize;
    },
    get busy() {
      return stage.projector.busy;
    },
    get creep() {
      return stage.projector.creep;
    },
    get paused() {
      return paused;
    },
    get isChangingScene() {
      return stage.projector.isChangingScene;
    },
    get isHeld() {
      return settings.waitForWaves === true && stage.isShowingWaves;
    },
    play: (move, startFrom) =>
      keepsMoves(table) || isTooEarly(table, move) ? keep(move, startFrom) : play(move, { startFrom }).ok,
    putBack(sprites) {
      if (sprites.some(isFromHand)) stage.wayBack = new WayBack(sprites, lookFrom(undefined));
      // While a turn is still being shown, the glide would be queued behind it, long after the tiles were let go.
      else if (!keepsMoves(table)) stage.putBack(lookFrom(sprites));
    },
  };
  const hand = new Hand(table);
  const keyboard = new Keyboard(hand);

  function lookFrom(startFrom: readonly Sprite[] | undefined, isRefused = false): TimelineOptions {
    const look = { ...settings.look, startFrom };
    return settings.reducedMotion ? withoutMotion(look, isRefused) : look;
  }

  function keep(move: Move, startFrom?: readonly Sprite[]): boolean {
    // A move that the script will refuse is refused now, or its tiles would stand as if it had been made.
    if (stage.kept.isEmpty && isOffScript(table, move)) return play(move).ok;
    if (!stage.kept.offer(move, stage.shown.board, stage.state.board, startFrom)) return false;
    hand.startAfresh();
    stage.projector.hurry();
    return true;
  }

  function play(move: Move, { startFrom, wasMadeEarlier, answer }: Manner = {}): Turn {
    const before = stage.state;
    const turn = answer ? answer(before) : game.play(before, move);
    if (referee?.isUnfinished?.(turn)) {
      stage.begin(move, turn.events, lookFrom(startFrom));
      if (!wasMadeEarlier) hand.startAfresh();
    } else take(move, before, turn, { startFrom, wasMadeEarlier });
    referee?.afterMove?.();
    return turn;
  }

  function take(move: Move, before: State, turn: Turn, { startFrom, wasMadeEarlier }: Manner): void {
    const dragged = isPaced(before) && turn.state.board !== before.board ? hand.gesture.sprites?.() : undefined;
    stage.take(move, turn, inStepWithPiece(lookFrom(startFrom, !turn.ok), move, before, turn));
    if (paused) givenMs += ((turn.state.ticks ?? 0) - (before.ticks ?? 0)) * TICK_MS;
    hand.notice(move, before, turn, wasMadeEarlier);
    if (dragged) {
      const after = { board: turn.state.board, dragged: hand.gesture.sprites?.() };
      const slips = slipsBetween({ board: before.board, dragged }, after);
      if (slips.length > 0) table.putBack(slips);
    }
    settings.onTurn?.(move, turn, before);
    listeners.tell({ move, turn, before });
  }

  const tick = (move: Move<"tick">): Turn => play(move, { answer: referee && ((now) => referee.playTicks(now, move)) });

  const isTicking = (): boolean => isRealTime(stage.state) && stage.state.status === "playing";

  /**
   * Lets time pass, and returns the events that began. The clock and held keys get `catchUpMs` at most, the frames all.
   */
  function pass(ms: number): GameEvent[] {
    const begun: GameEvent[][] = [];
    let left = Math.min(ms, settings.catchUpMs);
    const surplus = ms - left;
    while (left > 0 && !paused && (isTicking() || keyboard.held.dueIn < Infinity)) {
      const stretch = Math.min(left, STRETCH, keyboard.held.dueIn);
      left -= stretch;
      begun.push(stage.pass(stretch));
      const due = isTicking() && !table.isHeld && !table.isChangingScene ? stage.metronome.ticksIn(stretch) : 0;
      const count = Math.min(due, referee?.ticksAllowed?.() ?? Infinity);
      if (count > 0) tick({ type: "tick", count });
      keyboard.pass(stretch);
    }
    referee?.afterTicks?.();
    // The tiles of a paced game stop with its clock.
    const rest = Math.min(left + surplus, stage.state.isMoving ? givenMs : Infinity);
    givenMs = paused ? Math.max(givenMs - rest, 0) : 0;
    begun.push(stage.pass(rest));
    return begun.flat();
  }

  function advance(ms: number): ControllerFrame {
    const events = pass(Math.min(checkNumber("ms", ms, 0), LONGEST_WAIT));
    if (referee?.isSamePlayer?.() === false) stage.kept.clear();
    const next = table.busy ? undefined : stage.kept.next();
    if (next) play(next.move, { startFrom: next.startFrom, wasMadeEarlier: true });
    const { tally, wayBack } = stage;
    const held = hand.pieces(tally.hand);
    return (lastFrame = keepUnchanged(lastFrame, {
      ...stage.frame(hand.gesture.sprites?.(), keepsMoves(table)),
      ...hand.marks(),
      hand: wayBack?.apply(held) ?? held,
      creep: table.creep,
      sweepLine: lineOf(game.level, stage.state),
      scripted: table.busy ? null : (scriptedMove(table) ?? null),
      tally,
      busy: table.busy,
      events,
    }));
  }

  const controller: Controller = {
    get state() {
      return stage.state;
    },
    get moves() {
      return stage.moves;
    },
    get busy() {
      return table.busy;
    },
    get view() {
      return stage.projector.view;
    },
    get aiming() {
      return hand.aiming;
    },
    get paused() {
      return paused;
    },
    set paused(value) {
      paused = value;
      if (!paused) return;
      isPointerDown = false;
      hand.letGo();
      keyboard.held.releaseAll();
      stage.kept.clear();
    },
    layout: layoutOf(state.board, hand.gesture.tray),
    pointerDown(x, y) {
      // With two fingers down there is no telling which of them the next call is about.
      if (isPointerDown) hand.leave();
      else hand.down(x, y);
      isPointerDown = true;
    },
    pointerMove: (x, y) => hand.move(x, y),
    pointerUp(x, y, secondary = false) {
      isPointerDown = false;
      hand.up(x, y, secondary);
    },
    pointerCancel() {
      isPointerDown = false;
      hand.leave();
    },
    keyDown: (press) => keyboard.down(press, settings),
    keyUp: (press) => keyboard.up(press),
    play: (move) => play(move),
    aim: (booster) => hand.aim(booster),
    advance,
    hurry: () => stage.projector.hurry(),
    reset(next, moves = []) {
      stage = new Stage(game, next, moves);
      givenMs = 0;
      isPointerDown = false;
      hand.startAfresh();
      stage.wayBack = undefined;
      listeners.tell(undefined);
    },
    configure(changes) {
      settings = settingsOf(settings.options, changes);
    },
    subscribe: (listener) => listeners.subscribe(listener),
  };
  return { controller, play };
}

/**
 * Plays a game from a state: give it the pointer, the keys and the time, and draw the frames that it returns.
 *
 * @example
 * ```ts
 * const controller = createController(game, game.start("daily-42"), { tileSize: 50 });
 * controller.pointerDown(75, 25);
 * controller.pointerUp(125, 25);
 * const { sprites, tally } = controller.advance(16);
 * ```
 */
export function createController(game: Game, state: State, options: ControllerOptions): Controller {
  return openController(game, state, options).controller;
}
