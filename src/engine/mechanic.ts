import type { Cell, EndReason, Json, KindName, Layer, Match, PlacedTile, Tile } from "../core/types.js";
import type { FullLevel, TileSpec } from "./level.js";
import type { Rejection } from "./moves.js";
import type { GoalState } from "./state.js";

/**
 * Rules of your own: tile kinds, scoring rules, boosters, moves and hooks. Pass it to `createGame`. Its functions must
 * depend on nothing but their arguments, or replays break; `checkGame` tests that.
 *
 * @example
 * ```ts
 * const tax: Mechanic = { name: "tax", afterMove: (context) => context.score(-10) };
 * ```
 */
export interface Mechanic {
  /** Levels ask for it by this name, and its events have it as their cause. */
  readonly name: string;
  /** Kinds of tile, by the name that a level's layers, goals and specials use. */
  readonly kinds?: Readonly<Record<string, Kind>>;
  /** Scoring rules, by the name that a level's `scoring` uses. */
  readonly scoring?: Readonly<Record<string, Scoring>>;
  /** Boosters, by the name that `game.start` and a `booster` move use. */
  readonly boosters?: Readonly<Record<string, Booster>>;
  /** Handlers of `custom` moves, by the move's `name`. */
  readonly moves?: Readonly<Record<string, CustomMove>>;
  /** What `context.state` is at the start. */
  readonly state?: Json;
  /** Says what is wrong with a saved `context.state`, so that `restore` refuses it. */
  readonly checkState?: (state: Json) => string | undefined;
  /** Runs for each match, after its cells are hit. */
  readonly onMatch?: (context: Context, match: Match) => void;
  /** Runs for each special piece that fires, after the cells of its blast are hit. */
  readonly onBlast?: (
    context: Context,
    blast: { readonly tile: Tile; readonly at: Cell; readonly cells: readonly Cell[] },
  ) => void;
  /** Runs once a board move has come to rest. What it changes then falls and cascades. */
  readonly afterMove?: (context: Context) => void;
}

/** How the tiles of one kind behave. Unless it says otherwise, a hit takes one of a tile's `hits` or removes it. */
export interface Kind {
  /** Only a `piece` moves. A `cover` lies over it, and a `floor` and a `fixture` under it. */
  readonly layer: Layer;
  /** It takes the color of its cell, or of the figure that makes it. */
  readonly colored?: boolean;
  /** It joins no match, although it has a color. */
  readonly inert?: boolean;
  /** It does not move, and nothing falls through it. */
  readonly fixed?: boolean;
  /** Its tiles have `hits`, from 1 up to this. */
  readonly maxHits?: number;
  /** Hits do nothing to it. Fixtures are never hit. */
  readonly indestructible?: boolean;
  /** For a piece or a cover: a match beside it hits it. */
  readonly brittle?: boolean;
  /** The `data` of a tile that is given none. */
  readonly data?: Json;
  /** A goal counts its tiles as they are placed, and not as they are removed. */
  readonly countsWhenPlaced?: boolean;
  /** A kind that must be on the board for a goal of this one to be reached. */
  readonly needs?: KindName;
  /** Of two special pieces that combine, the higher rank fires, with the other as its partner. 0 unless given. */
  readonly rank?: number;
  /** A name that it shares with the kinds that combine as it does. The built-in ones are `line`, `area` and `color`. */
  readonly family?: string;
  /** Says what is wrong with a tile's `data`, so that a level or a save with it is refused. */
  readonly checkData?: (data: Json | undefined) => string | undefined;
  /** The tiles that one of its own can bring onto the board, so that a level's goals can be checked. */
  readonly supplies?: (data: Json | undefined) => readonly TileSpec[];
  /** Makes it a special piece, which fires when it is hit. */
  readonly fire?: (context: Context, shot: Shot) => Blast;
  /** Replaces what a hit does to it. */
  readonly onHit?: (context: Context, placed: PlacedTile) => void;
  /** Whether a piece is to be hit in the next wave, with no match needed. It must change nothing. */
  readonly isDue?: (context: Context, placed: PlacedTile) => boolean;
  /** Makes a fixture's cell a place where refills enter. Returns the tile to enter, or nothing for a plain one. */
  readonly feed?: (context: Context, placed: PlacedTile) => TileSpec | undefined;
  /** Runs once a board move has come to rest, with the kind's tiles, if there are any. */
  readonly afterMove?: (context: Context, tiles: readonly PlacedTile[]) => void;
}

/** A special piece about to fire. */
export interface Shot {
  readonly tile: Tile;
  /** The center of the blast. */
  readonly at: Cell;
  /** The piece that it was swapped or tapped with. */
  readonly partner?: Tile;
}

/** What a special piece does when it fires. */
export interface Blast {
  /** The cells to hit. Holes and cells off the board are passed over. */
  readonly cells: readonly Cell[];
  /** The piece is not removed, and changes so instead. */
  readonly stays?: TileChange;
  /** A special partner is removed without firing. Otherwise it fires in its turn. */
  readonly absorbs?: boolean;
  /** A special partner fires at this cell instead of its own. */
  readonly carriesTo?: Cell;
}

/** The fields of a tile to change. A new `kind` starts from that kind's defaults. */
export type TileChange = Partial<Omit<Tile, "id" | "fixed">>;

/** What one match or blast did, for a scoring rule to price. */
export interface Clearing {
  readonly shape: Match["shape"] | "blast";
  /** A match's color; `null` for a blast. */
  readonly color: number | null;
  /** The tiles of a match, or the pieces that a blast cleared. */
  readonly size: number;
  /** Plain, colored and special pieces that it removed. */
  readonly cleared: number;
  /** Hits on everything else. */
  readonly hits: number;
  readonly wave: number;
  /** How many matches this move has cleared, this one included. */
  readonly matches: number;
}

/** A scoring rule. Its functions return whole numbers. */
export interface Scoring {
  /** The points for a match or a blast. */
  readonly points: (clearing: Clearing) => number;
  /** The points go to each tile, in an event of its own, and a tile in two matches scores once. */
  readonly perTile?: boolean;
  /** Bonuses for a pass of the sweep line that removed something. With no clock, each move is a pass. */
  readonly pass?: (pass: {
    readonly squares: number;
    readonly piecesLeft: number;
    readonly colorsLeft: number;
  }) => readonly number[];
  /** A bonus for a game that is won. It does not count toward the target. */
  readonly win?: (win: { readonly piecesLeft: number; readonly movesLeft: number }) => number;
}

/** Something that a player holds a number of, and uses without spending a move. */
export interface Booster {
  /** The cells that its move must name: none, `at`, or `at` and `to`. */
  readonly cells: 0 | 1 | 2;
  /** Holding it pauses a game that would be lost by running out of moves. It needs a move limit. */
  readonly rescues?: boolean;
  /** Says why it cannot be used at those cells. It must change nothing. */
  readonly check?: (context: Context, ...cells: Cell[]) => Rejection | undefined;
  /** Does its work, given `at` and `to` as further arguments. What it changes then falls and cascades. */
  readonly use: (context: Context, ...cells: Cell[]) => void;
}

/** A move of type `custom`. It spends no move, and its `data` is whatever the player sent. */
export interface CustomMove {
  /** Says why it cannot be made. It must change nothing. */
  readonly check?: (context: Context, data: Json | undefined) => Rejection | undefined;
  /** Does its work. What it changes then falls and cascades. */
  readonly make: (context: Context, data: Json | undefined) => void;
}

/** What a hook sees of the game and does to it. Each action emits its events. It is valid only during the hook. */
export interface Context {
  readonly level: FullLevel;
  readonly goals: readonly GoalState[];
  /** In `afterMove`, the move is already counted. */
  readonly movesPlayed: number;
  /** The mechanic's own JSON, kept in the game's state. Assign to it to change it: what you read is a copy. */
  state: Json;

  /** Every cell that is not a hole, in reading order. */
  cells(): Cell[];
  /** The cells that share an edge with this one, without holes. */
  neighbors(at: Cell): Cell[];
  /** The piece, or another layer's tile; `undefined` for an empty cell, a hole or a cell off the board. */
  tileAt(at: Cell, layer?: Layer): Tile | undefined;
  /** How a tile behaves, whichever mechanic brought it. */
  kindOf(tile: Tile): Kind;
  /** Whether the cell holds a piece that is neither fixed nor covered. */
  isMovable(at: Cell): boolean;
  /** Whether the cell's piece has been hit in this wave. */
  isHit(at: Cell): boolean;
  /** How many tiles of a kind other than `plain` this move has removed. */
  removed(kind: KindName): number;
  /** An integer from 0 up to but not including `bound`. It is the only chance that a mechanic may use. */
  draw(bound: number): number;

  /** Moves pieces, all at once. Each `to` must be empty, or left by one of the others. `path` goes into the event. */
  move(
    moves: readonly { readonly from: Cell; readonly to: Cell; readonly path?: readonly (readonly Cell[])[] }[],
  ): void;
  /** Swaps two pieces as a player would, so that special pieces combine. */
  swap(from: Cell, to: Cell): void;
  /** Puts a new tile on its kind's layer, in place of what is there. A colored kind with no `color` draws one. */
  place(at: Cell, tile: TileSpec & { readonly color?: number }): void;
  /** Changes a tile, which keeps its id. */
  change(at: Cell, change: TileChange, layer?: Layer): void;
  /** Takes a tile off the board, without a hit. It counts toward goals. */
  remove(at: Cell, layer?: Layer): void;
  /** Hits cells as a blast does: in this wave, or between waves in the next. */
  hit(cells: readonly Cell[]): void;
  /** Shuffles as a stuck game does. */
  shuffle(): void;
  /** Adds whole points, which may be negative. `at` anchors their burst. */
  score(points: number, at?: Cell): void;
  /** Adds to the moves left, in a game with a move limit. */
  addMoves(count: number): void;
  /** Loses the game when this move is over, unless the move wins it. The reason is the mechanic's name unless given. */
  lose(reason?: EndReason): void;
  /** Emits a `custom` event, for a front-end to show. */
  emit(name: string, data: Json): void;
}
