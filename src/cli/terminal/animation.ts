import type { Board, GameEvent } from "../../index.js";
import { buildTimeline, sample, type Frame, type Timeline, type TimelineOptions } from "../../timeline/index.js";

// A long cascade is played faster rather than making the player wait.
const LONGEST_MS = 3000;

/** The events of one turn, played over time. */
export class Animation {
  private readonly timeline: Timeline;
  private ms = 0;

  constructor(before: Board, events: readonly GameEvent[], options: TimelineOptions) {
    this.timeline = buildTimeline(before, events, options);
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
