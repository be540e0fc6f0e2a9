import type { Sprite } from "../board/sprites.js";
import type { GameEvent } from "../core/events.js";
import type { Cell, Layer, Tile } from "../core/types.js";
import type { Burst, BurstAnchor } from "./burst.js";
import type { Motion, Settings } from "./options.js";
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
  /** One for each event, in the same order. `ms` never goes down. */
  readonly cues: readonly Cue[];
}

/** A special piece in the act of firing, for a beam or a flash over its `cells`. */
export interface ActiveBlast {
  readonly tile: Tile;
  readonly at: Cell;
  readonly cells: readonly Cell[];
  /** From 0 to 1. */
  readonly progress: number;
}

/** Everything to draw at one moment. */
export interface Frame {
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

export type Action =
  | { readonly type: "travel"; readonly route: Route; readonly swell: number }
  | { readonly type: "orbit"; readonly from: Cell; readonly center: Cell }
  | { readonly type: "fall"; readonly runs: readonly Run[]; readonly reach: number }
  | { readonly type: "glide"; readonly sprites: readonly Sprite[] }
  | { readonly type: "change"; readonly before: Tile }
  | { readonly type: "spawn" | "remove" };

/** One thing that a tile does. `tile` and `at` are as it leaves them. */
export interface Clip extends Span {
  readonly motion: Motion;
  readonly action: Action;
  readonly tile: Tile;
  readonly at: Cell;
}

/** The life of one tile. Its clips are in order and do not overlap. */
export interface Track {
  readonly layer: Layer;
  /** How it starts; `null` if it has yet to spawn. */
  readonly first: { readonly tile: Tile; readonly at: Cell } | null;
  readonly clips: Clip[];
}

/** A timeline with its private fields. */
export interface Film extends Timeline {
  readonly isHex: boolean;
  readonly tracks: readonly Track[];
  readonly blasts: readonly (Span & Omit<ActiveBlast, "progress">)[];
  readonly bursts: readonly (Span & BurstAnchor)[];
  /** Only the caller's own, so that a timeline with none is plain JSON. */
  readonly easings: Settings["easings"];
}
