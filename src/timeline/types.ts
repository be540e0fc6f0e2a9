import type { Tiling } from "../board/geometry.js";
import type { Point } from "../board/plane.js";
import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Layer, Tile } from "../core/types.js";
import type { Burst, BurstAnchor } from "./burst.js";
import type { Motion, TimelineSettings } from "./options.js";
import type { Route } from "./route.js";

/** When an event begins: the moment for its sound, or for a change to the score on show. */
export interface Cue {
  readonly ms: number;
  readonly event: GameEvent;
}

/** A turn laid out in time. Its other fields are private: read it with `sample`. */
export interface Timeline {
  /** In milliseconds, until the last point burst has faded. */
  readonly duration: number;
  /** When the last tile comes to rest, which is when to take input again. At most `duration`. */
  readonly settled: number;
  /**
   * One for each event, in order of time. Within a step that may differ from the events' order, but events that carry
   * the same running figure, such as the score, stay in order.
   */
  readonly cues: readonly Cue[];
}

/** The front of a blast on its way. Its position is in tiles, as a sprite's is. */
export interface BlastHead {
  /** A `line` hits the cells that it passes, as a rocket does. A `flight` hits where it lands, as a propeller does. */
  readonly type: "line" | "flight";
  readonly x: number;
  readonly y: number;
  /** Its heading in radians, clockwise from the right. */
  readonly angle: number;
  /** How much of its way it has gone, from 0 to 1. */
  readonly progress: number;
}

/** A special piece in the act of firing. */
export interface ActiveBlast {
  readonly tile: Tile;
  /** The other piece of a combination. */
  readonly partner?: Tile;
  readonly at: Cell;
  readonly cells: readonly Cell[];
  /** From 0 to 1. */
  readonly progress: number;
  /** The cells that the blast has reached. Each has its own `progress`, from 0 at the hit to 1, to draw a flash by. */
  readonly reached: readonly { readonly at: Cell; readonly progress: number }[];
  /** The heads that are still on their way. A blast that fills an area has none. */
  readonly heads: readonly BlastHead[];
}

/** A box on the board, in tiles from its top-left corner. On squares, `x` is its first column and `y` its first row. */
export interface ViewBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Everything to draw at one moment. */
export interface Frame {
  /** The part of the board to show: all of it, or the present scene. It glides from one scene to the next. */
  readonly view: ViewBox;
  /** From bottom to top. What cannot be seen is left out. */
  readonly sprites: Sprite[];
  readonly blasts: ActiveBlast[];
  readonly bursts: Burst[];
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One stretch of a fall. It begins once the shared clock of the fall, which counts cells, has reached `delay`. */
export interface Run {
  readonly delay: number;
  readonly route: Route;
}

/** A point on the way of a shot. `time` is when the shot gets there, counted in tiles flown. */
export interface Stop extends Point {
  readonly time: number;
}

export type Action =
  | { readonly type: "travel"; readonly route: Route; readonly swell: number }
  | { readonly type: "orbit"; readonly from: Cell; readonly center: Cell }
  | { readonly type: "fall"; readonly runs: readonly Run[]; readonly reach: number }
  | { readonly type: "glide"; readonly sprites: readonly Sprite[] }
  | { readonly type: "change"; readonly before: Tile }
  | { readonly type: "flight"; readonly stops: readonly Stop[] }
  | { readonly type: "spawn" }
  /** With `fall`, the tile falls that many tiles instead of shrinking. */
  | { readonly type: "remove"; readonly fall?: number };

/** One thing that a tile does. `tile` and `at` are as the clip leaves them. */
export interface Clip extends Span {
  readonly motion: Motion;
  readonly action: Action;
  readonly tile: Tile;
  readonly at: Cell;
}

/** The life of one tile. Its clips are in order and do not overlap. */
export interface Track {
  readonly layer: Layer;
  /** The tile at the start; `null` if it has yet to spawn. */
  readonly first: { readonly tile: Tile; readonly at: Cell } | null;
  readonly clips: Clip[];
}

/** The straight way of a blast's head, which is over at the share `until` of the blast's span. */
export interface Course {
  readonly type: BlastHead["type"];
  readonly from: Point;
  readonly by: Point;
  readonly until: number;
}

/** A blast in a timeline. Its inner times are shares of its span, so that a paced game can stretch it. */
export interface BlastClip extends Span {
  readonly shot: Pick<ActiveBlast, "tile" | "partner" | "at" | "cells">;
  /** When the blast gets to each of its cells. */
  readonly arrivals: readonly number[];
  /** How long a cell shows its hit. */
  readonly glow: number;
  readonly courses: readonly Course[];
}

export interface BurstClip extends Span, BurstAnchor {
  /** The view as the burst begins. It makes way for other bursts only within that box. */
  readonly view: ViewBox;
}

/** The way of the view from one scene to the next. */
export interface SceneGlide extends Span {
  readonly from: ViewBox;
  readonly to: ViewBox;
}

/** A timeline with its private fields. */
export interface FullTimeline extends Timeline {
  readonly tiling: Tiling;
  readonly tracks: readonly Track[];
  readonly blasts: readonly BlastClip[];
  readonly bursts: readonly BurstClip[];
  readonly glides: readonly SceneGlide[];
  /** The view after the last glide. */
  readonly view: ViewBox;
  /** Only the caller's own easings, so that a timeline with none is plain JSON. */
  readonly easings: TimelineSettings["easings"];
}
