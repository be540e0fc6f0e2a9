// What turns the moves of a game into frames. A turn-based game has one kind, and a paced game another.
import type { Move } from "../api/moves.js";
import type { Turn } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import type { TimelineOptions } from "../timeline/options.js";
import type { Frame, ViewBox } from "../timeline/types.js";

/** How many times as fast a projector plays when it is hurried. */
export const HURRIED_SPEED = 4;

/** A move, its events and the state after it. One with no move only lets dragged tiles glide home. */
export interface TurnToShow extends Pick<Turn, "state" | "events"> {
  readonly move?: Move;
}

export interface Projector {
  /** Whether tiles are still on their way. */
  readonly busy: boolean;
  /** How far above its cells the stack is drawn, in tiles. */
  readonly creep: number;
  readonly view: ViewBox;
  /** Whether the view has yet to reach the scene that is in play. */
  readonly isChangingScene: boolean;
  add(played: TurnToShow, options: TimelineOptions): void;
  /** Shows the first events of a turn, and waits. The next move that is added must be the whole of that turn. */
  begin?(events: readonly GameEvent[], options: TimelineOptions): void;
  hurry(): void;
  /** Lets time pass, and returns the events that began. */
  pass(ms: number): GameEvent[];
  /** `dragged` is the whole board, while tiles follow a drag. */
  frame(dragged?: Sprite[]): Frame;
}
