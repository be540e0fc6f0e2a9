import type { Board, GameEvent } from "tilefall";
import { buildTimeline, sample, type Frame, type Sprite, type Timeline } from "tilefall/timeline";
import { formatNumber, prefersStillness } from "../ui/dom.js";

/** The timeline of a turn, as this site plays it. */
export const timelineOf = (before: Board, events: readonly GameEvent[], startFrom?: readonly Sprite[]): Timeline =>
  buildTimeline(before, events, {
    speed: prefersStillness() ? 0 : 1,
    burstText: ({ points }) => formatNumber(points),
    startFrom,
  });

/** Plays turns one after another. A turn starts when the last has settled, while its point bursts still fade. */
export class Player {
  private reel: { timeline: Timeline; start: number; cued: number }[] = [];
  private now = 0;
  private end = 0;
  private hurried = false;

  constructor(private readonly onCue: (event: GameEvent) => void) {}

  /** Whether tiles are still on their way. */
  get busy(): boolean {
    return this.now < this.end;
  }

  /** Whether the next frame will differ from this one. */
  get active(): boolean {
    return this.reel.some(({ timeline, start }) => this.now < start + timeline.duration);
  }

  /** Drops whatever is playing, and shows a board at rest. */
  show(board: Board): void {
    this.reel = [];
    this.end = this.now;
    this.add(timelineOf(board, []));
  }

  add(timeline: Timeline): void {
    const start = Math.max(this.now, this.end);
    // Someone who moves before the last move has settled would rather see the new one.
    this.hurried = this.busy && (this.hurried || timeline.settled > 0);
    this.reel.push({ timeline, start, cued: 0 });
    this.end = start + timeline.settled;
  }

  hurry(): void {
    this.hurried = this.busy;
  }

  /** Moves on by `ms`, passes on the cues that this reaches, and returns what to draw. */
  advance(ms: number): Frame {
    this.now += this.hurried && this.busy ? 4 * ms : ms;
    const begun = this.reel.filter(({ start }) => start <= this.now);
    const frames = begun.map((turn) => {
      const age = this.now - turn.start;
      const due = turn.timeline.cues.slice(turn.cued).filter((cue) => cue.ms <= age || !this.busy);
      turn.cued += due.length;
      for (const { event } of due) this.onCue(event);
      return sample(turn.timeline, age);
    });
    this.reel = this.reel.filter(
      (turn) => turn === begun.at(-1) || this.now < turn.start + turn.timeline.duration || turn.start > this.now,
    );
    return { sprites: [], blasts: [], ...frames.at(-1), bursts: frames.flatMap(({ bursts }) => bursts) };
  }
}
