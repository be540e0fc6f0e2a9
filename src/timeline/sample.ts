import { inDrawingOrder, restingSprite, type Sprite } from "../board/sprites.js";
import { lastOf } from "../core/built-ins.js";
import { badArgument } from "../core/errors.js";
import { isList, isRecord } from "../core/json.js";
import { blastAt } from "./blast.js";
import { burstAt, checkTime } from "./burst.js";
import { ease } from "./easings.js";
import { easingOf, type Motion } from "./options.js";
import { pose } from "./pose.js";
import type { FullTimeline, Frame, Span, Timeline, ViewBox } from "./types.js";
import { viewAlong } from "./view.js";

/**
 * The index of the first span that is not over, or -1. At 0 even an empty span is to come, since 0 shows the board
 * before.
 */
function indexOfNext(timeline: FullTimeline, spans: readonly Span[], now: number): number {
  const isOver = now >= timeline.settled && (now > 0 || timeline.duration === 0);
  return isOver ? -1 : spans.findIndex(({ end }) => now < end || now === 0);
}

export function viewAt(timeline: FullTimeline, now: number): ViewBox {
  const glide = timeline.glides[indexOfNext(timeline, timeline.glides, now)];
  if (!glide) return { ...timeline.view };
  const { start, end } = glide;
  return viewAlong(glide, now > start ? ease(easingOf(timeline.easings, "scene"), (now - start) / (end - start)) : 0);
}

/**
 * What to draw `ms` into a timeline. At 0 and before, that is the board before the events; at `duration` and after, it
 * is the board after them. Calls can come in any order.
 *
 * @example
 * ```ts
 * for (const { tile, x, y, scale, alpha } of sample(timeline, performance.now() - began).sprites) {
 *   draw(tile, (x + 0.5) * tileSize, (y + 0.5) * tileSize, scale, alpha);
 * }
 * ```
 */
export function sample(timeline: Timeline, ms: number): Frame {
  const full = timeline as FullTimeline;
  if (!isRecord(full) || !isList(full.tracks)) {
    badArgument("timeline", "what buildTimeline returned", timeline);
  }
  checkTime("ms", ms);
  const now = Math.max(0, ms);
  const progress = ({ start, end }: Span, motion: Motion): number =>
    ease(easingOf(full.easings, motion), (now - start) / (end - start));
  const isPlaying = ({ start, end }: Span): boolean => start <= now && now < end;

  const sprites: Sprite[] = [];
  for (const { layer, first, clips } of full.tracks) {
    const next = indexOfNext(full, clips, now);
    const clip = clips[next];
    if (clip && isPlaying(clip)) {
      sprites.push(
        ...pose(clip, restingSprite(clip.tile, layer, clip.at, full.tiling), progress(clip, clip.motion), full.tiling),
      );
      continue;
    }
    const done = clip ? clips[next - 1] : lastOf(clips);
    const rest = done ?? first;
    if (rest && done?.action.type !== "remove") sprites.push(restingSprite(rest.tile, layer, rest.at, full.tiling));
  }

  return {
    view: viewAt(full, now),
    sprites: inDrawingOrder(sprites),
    blasts: full.blasts.filter(isPlaying).map((blast) => blastAt(blast, now, progress(blast, "blast"))),
    bursts: full.bursts.filter(isPlaying).map((burst) => burstAt(burst, progress(burst, "burst"))),
  };
}
