import type { Tiling } from "../board/geometry.js";
import { ghostKey, type Sprite } from "../board/sprites.js";
import { clamp } from "../core/numbers.js";
import type { Cell } from "../core/types.js";
import { spotInFlight } from "./flight.js";
import { spotsOn, type Spot } from "./route.js";
import type { Clip, Run } from "./types.js";

/** Rises from 0 to 1 and comes back. */
function hump(progress: number): number {
  return 4 * clamp(progress) * (1 - clamp(progress));
}

function atSpots({ key, tile, layer }: Sprite, spots: readonly Spot[], scale = 1): Sprite[] {
  return spots.map(({ x, y, alpha }, n) => ({ key: n === 0 ? key : ghostKey(tile), tile, layer, x, y, scale, alpha }));
}

function fall(rest: Sprite, runs: readonly Run[], clock: number, tiling: Tiling): Sprite[] {
  const run = runs.reduce((latest, next) => (next.delay <= clock ? next : latest));
  return atSpots(rest, spotsOn(run.route, clamp(clock - run.delay, 0, run.route.length), tiling));
}

/** On a circle the four tiles of a quad stay a cell apart. In straight lines they would cut each other's corners. */
function orbit(rest: Sprite, from: Cell, center: Cell, progress: number): Sprite {
  const [x, y] = [from.col - center.col, from.row - center.row];
  const [toX, toY] = [rest.x - center.col, rest.y - center.row];
  const angle = Math.atan2(x * toY - y * toX + 0, x * toX + y * toY) * progress;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { ...rest, x: center.col + x * cos - y * sin, y: center.row + x * sin + y * cos };
}

/** Of a tile that shows twice, the sprite nearer its cell goes there, and the other fades as it keeps pace. */
function glide(rest: Sprite, sprites: readonly Sprite[], progress: number): Sprite[] {
  const away = ({ x, y }: Sprite): number => Math.abs(x - rest.x) + Math.abs(y - rest.y);
  const near = sprites.reduce((best, sprite) => (away(sprite) < away(best) ? sprite : best));
  const spots = sprites.map((sprite) => ({
    x: sprite.x + (rest.x - near.x) * progress,
    y: sprite.y + (rest.y - near.y) * progress,
    alpha: clamp(sprite.alpha + ((sprite === near ? 1 : 0) - sprite.alpha) * progress),
  }));
  return atSpots(rest, spots);
}

function spritesOf({ action }: Clip, rest: Sprite, progress: number, tiling: Tiling): Sprite[] {
  switch (action.type) {
    case "travel":
      return atSpots(
        rest,
        spotsOn(action.route, action.route.length * progress, tiling),
        1 + action.swell * hump(progress),
      );
    case "fall":
      return fall(rest, action.runs, action.reach * progress, tiling);
    case "orbit":
      return [orbit(rest, action.from, action.center, progress)];
    case "glide":
      return glide(rest, action.sprites, progress);
    case "flight":
      return [{ ...rest, ...spotInFlight(action.stops, progress) }];
    case "change":
      return [{ ...rest, tile: progress < 0.5 ? action.before : rest.tile, scale: 1 + 0.2 * hump(progress) }];
    case "spawn":
      return [{ ...rest, scale: progress, alpha: clamp(2 * progress) }];
    case "remove":
      if (action.fall)
        return [{ ...rest, y: rest.y + action.fall * progress, alpha: clamp(action.fall * (1 - progress)) }];
      return [{ ...rest, scale: 1 - progress, alpha: clamp(2 - 2 * progress) }];
  }
}

/** How a tile looks partway through a clip. `rest` is how it looks at the end, and `progress` is already eased. */
export function pose(clip: Clip, rest: Sprite, progress: number, tiling: Tiling): Sprite[] {
  return spritesOf(clip, rest, progress, tiling).filter(({ scale, alpha }) => scale > 0 && alpha > 0);
}
