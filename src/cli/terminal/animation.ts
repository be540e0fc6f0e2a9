import type { Board, GameEvent } from "../../index.js";
import { buildTimeline, sample, type Frame, type Timeline } from "../../timeline/index.js";

// A long cascade is played faster rather than making the player wait.
const LONGEST_MS = 3000;

/** The events of one turn, played over time. */
export class Animation {
  private readonly timeline: Timeline;
  private ms = 0;

  /** With `wasDragged`, leaves out a movement that the player has already made by dragging. */
  constructor(before: Board, events: readonly GameEvent[], wasDragged: boolean) {
    this.timeline = buildTimeline(before, events);
    const isOwn = (event: GameEvent): boolean =>
      event.step === 0 ||
      (event.wave === 0 && (event.type === "movesLeft" || (event.type === "moved" && event.cause === "path")));
    if (wasDragged) this.ms = this.timeline.cues.find(({ event }) => !isOwn(event))?.ms ?? Infinity;
  }

  /** Moves on, and returns whether there is more to see. */
  advance(elapsedMs: number): boolean {
    this.ms += elapsedMs * Math.max(1, this.timeline.duration / LONGEST_MS);
    return this.ms < this.timeline.duration;
  }

  get frame(): Frame {
    return sample(this.timeline, Math.min(this.ms, this.timeline.duration));
  }
}
