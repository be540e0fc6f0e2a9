import { checkGameArgument, type Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import { checkNumber } from "../core/numbers.js";
import { isFromHand } from "../timeline/actions.js";
import type { TimelineOptions } from "../timeline/options.js";
import { GestureRouter } from "./gesture-router.js";
import { Keyboard } from "./keyboard.js";
import { layoutOf } from "./layout.js";
import { Listeners } from "./listeners.js";
import { inStepWithPiece, withoutMotion } from "./animation.js";
import { settingsOf } from "./options.js";
import { slipsBetween } from "./paced/slips.js";
import { keepUnchanged } from "./same-frames.js";
import { isOffScript, scriptedMove } from "./script.js";
import { Playback } from "./playback.js";
import { isTooEarly, keepsMoves, type Playfield } from "./playfield.js";
import { isPaced, isRealTime, sweepLineOf, LONGEST_ADVANCE_MS, STRETCH_MS, TICK_MS } from "./time.js";
import { TrayReturn } from "./tray.js";
import type { Controller, ControllerFrame, ControllerOptions } from "./types.js";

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
export interface MoveHandling {
  readonly startFrom?: readonly Sprite[];
  /** Whether the player made the move a while ago, so that whatever they have picked since is for the next one. */
  readonly wasMadeEarlier?: boolean;
  readonly hidesRefusal?: boolean;
  /** In place of the game's `play`. */
  readonly answer?: (state: State) => Turn;
}

/** Makes a controller, together with a `play` for moves that are answered elsewhere than by `game.play`. */
export function openController(
  game: Game,
  state: State,
  options: ControllerOptions,
  referee?: Referee,
): { controller: Controller; play: (move: Move, handling: MoveHandling) => Turn } {
  checkGameArgument(game);
  let settings = settingsOf({}, options);
  let playback = new Playback(game, state, []);
  let paused = false;
  /** The time of the ticks that `play` was given during a pause, which the frames have yet to show. */
  let unshownMs = 0;
  let isPointerDown = false;
  let lastFrame: ControllerFrame | undefined;
  const listeners = new Listeners<{ move: Move; turn: Turn; before: State } | undefined>();

  const playfield: Playfield = {
    game,
    get state() {
      return playback.state;
    },
    get lastAtRest() {
      return playback.lastAtRest;
    },
    get waiting() {
      return playback.waiting;
    },
    get tileSize() {
      return settings.tileSize;
    },
    get busy() {
      return playback.projector.busy;
    },
    get creep() {
      return playback.projector.creep;
    },
    get paused() {
      return paused;
    },
    get isChangingScene() {
      return playback.projector.isChangingScene;
    },
    get isWaitingForWaves() {
      return settings.waitForWaves === true && playback.isShowingWaves;
    },
    play: (move, startFrom) =>
      keepsMoves(playfield) || isTooEarly(playfield, move) ? keep(move, startFrom) : play(move, { startFrom }).ok,
    playIfAllowed: (move) => play(move, { hidesRefusal: true }).ok,
    putBack(sprites) {
      if (sprites.some(isFromHand)) playback.trayReturn = new TrayReturn(sprites, animationFrom(undefined));
      // While a turn is still being shown, the glide would be queued behind it, long after the tiles were let go.
      else if (!keepsMoves(playfield)) playback.putBack(animationFrom(sprites));
    },
  };
  const router = new GestureRouter(playfield);
  const keyboard = new Keyboard(router);

  function animationFrom(startFrom: readonly Sprite[] | undefined, isRefused = false): TimelineOptions {
    const animation = { ...settings.animation, startFrom };
    return settings.reducedMotion ? withoutMotion(animation, isRefused) : animation;
  }

  function keep(move: Move, startFrom?: readonly Sprite[]): boolean {
    // A move that the script will refuse is refused now, or its tiles would stand as if it had been made.
    if (playback.kept.isEmpty && isOffScript(playfield, move)) return play(move).ok;
    if (!playback.kept.offer(move, playback.lastAtRest.board, playback.state.board, startFrom)) return false;
    router.startAfresh();
    playback.projector.hurry();
    return true;
  }

  function play(move: Move, { startFrom, wasMadeEarlier, hidesRefusal, answer }: MoveHandling = {}): Turn {
    const before = playback.state;
    const turn = answer ? answer(before) : game.play(before, move);
    if (hidesRefusal && !turn.ok) return turn;
    if (referee?.isUnfinished?.(turn)) {
      playback.begin(move, turn.events, animationFrom(startFrom));
      if (!wasMadeEarlier) router.startAfresh();
    } else take(move, before, turn, { startFrom, wasMadeEarlier });
    referee?.afterMove?.();
    return turn;
  }

  function take(move: Move, before: State, turn: Turn, { startFrom, wasMadeEarlier }: MoveHandling): void {
    const dragged = isPaced(before) && turn.state.board !== before.board ? router.gesture.sprites?.() : undefined;
    playback.take(move, turn, inStepWithPiece(animationFrom(startFrom, !turn.ok), move, before, turn));
    if (paused) unshownMs += ((turn.state.ticks ?? 0) - (before.ticks ?? 0)) * TICK_MS;
    router.notice(move, before, turn, wasMadeEarlier);
    if (dragged) {
      const after = { board: turn.state.board, dragged: router.gesture.sprites?.() };
      const slips = slipsBetween({ board: before.board, dragged }, after);
      if (slips.length > 0) playfield.putBack(slips);
    }
    settings.onTurn?.(move, turn, before);
    listeners.tell({ move, turn, before });
  }

  const tick = (move: Move<"tick">): Turn => play(move, { answer: referee && ((now) => referee.playTicks(now, move)) });

  const isTicking = (): boolean => isRealTime(playback.state) && playback.state.status === "playing";

  /**
   * Lets time pass, and returns the events that began. The clock and held keys get `catchUpMs` at most, the frames all.
   */
  function pass(ms: number): GameEvent[] {
    const begun: GameEvent[][] = [];
    let left = Math.min(ms, settings.catchUpMs);
    const surplus = ms - left;
    while (left > 0 && !paused && (isTicking() || keyboard.held.dueIn < Infinity)) {
      const stretch = Math.min(left, STRETCH_MS, keyboard.held.dueIn);
      left -= stretch;
      begun.push(playback.pass(stretch));
      const due =
        isTicking() && !playfield.isWaitingForWaves && !playfield.isChangingScene
          ? playback.metronome.ticksIn(stretch)
          : 0;
      const count = Math.min(due, referee?.ticksAllowed?.() ?? Infinity);
      if (count > 0) tick({ type: "tick", count });
      keyboard.pass(stretch);
    }
    referee?.afterTicks?.();
    // The tiles of a paced game stop with its clock.
    const rest = Math.min(left + surplus, playback.state.isMoving ? unshownMs : Infinity);
    unshownMs = paused ? Math.max(unshownMs - rest, 0) : 0;
    begun.push(playback.pass(rest));
    return begun.flat();
  }

  function advance(ms: number): ControllerFrame {
    const events = pass(Math.min(checkNumber("ms", ms, 0), LONGEST_ADVANCE_MS));
    if (referee?.isSamePlayer?.() === false) playback.kept.clear();
    const next = playfield.busy ? undefined : playback.kept.next();
    if (next) play(next.move, { startFrom: next.startFrom, wasMadeEarlier: true });
    const { tally, trayReturn } = playback;
    const handSprites = router.handSprites(tally.hand);
    return (lastFrame = keepUnchanged(lastFrame, {
      ...playback.frame(router.gesture.sprites?.(), keepsMoves(playfield)),
      ...router.marks(),
      hand: trayReturn?.apply(handSprites) ?? handSprites,
      creep: playfield.creep,
      sweepLine: sweepLineOf(game.level, playback.state),
      scripted: playfield.busy ? null : (scriptedMove(playfield) ?? null),
      tally,
      busy: playfield.busy,
      events,
    }));
  }

  const controller: Controller = {
    get state() {
      return playback.state;
    },
    get moves() {
      return playback.moves;
    },
    get busy() {
      return playfield.busy;
    },
    get view() {
      return playback.projector.view;
    },
    get aiming() {
      return router.aiming;
    },
    get paused() {
      return paused;
    },
    set paused(value) {
      paused = value;
      if (!paused) return;
      isPointerDown = false;
      router.letGo();
      keyboard.held.releaseAll();
      playback.kept.clear();
    },
    layout: layoutOf(state.board, router.gesture.tray),
    pointerDown(x, y) {
      // With two fingers down there is no telling which of them the next call is about.
      if (isPointerDown) router.leave();
      else router.down(x, y);
      isPointerDown = true;
    },
    pointerMove: (x, y) => router.move(x, y),
    pointerUp(x, y, secondary = false) {
      isPointerDown = false;
      router.up(x, y, secondary);
    },
    pointerCancel() {
      isPointerDown = false;
      router.leave();
    },
    keyDown: (press) => keyboard.down(press, settings),
    keyUp: (press) => keyboard.up(press),
    play: (move) => play(move),
    aim: (booster) => router.aim(booster),
    advance,
    hurry: () => playback.projector.hurry(),
    reset(next, moves = []) {
      playback = new Playback(game, next, moves);
      unshownMs = 0;
      isPointerDown = false;
      router.startAfresh();
      // Dropping a dragged piece has just sent it back to the tray, which the new state must not show.
      playback.trayReturn = undefined;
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
