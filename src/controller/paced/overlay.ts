// A tile may be told to do a second thing before the first is over. Each clip then adds its own way to the tile's
// place, so that none has to wait, and no sprite jumps.
import type { Tiling } from "../../board/geometry.js";
import { ghostKey, restingSprite, type Sprite } from "../../board/sprites.js";
import type { Layer } from "../../core/types.js";
import { ease, type Easing } from "../../timeline/easings.js";
import { pose } from "../../timeline/pose.js";
import type { Clip, Span } from "../../timeline/types.js";

/** Something that is shown for a span of the projector's time. */
export interface Eased extends Span {
  readonly easing: Easing;
}

export interface EasedClip extends Clip, Eased {
  readonly layer: Layer;
}

/** The eased progress through a span: 0 until the span begins. */
export function progressOf({ start, end, easing }: Eased, now: number): number {
  return ease(easing, now <= start ? 0 : (now - start) / (end - start));
}

/** How a tile looks with some clips yet to finish. `base` is how it looks after them all. */
export function overlay(base: Sprite, clips: readonly EasedClip[], now: number, tiling: Tiling): Sprite[] {
  // From the last clip back, so that a tile keeps its old looks until its first change.
  const sprites = clips.reduceRight(
    (later, clip) => {
      const rest = restingSprite(clip.tile, base.layer, clip.at, tiling);
      return pose(clip, rest, progressOf(clip, now), tiling).flatMap(({ tile, x, y, scale, alpha }) =>
        later.map((sprite) => ({
          ...sprite,
          ...(clip.action.type === "change" && { tile }),
          x: sprite.x + x - rest.x,
          y: sprite.y + y - rest.y,
          scale: sprite.scale * scale,
          alpha: sprite.alpha * alpha,
        })),
      );
    },
    [base],
  );
  return sprites.map((sprite, place) => (place === 0 ? sprite : { ...sprite, key: ghostKey(base.tile) }));
}
