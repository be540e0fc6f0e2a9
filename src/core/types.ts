/** Any value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | JsonList | { readonly [key: string]: Json };

/** A list in {@link Json}. It is an interface so that deep types, such as Vue's, stop unfolding here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface JsonList extends ReadonlyArray<Json> {}

/** A list of names that may gain members. Editors complete the known ones, and any other string is accepted. */
export type Open<Known extends string> = Known | (string & {});

// Cells, tiles and matches are types and not interfaces, so that they count as `Json`.

/** A place on the board. Row 0 is the top. */
export type Cell = {
  readonly col: number;
  readonly row: number;
};

/** The layers of a cell, from bottom to top. A cell holds at most one tile on each. */
export type Layer = "ground" | "fixture" | "floor" | "piece" | "cover";

/** What a tile is: one of the built-in kinds, or a kind that a mechanic brings. */
export type KindName = Open<
  | "plain"
  | "stripedRow"
  | "stripedColumn"
  | "wrapped"
  | "colorBomb"
  | "fish"
  | "rocketRow"
  | "rocketColumn"
  | "bomb"
  | "disco"
  | "jelly"
  | "lock"
  | "icing"
  | "crate"
  | "chocolate"
  | "stone"
  | "countdown"
  | "ingredient"
  | "exit"
  | "spawner"
  | "colorBox"
  | "mailbox"
  | "generator"
  | "buried"
  | "jam"
  | "belt"
  | "wild"
  | "propeller"
  | "garbage"
  | "virus"
  | "chainBlock"
>;

/** One thing on one layer of a cell. */
export type Tile = {
  /** Stays the same for the tile's life, and is never used again in the game. */
  readonly id: number;
  readonly kind: KindName;
  /** From 0, which the notation writes as `A`; `null` for none. */
  readonly color: number | null;
  /** How many more hits destroy it. */
  readonly hits?: number;
  /** It does not move, and nothing falls through it. */
  readonly fixed?: true;
  /** It joins no match, although it has a color. */
  readonly inert?: true;
  /** It has no color, and joins a match of any. */
  readonly wild?: true;
  /** It covers this many cells. Events and lists give it at the top-left one. */
  readonly size?: { readonly width: number; readonly height: number };
  /** Whatever its kind keeps, such as a countdown's `{ moves }`. */
  readonly data?: Json;
};

/** A `countdown`, or a tile of a level's own kind that is like one. */
export type CountdownTile = Tile & { readonly data: { readonly moves: number } };

/** A tile and where it is. */
export interface PlacedTile {
  readonly tile: Tile;
  readonly at: Cell;
  readonly layer: Layer;
}

/** An immutable board. It is JSON, and its other fields are private: read it with `tileAt`, `listTiles` and `isHole`. */
export interface Board {
  readonly width: number;
  readonly height: number;
}

/** The edge between two neighbors, which no piece crosses. */
export type Wall = {
  readonly from: Cell;
  readonly to: Cell;
};

/** The shape of a board's cells, the way that its pieces fall, and what stops them. */
export type Terrain = {
  /**
   * `square` unless given. In `hex`, odd columns sit half a cell lower. In `hexRows`, which needs the gravity `none`, odd
   * rows sit half a cell to the right.
   */
  readonly tiling?: "square" | "hex" | "hexRows";
  /**
   * `down` unless given. With `none` nothing falls, and refills appear in place. Rows give each cell its own direction,
   * as `v`, `^`, `<` or `>`; `.` and `#` are down.
   */
  readonly gravity?: "down" | "up" | "left" | "right" | "none" | readonly string[];
  /** They stop pieces, and nothing else: matches and blasts ignore them. */
  readonly walls?: readonly Wall[];
};

/** What counts as a match. Each number is 2 or more, and `{}` matches nothing. */
export interface MatchRule {
  /** The least length of a straight run. */
  readonly line?: number;
  /** The least size of a group joined by edges. */
  readonly group?: number;
  /** The side of a square. */
  readonly square?: number;
  /** Whether lines also run along both diagonals, and groups also join at corners. */
  readonly diagonal?: boolean;
  /** Whether lines of one color that cross or share an edge are one match, of shape `group`. */
  readonly merge?: boolean;
}

/** Tiles of one color that match. */
export type Match = {
  readonly shape: "line" | "group" | "square";
  readonly color: number;
  /** In reading order. */
  readonly cells: readonly Cell[];
  /** For a link that closes a loop: the cells that it encloses, in reading order and without holes. */
  readonly loop?: { readonly inside: readonly Cell[] };
};

/** A quarter turn: clockwise or counterclockwise. */
export type Direction = "cw" | "ccw";

/** Where a game stands. `outOfMoves` and `lastChance` are pauses, in which a booster can keep it from ending. */
export type Status = "playing" | "outOfMoves" | "lastChance" | "won" | "lost" | "over";

/** Why a game ended. A mechanic may give a reason of its own. */
export type EndReason = Open<
  "stuck" | "out-of-moves" | "out-of-time" | "resigned" | "goals" | "cleared" | "runaway" | "countdown" | "topped-out"
>;
