import type { FullLevel } from "../api/level.js";
import type { State } from "../api/state.js";
import type { Sprite } from "../board/sprites.js";
import { lastOf } from "../core/built-ins.js";
import type { GameEvent } from "../core/events.js";
import { sortedJson } from "../core/hash-json.js";
import { buildFullTimeline } from "../timeline/build.js";
import type { TimelineOptions } from "../timeline/options.js";
import { sample, viewAt } from "../timeline/sample.js";
import type { FullTimeline, Frame, ViewBox } from "../timeline/types.js";
import { HURRIED_SPEED, type TurnToShow, type Projector } from "./projector.js";

interface Showing {
  readonly timeline: FullTimeline;
  readonly start: number;
  /** How many of its cues have been passed on. */
  cued: number;
}

/** Shows timelines one after another. Each starts when the last has settled, while its point bursts still fade. */
export class TurnProjector implements Projector {
  readonly creep = 0;
  private showings: Showing[] = [];
  private now = 0;
  private end = 0;
  private hurried = false;
  /** The options of the last showing, while that is only the start of a turn. */
  private unfinished: TimelineOptions | undefined;

  constructor(
    private readonly level: FullLevel,
    private state: State,
  ) {
    this.queue([], {});
  }

  get busy(): boolean {
    return this.now < this.end || this.unfinished !== undefined;
  }

  get view(): ViewBox {
    const showing = lastOf(this.begun())!;
    return viewAt(showing.timeline, this.timeIn(showing));
  }

  get isChangingScene(): boolean {
    return this.showings.some(({ timeline, start }) => timeline.glides.some(({ end }) => this.now < start + end));
  }

  add({ move, state, events }: TurnToShow, options: TimelineOptions): void {
    if (this.unfinished) {
      if (move) this.finish(events, this.unfinished);
    } else if (events.length > 0 || options.startFrom) {
      // Most ticks have nothing to show.
      this.queue(events, options);
    }
    this.state = state;
  }

  begin(events: readonly GameEvent[], options: TimelineOptions): void {
    if (this.unfinished) return;
    this.queue(events, options);
    this.unfinished = options;
  }

  hurry(): void {
    this.hurried = this.busy;
  }

  pass(ms: number): GameEvent[] {
    const rushed = this.hurried && this.busy ? Math.min(ms, (this.end - this.now) / HURRIED_SPEED) : 0;
    // Time stops when there is nothing left to show, so that a very long wait costs `now` no precision.
    const last = this.showings.reduce(
      (most, { start, timeline }) => Math.max(most, start + timeline.duration),
      this.now,
    );
    this.now = Math.min(this.unfinished ? this.end : last, this.now + ms + rushed * (HURRIED_SPEED - 1));

    const begun = this.begun();
    const events = begun.flatMap((showing) => {
      const { timeline, start, cued } = showing;
      const due = timeline.cues.slice(cued).filter((cue) => start + cue.ms <= this.now || !this.busy);
      showing.cued += due.length;
      return due.map(({ event }) => event);
    });
    this.showings = this.showings.filter(
      ({ start, timeline }, index) => index >= begun.length - 1 || this.now < start + timeline.duration,
    );
    return events;
  }

  frame(dragged?: Sprite[]): Frame {
    const frames = this.begun().map((showing) => sample(showing.timeline, this.timeIn(showing)));
    const { view, sprites, blasts } = lastOf(frames)!;
    return { view, sprites: dragged ?? sprites, blasts, bursts: frames.flatMap(({ bursts }) => bursts) };
  }

  /**
   * The time within a showing. It snaps to an end that has been reached, or rounding could leave a tile short of its
   * cell.
   */
  private timeIn({ timeline, start }: Showing): number {
    const reached = [timeline.settled, timeline.duration].filter((ms) => start + ms <= this.now);
    return Math.max(this.now - start, ...reached);
  }

  private queue(events: readonly GameEvent[], options: TimelineOptions): void {
    const start = Math.max(this.now, this.end);
    const timeline = this.timelineAt(start, events, options);
    // A player who moves before the last move has settled wants to see the new move soon.
    this.hurried = this.busy && (this.hurried || timeline.settled > 0);
    this.append(timeline, start);
  }

  /** Replaces the start of a turn with the whole turn, less the cues that have been passed on already. */
  private finish(events: readonly GameEvent[], options: TimelineOptions): void {
    const { timeline, start, cued } = this.showings.pop()!;
    const passedOn = new Set(timeline.cues.slice(0, cued).map(({ event }) => sortedJson(event)));
    const whole = this.timelineAt(start, events, options);
    this.append({ ...whole, cues: whole.cues.filter(({ event }) => !passedOn.has(sortedJson(event))) }, start);
    this.unfinished = undefined;
  }

  private timelineAt(start: number, events: readonly GameEvent[], options: TimelineOptions): FullTimeline {
    const shown = this.showings.flatMap((showing) => {
      const lead = start - showing.start;
      return showing.timeline.bursts.map((burst) => ({ ...burst, start: burst.start - lead, end: burst.end - lead }));
    });
    const { board, scene } = this.state;
    return buildFullTimeline(board, events, { ...options, scenes: this.level.scenes, scene }, shown);
  }

  private append(timeline: FullTimeline, start: number): void {
    this.showings.push({ timeline, start, cued: 0 });
    this.end = start + timeline.settled;
  }

  private begun(): Showing[] {
    return this.showings.filter(({ start }) => start <= this.now);
  }
}
