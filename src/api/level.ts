import type { Cell, Json, KindName, MatchRule, Open, Terrain, Wall, Tile } from "../core/types.js";
import type { Move } from "./moves.js";

/** The games that come with the library. */
export type PresetName =
  | "matchThree"
  | "collapse"
  | "shaped"
  | "quadDrop"
  | "dragMatch"
  | "sameGame"
  | "saga"
  | "blast"
  | "twist"
  | "sweep"
  | "hexSwap"
  | "rockets"
  | "link"
  | "orbs"
  | "panels"
  | "columns"
  | "pairs"
  | "capsules"
  | "blocks"
  | "bubbles";

/** The built-in scoring rules. A mechanic may bring more. */
export type ScoringName = Open<
  | "perTile"
  | "collapse"
  | "multiplied"
  | "squares"
  | "sameGame"
  | "waves"
  | "sweep"
  | "orbs"
  | "columns"
  | "pairs"
  | "capsules"
  | "blocks"
  | "bubbles"
>;

/** The built-in ways for a player to move. A mechanic may bring more. */
export type InputName = Open<
  "swap" | "tap" | "shift" | "rotate" | "drop" | "link" | "path" | "slide" | "place" | "shoot"
>;

/** A tile to make. Its kind knows the rest: its layer, whether it has a color, whether it is fixed. */
export interface TileSpec {
  readonly kind: KindName;
  /** For a kind that has one. Left out, it is the color of the cell, or is drawn. */
  readonly color?: number;
  readonly hits?: number;
  /** For a fixed piece with no color, or a ground tile. A map marks its top-left cell. */
  readonly size?: Tile["size"];
  readonly data?: Json;
}

/** A level's own kind of tile: a built-in kind or a mechanic's, under a new name and with new defaults. */
export interface OwnKind extends Omit<TileSpec, "kind" | "color"> {
  readonly like: KindName;
}

/** What counts as a match in a level. `full` and `box` need the input `place`. */
export interface LevelMatchRule extends MatchRule {
  /** Whether a row or a column with no empty cell is a match, whatever its colors. */
  readonly full?: boolean;
  /** The side of the boxes into which the board is divided. Each is a match once it is full. */
  readonly box?: number;
}

/** Which shape of match earns which special piece. A figure is the shape that matched tiles form. */
export interface SpecialRule {
  /** `line` is a row or a column, `cross` is both, and `group` is the whole figure, whatever its shape. */
  readonly figure: Open<"line" | "row" | "column" | "cross" | "square" | "group">;
  /** The least number of tiles: in the line for `line`, `row` and `column`, and otherwise in the whole figure. */
  readonly size?: number;
  /** The kind of the special piece. Given a list, one of its kinds is chosen at random each time. */
  readonly kind: KindName | readonly KindName[];
  /** The new piece's data, such as a bomb's `{ radius }`. */
  readonly data?: Json;
}

/** Tiles to clear, by kind, color or both. With no `count`, all of them that are on the board. */
export interface Goal {
  /** A goal that a mechanic brings, in place of a kind and a color. It needs a `count`. */
  readonly name?: string;
  /** With `true` it counts the links that close a loop, and no tiles. It needs a `count`. */
  readonly loops?: boolean;
  readonly kind?: KindName;
  readonly color?: number;
  readonly count?: number;
}

/** An ASCII map over the board. `.` is nothing. */
export interface LayerMap {
  readonly rows: string | readonly string[];
  readonly legend: Readonly<Record<string, TileSpec | undefined>>;
  /** Only this many of the marked cells get their tile, and the seed chooses which. */
  readonly pick?: number;
}

/** What falls out of the bottom of `from` enters the top of `to`. */
export interface Portal {
  readonly from: Cell;
  readonly to: Cell;
}

/** How long the phases of a turn last, in ticks of a sixtieth of a second. Each is from 0 to 600. */
export interface Pace {
  /** The player's own movement: 10 unless given, or 30 for a shot. */
  readonly move?: number;
  /** A clearing: 13 unless given, or 22 in a bubble game. */
  readonly clear?: number;
  /** Added to a clearing for each link of its longest chain of blasts that set each other off: 18 unless given. */
  readonly blast?: number;
  /** The wait between a clearing and its fall: 2 unless given. */
  readonly hover?: number;
  /** A fall of one cell, where n cells take √n times as long: 9 unless given. */
  readonly fall?: number;
}

/**
 * When new rows come: after a number of moves or, with `pace`, of ticks. Give either `every` or `ticks`. One row enters
 * from below or, in a bubble game, two from the top.
 */
export interface Rise {
  readonly every?: number;
  /** The ticks from one row to the next. The count stands still while a cascade that has cleared something runs. */
  readonly ticks?: number;
  /**
   * With `ticks`: how many ticks the next row is delayed by each wave of a cascade after its first, and again by each
   * wave that removes four or more pieces.
   */
  readonly stop?: number;
}

/** A rectangle of the board that is played by itself. */
export interface Scene {
  /** Its top-left cell. */
  readonly at: Cell;
  readonly width: number;
  readonly height: number;
  /** The level's goals that end it, by their index. Each scene but the last needs some. */
  readonly goals?: readonly number[];
}

/** A level with every field filled in, as `game.level` has it. */
export interface FullLevel {
  /** The game that the level starts from. Every other field overrides it. */
  readonly preset: PresetName;
  /** A title for people. It changes no rule. */
  readonly name?: string;
  /** The version of the rules: 2 unless given. Stored games may name 1. */
  readonly rules: number;
  /** For a preset that has stages, such as ever harder boards: which one to play, from 1. See `hasStages`. */
  readonly stage: number;
  /** A size, or rows in the notation, where `?` is a tile to deal. */
  readonly board: { readonly width: number; readonly height: number } | readonly string[];
  /** The shape of the cells: `square` unless given. */
  readonly tiling?: NonNullable<Terrain["tiling"]>;
  /** The way that pieces fall, or `none`: `down` unless given. Rows of `v`, `^`, `<` and `>` give each cell its own. */
  readonly gravity?: NonNullable<Terrain["gravity"]>;
  /** Edges that no piece crosses. */
  readonly walls?: readonly Wall[];
  /** From 1 to 26. */
  readonly colors: number;
  /** How often each color is drawn, relative to the others; `null` for evenly. */
  readonly weights: readonly number[] | null;
  /** How the player moves. */
  readonly input: InputName;
  /** What counts as a match. */
  readonly match: LevelMatchRule;
  /** Whether a wave clears all matches or only the longest. */
  readonly clears: "all" | "one";
  /** The first rule that fits a figure makes its special piece. */
  readonly specials: readonly SpecialRule[];
  /** Whether a swap, or another move of pieces, must make a match. If it makes none, it is refused as `no-match`. */
  readonly mustMatch: boolean;
  /** Whether new tiles fall into empty cells. */
  readonly refill: boolean;
  /** Whether empty columns close toward the left. */
  readonly compress: boolean;
  /** Whether tiles fall across holes instead of resting on them. */
  readonly throughHoles: boolean;
  /** Whether a cell that cannot be fed from above takes a tile from diagonally above. */
  readonly slide: boolean;
  /** What happens when no move is legal. */
  readonly whenStuck: "end" | "shuffle";
  /** A built-in scoring rule, or one that a mechanic brings. */
  readonly scoring: ScoringName;
  /** The move limit. */
  readonly moves: number | null;
  /** The score to reach. */
  readonly target: number | null;
  /** What must be cleared to win. */
  readonly goals: readonly Goal[];
  /** Maps that put special pieces, blockers and fixtures on the board. */
  readonly layers: readonly LayerMap[];
  /** The level's own kinds, by name. */
  readonly kinds?: Readonly<Record<string, OwnKind | undefined>>;
  /** Refills enter only at these cells, and at spawners. */
  readonly inlets?: readonly Cell[];
  /** Whether a tap, or a swap with any piece, fires a special piece. */
  readonly tapSpecials?: boolean;
  /** The score needed for each star, in rising order. The state's `stars` is how many have been reached. */
  readonly stars?: readonly number[];
  /** The special kinds that unused moves become on a win. */
  readonly finale?: readonly KindName[];
  /** The parts of the board that are played one after another. */
  readonly scenes?: readonly Scene[];
  /** The moves that the player must make first, in this order. */
  readonly script?: readonly Move[];
  /** Anything of your own. It changes no rule, and `verify` ignores it. */
  readonly meta?: Json;
  /** Makes a turn take time, so that the player can move while it runs. */
  readonly pace?: boolean | Pace;
  /** The time limit, in ticks. */
  readonly time?: number | null;
  /** New rows push the board up, or bubbles down. */
  readonly rise?: Rise | null;
  /** Pairs of cells that falling tiles jump between. */
  readonly portals: readonly Portal[];
  /** Names of the user's mechanics in play. Left out, it is all that were passed to `createGame`. */
  readonly mechanics: readonly string[];
  /** The first pieces that the player is given, in the notation: `"AB/BA"` to drop, `"AA/A."` to place, `"A"` to shoot. */
  readonly pieces: readonly string[];
  /** For the input `place`, small maps of the pieces to deal. `.` is nothing, and any other sign is a cell. */
  readonly shapes?: readonly (string | readonly string[])[];
  /** The shape of a drop game's pieces: `quad` unless given. */
  readonly piece?: "quad" | "pair" | "capsule" | "column";
  /** How many rows under a drop game's entry join no match and take no hit. */
  readonly hiddenRows?: number;
  /** In a drop game, one falling piece in `every` has a tile of this `kind` as its first. */
  readonly pieceSpecial?: { readonly kind: KindName; readonly every: number };
  /** Makes a drop game real-time. Ticks are sixtieths of a second, and a `sweepTicks` of 0 is no sweep line. */
  readonly clock: {
    readonly fallTicks: number;
    readonly sweepTicks: number;
    /** A piece that cannot fall lands after so many ticks. A steer or a spin starts them again, at most 8 times. */
    readonly lockTicks?: number;
    /** Each sets `fallTicks` once `after` pieces have been cleared. They are in rising order of `after`. */
    readonly speeds?: readonly { readonly after: number; readonly fallTicks: number }[];
  } | null;
}

/**
 * A level as people write it: a preset, and the fields that differ from it. Names are open strings here, so that a
 * level imported from a JSON file needs no cast; `createGame` checks them.
 */
export interface Level extends Partial<
  Omit<FullLevel, "preset" | "board" | "piece" | "clears" | "whenStuck" | "tiling" | "gravity" | "script">
> {
  readonly $schema?: string;
  readonly preset: Open<PresetName>;
  readonly board?: FullLevel["board"] | string;
  readonly tiling?: Open<"square" | "hex" | "hexRows">;
  readonly gravity?: Open<"down" | "up" | "left" | "right" | "none"> | readonly string[];
  readonly piece?: Open<NonNullable<FullLevel["piece"]>>;
  readonly clears?: Open<FullLevel["clears"]>;
  readonly whenStuck?: Open<FullLevel["whenStuck"]>;
  readonly script?: readonly (Move | { readonly type: Open<Move["type"]>; readonly [field: string]: unknown })[];
}
