import { pointOf, tilingOf } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import { lastOf } from "../core/built-ins.js";
import { badArgument } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { checkNumber } from "../core/numbers.js";
import type { Board, Cell } from "../core/types.js";
import { actionsOf, isFromHand, motionOf, lengthOf } from "./actions.js";
import type { BlastPlan } from "./blast.js";
import type { Change, Step } from "./steps.js";
import { isFall, planFalls } from "./falls.js";
import type { Easing } from "./easings.js";
import { leadIns } from "./lead-ins.js";
import { inOrderOfTime, timeStep } from "./moments.js";
import { easingOf, type Motion, type TimelineSettings } from "./options.js";
import type { BlastClip, BurstClip, Clip, Cue, FullTimeline, SceneGlide, Span, Track, ViewBox } from "./types.js";
import { viewOf } from "./view.js";

/** A tile that a blast removes takes this share of the usual time, or it would stand long after a rocket has passed. */
const BLASTED_SHARE = 0.6;

/** The share of the time at which an easing reaches `progress`. */
function timeAt(easing: Easing, progress: number): number {
  let [early, late] = [0, 1];
  for (let n = 0; n < 20 && progress > 0; n++) {
    const middle = (early + late) / 2;
    if (easing(middle) < progress) early = middle;
    else late = middle;
  }
  return early;
}

export const lastEnd = (spans: readonly Span[], least: number): number =>
  spans.reduce((latest, { end }) => Math.max(latest, end), least);

/** The clearing that the last step was part of. */
interface Chain {
  readonly wave: number;
  /** How many of the clearing's steps have had blasts. */
  readonly links: number;
  /** The blasts of the last step. */
  readonly blasts: readonly BlastPlan[];
}

/** Gives events their times, step by step. */
export class Schedule {
  /** When everything so far has come to rest. */
  private settled = 0;
  private readonly cues: Cue[] = [];
  private readonly blasts: BlastClip[] = [];
  private readonly bursts: BurstClip[] = [];
  private readonly glides: SceneGlide[] = [];
  private view: ViewBox;
  private chain: Chain | undefined;

  constructor(
    private readonly board: Board,
    private readonly tracks: readonly Track[],
    private readonly settings: TimelineSettings,
  ) {
    this.view = viewOf(board, settings.scenes[settings.scene]);
  }

  /**
   * Lets tiles glide from where `startFrom` has them. Returns how many steps, those of the player's own move, that
   * replaces.
   */
  bringHome(steps: readonly Step[]): number {
    if (this.putDown(steps[0])) return 1;
    const drawn = new Map<number, Sprite[]>();
    for (const sprite of this.settings.startFrom) {
      drawn.set(sprite.tile.id, [...(drawn.get(sprite.tile.id) ?? []).slice(0, 1), sprite]);
    }
    const isDragged = ({ changes }: Step, motions: readonly Motion[]): boolean =>
      changes.every((change) => motions.includes(motionOf(change)) && drawn.has(change.tile.id));
    // A path has a step for each trade.
    const other = steps.findIndex((step) => step.changes.length === 0 || !isDragged(step, ["path"]));
    const own =
      other === 0
        ? steps.slice(0, 1).filter((step) => isDragged(step, ["shift", "swap"]))
        : steps.slice(0, other < 0 ? undefined : other);
    const moves = new Map(own.flatMap(({ changes }) => changes).map((change) => [change.track, change]));
    for (const track of this.tracks) {
      const move = moves.get(track);
      const rest = move ?? track.first;
      const sprites = rest && drawn.get(rest.tile.id);
      if (!sprites) continue;
      const home = pointOf(rest.at, tilingOf(this.board));
      if (!move && sprites.every(({ x, y }) => x === home.x && y === home.y)) continue;
      const motion = move ? motionOf(move) : "shift";
      this.add(track, rest, { motion, action: { type: "glide", sprites } }, 0, this.settings.durations[motion]);
    }
    for (const step of own) this.cue(step, 0);
    return own.length;
  }

  /** Plays one step, or several that hold nothing but falls. */
  play(steps: readonly Step[]): void {
    const { durations, easings } = this.settings;
    const start = this.startOf(steps);
    const changes = steps.flatMap((step) => step.changes);
    // A tile that falls and does something else in one step does them in turn, apart from the stream.
    const busy = new Set(changes.filter((change) => !isFall(change)).map(({ track }) => track));
    const streams = (change: Change): boolean => !busy.has(change.track);

    const falls = steps.map((step) => step.changes.filter(isFall).filter(streams));
    const { tiles, delays, reach } = planFalls(falls);
    const fallTime = durations.fall * Math.sqrt(reach);
    for (const [track, { last, runs }] of tiles) {
      this.add(track, last, { motion: "fall", action: { type: "fall", runs, reach } }, start, fallTime);
    }

    let ms = start;
    for (const [n, step] of steps.entries()) {
      if (n > 0) ms = Math.max(ms, start + fallTime * timeAt(easingOf(easings, "fall"), (delays[n] ?? 0) / reach));
      this.playStep(
        step,
        step.changes.filter((change) => !streams(change)),
        ms,
      );
    }
  }

  finish(): FullTimeline {
    const { settled, cues, tracks, blasts, bursts, glides, view } = this;
    const duration = lastEnd(bursts, settled);
    checkNumber("the length that options.speed and options.durations give the timeline", duration);
    return {
      duration,
      settled,
      cues,
      tiling: tilingOf(this.board),
      tracks,
      blasts,
      bursts,
      glides,
      view,
      easings: this.settings.easings,
    };
  }

  /**
   * Lets the hand's tiles in `startFrom` glide to their cells, if the step adds just those. Returns whether it does.
   */
  private putDown(step: Step | undefined): boolean {
    const { startFrom, durations } = this.settings;
    const fromHand = startFrom.filter(isFromHand);
    if (fromHand.length === 0 || step?.changes.length !== fromHand.length) return false;
    if (step.changes.some(({ event }) => event.type !== "spawned")) return false;
    for (const [n, change] of step.changes.entries()) {
      this.add(
        change.track,
        change,
        { motion: "place", action: { type: "glide", sprites: fromHand.slice(n, n + 1) } },
        0,
        durations.place,
      );
    }
    this.cue(step, 0);
    return true;
  }

  private add(
    { clips }: Track,
    { tile, at }: Pick<Clip, "tile" | "at">,
    { motion, action }: Pick<Clip, "motion" | "action">,
    earliest: number,
    duration: number,
  ): void {
    const start = Math.max(earliest, lastOf(clips)?.end ?? 0);
    clips.push({ start, end: start + duration, motion, action, tile, at });
    this.settled = Math.max(this.settled, start + duration);
  }

  /**
   * When steps begin. A blast does not wait for the tiles that its clearing has hit to vanish. All else waits for rest.
   */
  private startOf([step]: readonly Step[]): number {
    const blast = step?.events.find(({ type }) => type === "triggered");
    if (!blast || blast.wave !== this.chain?.wave) this.chain = undefined;
    return (this.chain && lastOf(this.cues)?.ms) ?? this.settled;
  }

  private playStep(step: Step, changes: readonly Change[], start: number): void {
    const { board, settings, chain } = this;
    const links = chain?.links ?? 0;
    const haste = settings.hastensChains ? 1 / (1 + links / 4) : 1;
    const { moments, blasts } = timeStep(board, step, start, settings.durations, haste);
    const places = new Map<Change, Cell>();
    for (const { change, at, look, ms, duration } of leadIns(chain?.blasts ?? [], blasts, settings.durations)) {
      this.add(change.track, { tile: change.before, at }, look, ms, duration);
      places.set(change, at);
    }
    for (const [change, look] of actionsOf(board, changes)) {
      const rest = { tile: change.tile, at: places.get(change) ?? change.at };
      const share = look.motion === "remove" && blasts.length > 0 ? BLASTED_SHARE : lengthOf(look.action);
      this.add(change.track, rest, look, moments.get(change.event) ?? start, share * settings.durations[look.motion]);
    }
    for (const { clip } of blasts) {
      this.blasts.push(clip);
      this.settled = Math.max(this.settled, clip.end);
    }
    this.cue(step, start, moments);
    for (const event of step.events) if (event.type === "scene") this.glideTo(event.index, start);

    const clearing = step.events.find(({ type }) => type === "triggered" || type === "matched");
    const isStill = step.changes.every(({ event }) => event.type !== "moved");
    this.chain =
      clearing && isStill ? { wave: clearing.wave, links: links + Math.sign(blasts.length), blasts } : undefined;
  }

  /** Without the level's scenes, the whole board is shown throughout. */
  private glideTo(index: number, start: number): void {
    const { scenes, durations } = this.settings;
    if (scenes.length === 0) return;
    const scene = scenes[index] ?? badArgument("the index of a scene event", "one of options.scenes", index);
    const [from, to] = [this.view, viewOf(this.board, scene)];
    [this.view, this.settled] = [to, start + durations.scene];
    this.glides.push({ start, end: this.settled, from, to });
  }

  private cue({ events }: Step, start: number, moments?: ReadonlyMap<GameEvent, number>): void {
    const cues = events.map((event) => ({ ms: moments?.get(event) ?? start, event }));
    for (const { ms, event } of cues) if (event.type === "scored") this.burst(event, ms);
    for (const cue of moments?.size ? inOrderOfTime(cues) : cues) this.cues.push(cue);
  }

  private burst(event: GameEvent<"scored">, ms: number): void {
    const { durations, burstText } = this.settings;
    const text = burstText(event);
    if (text === undefined) return;
    if (typeof text !== "string") badArgument("the result of options.burstText", "a string or undefined", text);
    const { view } = this;
    const middle = { x: view.x + (view.width - 1) / 2, y: view.y + (view.height - 1) / 2 };
    const point = event.at ? pointOf(event.at, tilingOf(this.board)) : middle;
    this.bursts.push({ start: ms, end: ms + durations.burst, text, view, ...point });
  }
}
