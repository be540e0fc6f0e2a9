import type { Move } from "../../api/moves.js";
import { clamp } from "../../core/numbers.js";
import type { Direction } from "../../core/types.js";
import { findRules } from "../../kernel/wrappers.js";
import { shapeOf, stanceIn, type Stance } from "../../parts/falling/shapes.js";
import { findLanding } from "../../parts/pieces/landing.js";
import type { Gesture, RepeatRate } from "../gesture.js";
import type { Playfield } from "../playfield.js";
import { scriptedMove } from "../script.js";
import { SOFT_DROP_MS } from "../time.js";
import type { Control } from "../types.js";
import { cacheLast } from "./cache-last.js";

const LEFT: Move = { type: "steer", by: -1 };
const RIGHT: Move = { type: "steer", by: 1 };
const DROP: Move = { type: "drop" };

const SPINS: Partial<Record<Control, Direction>> = { up: "cw", clockwise: "cw", counterclockwise: "ccw" };

const STEERING: RepeatRate = { delay: 170, interval: 50 };
const SOFT_DROP: RepeatRate = { interval: SOFT_DROP_MS };

/** In tiles: how far a pointer goes sideways to steer, and down to drop. */
const [STEER_SWIPE, DROP_SWIPE] = [0.5, 1];

/** A swipe down often sets off at a slant, so a stroke that sinks has to go further to steer. */
const steerSwipeAt = (down: number): number => clamp(2 * down, STEER_SWIPE, DROP_SWIPE);

/**
 * A click beside the piece steers it there, one on it spins it, and one below it drops it. A drag steers, and a swipe
 * down drops.
 */
export function dropGesture(playfield: Playfield): Gesture {
  const fallsByClock = Boolean(playfield.game.level.clock);
  const moves: Partial<Record<Control, Move>> = {
    left: LEFT,
    right: RIGHT,
    down: fallsByClock ? { type: "lower" } : DROP,
    confirm: DROP,
  };
  /** The `movesPlayed` at which a spin was last refused, which tells one falling piece from the next. */
  let spinRefusedAt: number | undefined;
  /** Once a stroke has steered, the point from which it would count as a swipe down, in tiles from its start. */
  let swipeStart: { x: number; y: number } | undefined;

  const fallingPiece = (): Stance | undefined => stanceIn(shapeOf(playfield.game.level), playfield.state);

  // A wrapped game may have no rules of its own to ask.
  const landingOf = cacheLast(playfield, (move: Move<"drop"> | undefined) =>
    findRules(playfield.game) ? findLanding(playfield.game, playfield.state, move) : [],
  );

  /** A script that says where to drop the piece allows no steering, so any drop or click makes the scripted drop. */
  function scriptedDrop(): Move<"drop"> | undefined {
    const move = scriptedMove(playfield);
    return move?.type === "drop" ? move : undefined;
  }

  function play(move: Move, isRepeat = false): boolean {
    const meant = move === DROP ? (scriptedDrop() ?? DROP) : move;
    // A key that is held against a wall, or while the rival has yet to move, is not refused again and again.
    const isMade = isRepeat ? playfield.playIfAllowed?.(meant) === true : playfield.play(meant);
    if (isMade && move.type !== "lower") spinRefusedAt = undefined;
    return isMade;
  }

  /** In a shaft the piece has no room for a quarter turn, so a second refused try turns it over. */
  function spin(direction: Direction): void {
    const { movesPlayed, piece } = playfield.state;
    if (play({ type: "spin", direction }) || !piece) return;
    if (spinRefusedAt === movesPlayed) play({ type: "spin", direction: "half" });
    else spinRefusedAt = movesPlayed;
  }

  /** How many columns the piece must be steered to be over `col`. Left is below 0. */
  function gapTo(col: number): number {
    const piece = fallingPiece();
    if (!piece) return 0;
    return col < piece.col ? col - piece.col : Math.max(0, col - piece.col - piece.pose.width + 1);
  }

  function isBelowPiece(row: number): boolean {
    const piece = fallingPiece();
    return piece !== undefined && row >= piece.row + piece.pose.height;
  }

  function steerTo(col: number): void {
    const gap = gapTo(col);
    for (let left = Math.abs(gap); left > 0 && play(gap < 0 ? LEFT : RIGHT);) left--;
  }

  return {
    help: { "← →": "steer", "↑ z": "spin", ...(fallsByClock && { "↓": "lower" }), space: "drop" },
    span: { width: 0, height: 0 },
    repeats: { left: STEERING, right: STEERING, ...(fallsByClock && { down: SOFT_DROP }) },
    click({ col, row }, secondary) {
      if (!secondary && scriptedDrop()) play(DROP);
      else if (!secondary && gapTo(col) !== 0) steerTo(col);
      else if (!secondary && isBelowPiece(row)) play(DROP);
      else spin("cw");
    },
    pull({ x, dx, dy, tileSize }) {
      const here = { x: dx / tileSize, y: dy / tileSize };
      const [across, down] = [Math.abs(here.x - (swipeStart?.x ?? 0)), here.y - (swipeStart?.y ?? 0)];
      if (down >= Math.max(across, DROP_SWIPE)) {
        swipeStart = undefined;
        play(DROP);
        return "done";
      }
      // A thumb on its way down drifts to the side, which must not steer.
      const isSteering = across > down && (swipeStart !== undefined || across >= steerSwipeAt(down));
      if (isSteering) {
        steerTo(clamp(Math.floor(x / tileSize), 0, playfield.state.board.width - 1));
        if (across >= STEER_SWIPE || down < 0) swipeStart = here;
      }
      return swipeStart ? "dragging" : "waiting";
    },
    release: () => (swipeStart = undefined),
    key({ control, isRepeat }) {
      const [move, direction] = [moves[control], SPINS[control]];
      if (direction) spin(direction);
      else if (move) play(move, isRepeat);
      return (move ?? direction) !== undefined;
    },
    cancel: () => (spinRefusedAt = swipeStart = undefined),
    landing: () => (playfield.state.piece ? landingOf(scriptedDrop()) : []),
  };
}
