// In a paced game the pictures of several moves overlap, so one controller plays them all.
import type { Game, GameEvent, Move, State } from "tilefall";
import { createController, type Controller } from "tilefall/controller";
import { createHistory, seek } from "tilefall/replay";
import { motion, timeToShow } from "../board/motion.js";
import type { Reel, Shot, Take } from "./reel.js";
import type { Setup } from "./setup.js";
import { atRest, isAgainstClock, MS_PER_TICK } from "./time.js";

/** After a jump, so many moves are played again, for the tiles that they have left in the air. */
const RUN_UP = 6;
/** Only ticks take time, but every take needs some length. */
const INSTANT_MS = 1;
const STEP_MS = 50;
/** In ticks. */
const LONGEST_REST = 30;

const ticksOf = (move: Move | undefined): number => (move?.type === "tick" ? (move.count ?? 1) : 0);

const controllerOf = (game: Game, state: State): Controller =>
  createController(game, state, { tileSize: 1, catchUpMs: Infinity, ...motion(game.level) });

/** How long the screen has more to show after the last move, such as a finale. */
function tailOf(game: Game, before: State, move: Move): number {
  const controller = controllerOf(game, before);
  controller.paused = true;
  if (controller.play(move).state.isMoving) return 0;
  for (let ms = STEP_MS; ; ms += STEP_MS) {
    const { busy, bursts } = controller.advance(STEP_MS);
    if (!busy && bursts.length === 0) return ms;
  }
}

/** How long the view glides among some events. */
function glidesOf({ level }: Game, before: State, events: readonly GameEvent[]): number {
  const glides = events.filter(({ type }) => type === "scene");
  return glides.length > 0 ? timeToShow(level, before, glides) : 0;
}

/** Where waiting changes nothing, a viewer need not sit through the player's thinking. */
function withShortRests({ game, seed, start, moves }: Setup): readonly Move[] {
  if (isAgainstClock(game.level)) return moves;
  let state = game.start(seed, start);
  return moves.map((move) => {
    const count = move.type === "tick" && Math.min(ticksOf(move), atRest(game, state).ticks + LONGEST_REST);
    const shortened: Move = count ? { type: "tick", count } : move;
    ({ state } = game.play(state, shortened));
    return shortened;
  });
}

export function createPacedReel(setup: Setup): Reel {
  const { game, seed, start } = setup;
  const moves = withShortRests(setup);
  let history = createHistory(game, seed, { ...start, moves });
  const controller = controllerOf(game, history.state);
  /** The move that the controller is in, how far into it and, once it has begun, the tick on which it ends. */
  let at: { index: number; ms: number; until?: number } = { index: 0, ms: 0 };

  const stateAt = (position: number): State => (history = seek(game, history, position)).state;

  /** How long the controller's clock has yet to run in this move. */
  function owedMs(): number {
    const { status, ticks = 0 } = controller.state;
    return status === "playing" ? ((at.until ?? ticks) - ticks) * MS_PER_TICK : 0;
  }

  /**
   * The controller's own clock plays the ticks, and waits while the view glides. Past them it is paused, so that it
   * makes up no more.
   */
  function runTo(ms: number): Shot["frame"] {
    const move = moves[at.index];
    if (move && move.type !== "tick" && at.until === undefined) controller.play(move);
    at.until ??= (controller.state.ticks ?? 0) + ticksOf(move);
    const events: Shot["frame"]["events"] = [];
    for (;;) {
      controller.paused = owedMs() === 0;
      const reach = controller.paused ? ms : Math.min(ms, at.ms + owedMs());
      const frame = controller.advance(reach - at.ms);
      events.push(...frame.events);
      at.ms = reach;
      if (reach === ms) return { ...frame, events };
    }
  }

  function shotAt(index: number, ms: number): Shot {
    if (index < at.index || index > at.index + RUN_UP || (index === at.index && ms < at.ms)) {
      at = { index: Math.max(0, index - RUN_UP), ms: 0 };
      controller.reset(stateAt(at.index));
    }
    const passed: Shot["frame"]["events"] = [];
    for (; at.index < index; at = { index: at.index + 1, ms: 0 }) {
      do passed.push(...runTo(at.ms + owedMs()).events);
      while (owedMs() > 0);
    }
    const frame = runTo(ms);
    return { frame: { ...frame, events: [...passed, ...frame.events] }, state: controller.state };
  }

  function cut(index: number): Take {
    const [before, move] = [stateAt(Math.max(0, index)), moves[index]];
    const { state: after, events } = move ? game.play(before, move) : { state: before, events: [] };
    const tail = move && index === moves.length - 1 ? tailOf(game, before, move) : 0;
    const ms = Math.max(ticksOf(move) * MS_PER_TICK + glidesOf(game, before, events) + tail, INSTANT_MS);
    const deal = (): Shot => ({ frame: controllerOf(game, before).advance(0), state: before });
    const shot = move ? (into: number): Shot => shotAt(index, into) : deal;
    return { before, after, events, shotAt: shot, from: index, to: index + 1, ms, ticks: ticksOf(move) };
  }

  let last: Take | undefined;
  return (position) => {
    const index = Math.ceil(position) - 1;
    return last?.from === index ? last : (last = cut(index));
  };
}
