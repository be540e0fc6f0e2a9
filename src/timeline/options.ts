import type { Scene } from "../api/level.js";
import { checkCell } from "../board/board.js";
import type { Sprite } from "../board/sprites.js";
import { badArgument, checkFunction, TilefallError } from "../core/errors.js";
import type { GameEvent } from "../core/events.js";
import { isList, isRecord } from "../core/json.js";
import { checkNumber } from "../core/numbers.js";
import { unknownName } from "../core/suggest.js";
import { accelerate, brake, linear, overshoot, smooth, windUp, type Easing } from "./easings.js";

/** The kinds of motion, each with its own duration and easing. `move` is any movement that no other name covers. */
export type Motion =
  | "swap"
  | "shift"
  | "rotate"
  | "path"
  | "steer"
  | "compress"
  | "shuffle"
  | "move"
  | "fall"
  | "place"
  | "shoot"
  | "drop"
  | "spawn"
  | "change"
  | "remove"
  | "blast"
  | "scene"
  | "burst";

/** How a timeline plays. */
export interface TimelineOptions {
  /** 2 plays twice as fast. 0 skips to the end. The default is 1. */
  readonly speed?: number;
  /**
   * In milliseconds. `fall` and `drop` are for one cell: n cells take √n times as long. `path` is for one step, and
   * `shoot` for one tile of the way.
   */
  readonly durations?: Readonly<Partial<Record<Motion, number>>>;
  /** Tiles that fall together share one `fall` curve and stop on landing, so no easing makes them collide. */
  readonly easings?: Readonly<Partial<Record<Motion, Easing>>>;
  /** The text of a point burst, or `undefined` for no burst. The default is the points, in digits. */
  readonly burstText?: (event: GameEvent<"scored">) => string | undefined;
  /**
   * The sprites on screen now, such as those of a dragged row. Tiles glide from there to where the player's own move
   * puts them. Sprites with ids below 0, as those of a hand have, stand for the tiles that the move adds, in order.
   */
  readonly startFrom?: readonly Sprite[];
  /** The level's `scenes`. With them, a frame's `view` is the present scene, and glides on at each `scene` event. */
  readonly scenes?: readonly Scene[];
  /** The `scene` of the state before the events. It is needed with `scenes`. */
  readonly scene?: number;
}

export const MOTION_DEFAULTS: Readonly<Record<Motion, { duration: number; easing: Easing }>> = {
  swap: { duration: 160, easing: smooth },
  shift: { duration: 200, easing: smooth },
  rotate: { duration: 180, easing: smooth },
  path: { duration: 70, easing: linear },
  steer: { duration: 70, easing: brake },
  compress: { duration: 220, easing: smooth },
  shuffle: { duration: 550, easing: smooth },
  move: { duration: 220, easing: smooth },
  fall: { duration: 150, easing: accelerate },
  place: { duration: 90, easing: brake },
  shoot: { duration: 35, easing: linear },
  drop: { duration: 140, easing: accelerate },
  spawn: { duration: 200, easing: overshoot },
  change: { duration: 180, easing: linear },
  remove: { duration: 220, easing: windUp },
  blast: { duration: 300, easing: brake },
  scene: { duration: 700, easing: smooth },
  burst: { duration: 500, easing: linear },
};

/** Options with every gap filled, and with `speed` worked into the durations. */
export interface TimelineSettings extends Required<Omit<TimelineOptions, "speed" | "durations">> {
  readonly durations: Readonly<Record<Motion, number>>;
  /** Whether each link of a chain of blasts is quicker than the last. */
  readonly hastensChains: boolean;
}

/** The entries of an object that are set. Throws at an unknown field, which would otherwise be ignored in silence. */
export function readFields(name: string, value: unknown, known: readonly string[]): [string, unknown][] {
  if (!isRecord(value)) badArgument(name, "an object", value);
  const stray = Object.keys(value).find((field) => !known.includes(field));
  if (stray === undefined) return Object.entries(value).filter(([, set]) => set !== undefined);
  throw new TilefallError("bad-argument", `${name}: ${unknownName("field", stray, known)}`);
}

function checkSprites(name: string, sprites: unknown): void {
  if (!Array.isArray(sprites)) badArgument(name, "a list of sprites", sprites);
  for (const [index, sprite] of (sprites as unknown[]).entries()) {
    if (!isRecord(sprite) || !isRecord(sprite.tile) || ![sprite.x, sprite.y, sprite.alpha].every(Number.isFinite)) {
      badArgument(`${name}[${index}]`, "a sprite", sprite);
    }
  }
}

function checkScenes(scenes: readonly Scene[], present: number | undefined): void {
  if (!isList(scenes)) badArgument("options.scenes", "a level's scenes", scenes);
  for (const [index, scene] of scenes.entries()) {
    const name = `options.scenes[${index}]`;
    if (!isRecord(scene) || !(scene.width > 0 && scene.height > 0)) badArgument(name, "a scene", scene);
    checkCell(`${name}.at`, scene.at);
  }
  if (scenes.length > 0 && !scenes.some((_, index) => index === present))
    badArgument("options.scene", "the scene of the state before the events", present);
}

export function readOptions(options: TimelineOptions): TimelineSettings {
  readFields("options", options, ["speed", "durations", "easings", "burstText", "startFrom", "scenes", "scene"]);
  const {
    speed = 1,
    durations = {},
    easings = {},
    burstText = ({ points }) => String(points),
    startFrom = [],
    scenes = [],
    scene,
  } = options;
  const motions = Object.keys(MOTION_DEFAULTS) as Motion[];
  checkNumber("options.speed", speed, 0);
  checkFunction("options.burstText", burstText);
  checkSprites("options.startFrom", startFrom);
  checkScenes(scenes, scene);
  for (const [motion, ms] of readFields("options.durations", durations, motions)) {
    checkNumber(`options.durations.${motion}`, ms, 0);
  }
  for (const [motion, easing] of readFields("options.easings", easings, motions)) {
    checkFunction(`options.easings.${motion}`, easing);
  }
  const scaled = motions.map((motion) => [
    motion,
    speed && (durations[motion] ?? MOTION_DEFAULTS[motion].duration) / speed,
  ]);
  return {
    durations: Object.fromEntries(scaled) as TimelineSettings["durations"],
    easings: { ...easings },
    burstText,
    startFrom,
    scenes,
    scene: scene ?? 0,
    hastensChains: true,
  };
}

export function easingOf(easings: TimelineSettings["easings"], motion: Motion): Easing {
  return easings[motion] ?? MOTION_DEFAULTS[motion].easing;
}
