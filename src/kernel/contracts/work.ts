// What a part may ask of the turn. It is all data: the turn decides when it is done, and can be saved before it is.
import type { Cause } from "../../core/events.js";
import type { Tile } from "../../core/types.js";
import type { GridMatch } from "../../reducers/shapes.js";

/** What a move leaves for the turn to do, once the player's own movement is made. */
export interface Work {
  /** Where the player's pieces have come to lie. */
  readonly landed?: readonly number[];
  /** What the first wave clears, where matches do not clear by themselves. */
  readonly matches?: readonly GridMatch[];
  /** Pieces fall for this cause as part of the move, with no refills. */
  readonly falls?: Cause;
}

/** Hits on some cells, scored together. */
export interface Strike {
  readonly cells: readonly number[];
  readonly cause: Cause;
  /** Whether it also hits the floor under a piece or a blocker that takes the hit, as a blast does. */
  readonly reachesFloor: boolean;
}

/** A special piece that waits for its turn to fire. */
export interface Fuse {
  readonly tile: Tile;
  readonly cell: number;
  readonly center: number;
  readonly partner?: Tile;
  /** Where the partner is, if it is special too. */
  readonly partnerCell: number;
  /** It fires away from its cell, so it cannot stay. */
  readonly isCarried?: boolean;
}

/** What waits for its turn in this wave or, between waves, in the next. */
export interface Pending {
  /** The index of the event that set it off, or -1. */
  readonly source: number;
  /** Pieces that are its own from the start of the wave, so that no match takes them first. */
  readonly claims?: readonly number[];
  readonly effect: Strike | Fuse;
}
