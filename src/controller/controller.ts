import { checkGameArgument, type Game } from "../api/game.js";
import type { Move } from "../api/moves.js";
import type { State, Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import { checkNumber } from "../core/numbers.js";
import type { TimelineOptions } from "../timeline/options.js";
import { Hand, type Table } from "./hand.js";
import { layoutOf } from "./layout.js";
import { mergeOptions } from "./options.js";
import { slipsBetween } from "./paced/slips.js";
import { Stage } from "./stage.js";
import { isPaced, isRealTime, lineOf, LONGEST_WAIT, STRETCH } from "./time.js";
import type { Controller, ControllerFrame, ControllerOptions } from "./types.js";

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
  checkGameArgument(game);
  let settings = mergeOptions({}, options);
  let stage = new Stage(game, state, []);
  let paused = false;

  const table: Table = {
    game,
    get state() {
      return stage.state;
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
    get isHeld() {
      return settings.waitForWaves === true && stage.isShowingWaves;
    },
    play: (move, startFrom) => play(move, startFrom).ok,
    putBack: (sprites) => stage.putBack(lookFrom(sprites)),
  };
  const hand = new Hand(table);

  function lookFrom(startFrom: readonly Sprite[] | undefined): TimelineOptions {
    const { tileSize, onTurn, waitForWaves, ...look } = settings;
    return { ...look, startFrom };
  }

  function play(move: Move, startFrom?: readonly Sprite[]): Turn {
    const before = stage.state;
    const turn = game.play(before, move);
    const dragged = isPaced(before) && turn.state.board !== before.board ? hand.gesture.sprites?.() : undefined;
    stage.take(move, turn, lookFrom(startFrom));
    hand.notice(move, before, turn);
    if (dragged) {
      const after = { board: turn.state.board, dragged: hand.gesture.sprites?.() };
      const slips = slipsBetween({ board: before.board, dragged }, after);
      if (slips.length > 0) table.putBack(slips);
    }
    settings.onTurn?.(move, turn, before);
    return turn;
  }

  function advance(ms: number): ControllerFrame {
    const begun: GameEvent[][] = [];
    let left = Math.min(checkNumber("ms", ms, 0), LONGEST_WAIT);
    while (left > 0 && !paused && isRealTime(stage.state) && stage.state.status === "playing") {
      const stretch = Math.min(left, STRETCH);
      left -= stretch;
      begun.push(stage.pass(stretch));
      const count = table.isHeld ? 0 : stage.metronome.ticksIn(stretch);
      if (count > 0) play({ type: "tick", count });
    }
    // The tiles of a paced game stop with its clock.
    begun.push(stage.pass(paused && stage.state.isMoving ? 0 : left));

    const { ticks } = stage.state;
    return {
      ...stage.projector.frame(hand.gesture.sprites?.()),
      ...hand.marks(),
      creep: table.creep,
      sweepLine: lineOf(game.level, stage.state),
      tally: { ...stage.tally, ...(ticks !== undefined && { ticks }) },
      busy: table.busy,
      events: begun.flat(),
    };
  }

  return {
    get state() {
      return stage.state;
    },
    get moves() {
      return stage.moves.slice();
    },
    get busy() {
      return table.busy;
    },
    get aiming() {
      return hand.aiming;
    },
    get paused() {
      return paused;
    },
    set paused(value) {
      paused = value;
      if (paused) hand.letGo();
    },
    layout: layoutOf(state.board),
    pointerDown: (x, y) => hand.down(x, y),
    pointerMove: (x, y) => hand.move(x, y),
    pointerUp: (x, y, secondary = false) => hand.up(x, y, secondary),
    pointerCancel: () => hand.leave(),
    keyDown(press) {
      const isTaken = hand.key(press);
      if (press.key === "Escape") hand.aim(null);
      return isTaken;
    },
    play: (move) => play(move),
    aim: (booster) => hand.aim(booster),
    advance,
    hurry: () => stage.projector.hurry(),
    reset(next, moves = []) {
      stage = new Stage(game, next, moves);
      hand.startAfresh();
    },
    configure(changes) {
      settings = mergeOptions(settings, changes);
    },
  };
}
