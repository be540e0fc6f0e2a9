import type { Game } from "../../api/game.js";
import type { FullLevel } from "../../api/level.js";
import type { State } from "../../api/state.js";
import { tilingOf } from "../../board/plane.js";
import { inDrawingOrder, restingSprite, restingSprites, type Sprite } from "../../board/sprites.js";
import { lastOf } from "../../core/built-ins.js";
import type { GameEvent } from "../../core/events.js";
import { findRules } from "../../kernel/wrappers.js";
import { durationsOf, type Durations } from "../../parts/pace/durations.js";
import { blastAt } from "../../timeline/blast.js";
import { burstAt } from "../../timeline/burst.js";
import { linear } from "../../timeline/easings.js";
import { inOrderOfTime } from "../../timeline/moments.js";
import { easingOf, readOptions, type Motion, type TimelineOptions } from "../../timeline/options.js";
import { lastEnd } from "../../timeline/schedule.js";
import { keepApart } from "../../timeline/spacing.js";
import type { BlastClip, BurstClip, Cue, Frame, SceneGlide, Span, ViewBox } from "../../timeline/types.js";
import { viewAlong, viewOf } from "../../timeline/view.js";
import { HURRIED_SPEED, type TurnToShow, type Projector } from "../projector.js";
import { TICK_MS } from "../time.js";
import { Creep } from "./creep.js";
import { fitTimelines, type FittedTimeline } from "./fit.js";
import { overlay, progressOf, type Eased, type EasedClip } from "./overlay.js";

/** A longer path could not be followed step by step in the time of a move, so its tiles go straight to their places. */
const LONGEST_SHOWN_PATH = 4;

/** A fall that has less than this share of its time goes at an even speed, since one that sped up would end in leaps. */
const SQUEEZED = 0.8;

/**
 * Shows a paced game. It draws the present board, offset by what its tiles have yet to do, so it never falls behind.
 */
export class PacedProjector implements Projector {
  private now = 0;
  private hurried = false;
  /** Each tile's clips, by its id, in the order of their events. */
  private readonly clips = new Map<number, EasedClip[]>();
  private blasts: (Eased & BlastClip)[] = [];
  private bursts: (Eased & BurstClip)[] = [];
  private glides: (Eased & SceneGlide)[] = [];
  private cues: Cue[] = [];
  private readonly level: FullLevel;
  private readonly durations: Durations;
  private readonly stack: Creep;

  constructor(
    game: Game,
    private state: State,
  ) {
    this.level = game.level;
    this.durations = durationsOf(game.level, findRules(game)?.input.traits ?? {});
    this.stack = new Creep(game.level);
  }

  get busy(): boolean {
    const left = this.clips.size + this.blasts.length + this.glides.length + this.cues.length;
    return this.state.isMoving === true || left > 0;
  }

  get view(): ViewBox {
    const [glide] = this.glides;
    const { board, scene = 0 } = this.state;
    return glide ? viewAlong(glide, progressOf(glide, this.now)) : viewOf(board, this.level.scenes?.[scene]);
  }

  get isChangingScene(): boolean {
    return this.glides.length > 0;
  }

  get creep(): number {
    return this.stack.at(this.state, this.now);
  }

  add({ move, state, events }: TurnToShow, options: TimelineOptions): void {
    const before = this.state;
    this.state = state;
    if (events.length === 0 && !options.startFrom) return;
    const { board, scene } = before;
    const { speed = 1 } = options;
    const isLongPath = move?.type === "path" && move.cells.length > LONGEST_SHOWN_PATH;
    const settings = readOptions({
      ...options,
      scenes: this.level.scenes,
      scene,
      startFrom: options.startFrom ?? (isLongPath ? restingSprites(board) : []),
    });
    const isBoardMove = move?.type !== "tick" && state.movesPlayed > before.movesPlayed;
    // A refused move goes there and back, which takes none of the game's time.
    const endsAtRest = !state.isMoving || state === before;
    // The tick that is now. A tick move plays time that has passed. Of other moves, only resigning plays ticks, of the
    // future.
    const present = (move?.type === "tick" ? state : before).ticks!;
    // The rules give the glide to a new scene no ticks. So all that follows a glide is shown later, and the clock waits
    // as long. Ticks that come during a glide even so, as a rival's do, are shown on time.
    let waited = move?.type === "tick" ? 0 : lastEnd(this.glides, this.now) - this.now;
    for (const fitted of fitTimelines(
      this.level,
      this.durations,
      { board, events, isBoardMove, endsAtRest },
      settings,
    )) {
      const delay = speed === 0 ? 0 : ((fitted.tick ?? present) - present) * TICK_MS;
      this.place(fitted, this.now + delay + waited, Math.max(speed, 1));
      waited += lastOf(fitted.timeline.glides)?.end ?? 0;
    }
    this.stack.follow(before, state, events, this.now, settings);
    this.hurried = false;
    this.forgetPast();
  }

  /** Does nothing while the board moves, since the rules set the pace then. */
  hurry(): void {
    this.hurried = !this.state.isMoving;
  }

  pass(ms: number): GameEvent[] {
    this.hurried &&= this.busy;
    this.now += this.hurried ? ms * HURRIED_SPEED : ms;
    this.forgetPast();
    const due = this.cues.filter((cue) => cue.ms <= this.now);
    this.cues = this.cues.filter((cue) => cue.ms > this.now);
    return due.map(({ event }) => event);
  }

  frame(dragged: readonly Sprite[] = restingSprites(this.state.board)): Frame {
    const { now, creep } = this;
    const tiling = tilingOf(this.state.board);
    const leaving = Array.from(this.clips.values(), (clips) => lastOf(clips)!)
      .filter(({ action }) => action.type === "remove")
      .map(({ tile, layer, at }) => restingSprite(tile, layer, at, tiling));
    const sprites = [...dragged, ...leaving]
      .flatMap((base) => overlay(base, this.clips.get(base.tile.id) ?? [], now, tiling))
      .map((sprite) =>
        sprite.layer === "piece" || sprite.layer === "cover" ? { ...sprite, y: sprite.y - creep } : sprite,
      );
    const hasBegun = ({ start }: Span): boolean => start <= now;
    return {
      view: this.view,
      // A tile that wraps in two ways at once would show more than twice.
      sprites: inDrawingOrder(Array.from(new Map(sprites.map((sprite) => [sprite.key, sprite])).values())),
      blasts: this.blasts.filter(hasBegun).map((clip) => {
        const blast = blastAt(clip, now, progressOf(clip, now));
        return { ...blast, heads: blast.heads.map((head) => ({ ...head, y: head.y - creep })) };
      }),
      bursts: this.bursts
        .filter(hasBegun)
        .map((burst) => burstAt({ ...burst, y: burst.y - creep }, progressOf(burst, now))),
    };
  }

  /** Adds a timeline from `start` on, stretched or squeezed into its ticks. */
  private place({ timeline, ticks }: FittedTimeline, start: number, speed: number): void {
    const scale = ticks !== undefined && timeline.settled > 0 ? (ticks * TICK_MS) / timeline.settled / speed : 1;
    const timeOf = (ms: number): number => start + ms * scale;
    const easings = scale < SQUEEZED ? { fall: linear, ...timeline.easings } : timeline.easings;
    const eased = (span: Span, motion: Motion): Eased => ({
      start: timeOf(span.start),
      end: timeOf(span.end),
      easing: easingOf(easings, motion),
    });
    for (const { layer, clips } of timeline.tracks) {
      for (const clip of clips) {
        const { id } = clip.tile;
        this.clips.set(id, [...(this.clips.get(id) ?? []), { ...clip, ...eased(clip, clip.motion), layer }]);
      }
    }
    for (const blast of timeline.blasts) this.blasts.push({ ...blast, ...eased(blast, "blast") });
    for (const glide of timeline.glides) this.glides.push({ ...glide, ...eased(glide, "scene") });
    // A burst holds nothing up, and keeps the time that it takes to read.
    const bursts = timeline.bursts.map((burst) => ({
      ...burst,
      ...eased(burst, "burst"),
      end: timeOf(burst.start) + burst.end - burst.start,
    }));
    this.bursts = this.bursts.concat(keepApart(this.state.board, bursts, this.bursts));
    // Running figures such as the score keep their order, even across cascades.
    this.cues = inOrderOfTime([...this.cues, ...timeline.cues.map(({ ms, event }) => ({ ms: timeOf(ms), event }))]);
  }

  private forgetPast(): void {
    const isLeft = ({ end }: Span): boolean => this.now < end;
    for (const [id, clips] of this.clips) {
      const last = lastOf(clips)!;
      const isGone = last.action.type === "remove" && !isLeft(last);
      if (isGone || !clips.some(isLeft)) this.clips.delete(id);
      else this.clips.set(id, clips.filter(isLeft));
    }
    this.blasts = this.blasts.filter(isLeft);
    this.glides = this.glides.filter(isLeft);
    this.bursts = this.bursts.filter(isLeft);
  }
}
