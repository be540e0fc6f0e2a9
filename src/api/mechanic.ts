import type { Cause } from "../core/events.js";
import type { Cell, EndReason, Json, KindName, Layer, Match, PlacedTile, Tile } from "../core/types.js";
import type { Context } from "./context.js";
import type { CustomGoal, CustomInput, CustomMatch, View } from "./inventions.js";
import type { AsJson, Hook } from "./hook.js";
import type { FullLevel, TileSpec } from "./level.js";
import type { Move, Rejection } from "./moves.js";

/**
 * Rules of your own: tile kinds, scoring rules, boosters, moves and hooks. Pass it to `createGame`. Its functions must
 * depend on nothing but their arguments, or replays break; `checkGame` tests that.
 *
 * @typeParam State - The type of its `state`, and so of `context.state`. Give it a `state` if you name one.
 * @example
 * ```ts
 * const tax: Mechanic = { name: "tax", afterMove: (context) => context.score(-10) };
 * ```
 */
export interface Mechanic<State = Json> {
  /** Levels ask for it by this name, and its events have it as their cause. */
  readonly name: string;
  /** Change it when its rules change: it is part of a game's fingerprint, which tells the replays of older code apart. */
  readonly version?: number | string;
  /** Kinds of tile, by the name that a level's layers, goals and specials use. */
  readonly kinds?: Readonly<Record<string, Kind<State>>>;
  /** Scoring rules, by the name that a level's `scoring` uses. */
  readonly scoring?: Readonly<Record<string, Scoring>>;
  /** Boosters, by the name that `game.start` and a `booster` move use. */
  readonly boosters?: Readonly<Record<string, Booster<State>>>;
  /** Handlers of `custom` moves, by the move's `name`. */
  readonly moves?: Readonly<Record<string, CustomMove<State>>>;
  /** Ways to make board moves, by the name that a level's `input` uses. */
  readonly inputs?: Readonly<Record<string, CustomInput<State>>>;
  /** Further shapes that match. */
  readonly match?: CustomMatch<State>;
  /** Goals, by the `name` that a level's goals use. */
  readonly goals?: Readonly<Record<string, CustomGoal<State>>>;
  /** Says why a board move may not be made. Lists of moves, hints, bots and the test for being stuck all obey it. */
  readonly veto?: Hook<[view: View<State>, move: Move], Rejection | undefined>;
  /** What `context.state` is at the start. */
  readonly state?: AsJson<State>;
  /**
   * Says what is wrong with a saved `context.state`, so that `restore` refuses it, and `play` never returns it. Whatever
   * its type says, a save may hold any JSON.
   */
  readonly checkState?: Hook<[state: AsJson<State>], string | undefined>;
  /** Runs once the board is dealt. What it changes falls and cascades before the first move. */
  readonly onStart?: Hook<[context: Context<State>]>;
  /** Runs for each match, after its cells are hit. */
  readonly onMatch?: Hook<[context: Context<State>, match: Match]>;
  /** Runs for each special piece that fires, after the cells of its blast are hit. */
  readonly onBlast?: Hook<[context: Context<State>, blast: FiredPiece]>;
  /** Runs after each wave's matches and blasts, before anything falls, with the tiles that the wave has removed. */
  readonly onWave?: Hook<[context: Context<State>, removed: readonly Tile[]]>;
  /**
   * Runs for each refill before it enters, after spawners and luck. It may return another `color`, `kind`, `hits` or `data`
   * for it, and must not change the board. From wave 50 on refills are plain, and it does not run.
   */
  readonly onRefill?: Hook<[context: Context<State>, refill: Refill], Omit<TileChange, "inert"> | undefined>;
  /** Runs once a board move has come to rest. What it changes then falls and cascades. */
  readonly afterMove?: Hook<[context: Context<State>]>;
  /**
   * Runs when all the waves of a move are over, after boosters too. What it changes falls and cascades, and if that
   * makes a wave it runs again.
   */
  readonly onRest?: Hook<[context: Context<State>]>;
  /**
   * Runs as time passes, with the ticks since the start. It gives a game of any input the move `tick`. What it changes
   * falls and cascades, and spends no move.
   */
  readonly onTick?: Hook<[context: Context<State>, ticks: number]>;
  /** How many ticks lie between two calls of `onTick`: 1 unless given, and 60 for a second. */
  readonly tickEvery?: number;
  /** Runs on a win, before `ended`. It may score and set off waves, but the win, the goals and the moves left stand. */
  readonly onWin?: Hook<[context: Context<State>]>;
}

/** How the tiles of one kind behave. Unless it says otherwise, a hit takes one of a tile's `hits` or removes it. */
export interface Kind<State = Json> {
  /** Only a `piece` moves. A `cover` lies over it, and a `floor`, a `fixture` and the `ground` under it. */
  readonly layer: Layer;
  /** It takes the color of its cell, or of the figure that makes it. */
  readonly colored?: boolean;
  /** For a piece: it joins no match, although it has a color. */
  readonly inert?: boolean;
  /** It has no color, and joins a match of any. */
  readonly wild?: boolean;
  /** It does not move, and nothing falls through it. */
  readonly fixed?: boolean;
  /** Its tiles have `hits`, from 1 up to this. */
  readonly maxHits?: number;
  /** The `hits` of a tile that is given none: 1 unless given. */
  readonly hits?: number;
  /** The `size` of a tile that is given none. */
  readonly size?: Tile["size"];
  /** Hits do nothing to it. Fixtures and the ground are never hit. */
  readonly indestructible?: boolean;
  /** For a piece or a cover: a match beside it hits it. */
  readonly brittle?: boolean;
  /** For a brittle tile, whether a match of this color beside it hits it. All do unless given. */
  readonly breaksFor?: (tile: Tile, color: number) => boolean;
  /** The `data` of a tile that is given none. */
  readonly data?: Json;
  /** A goal counts its tiles as they are placed, and not as they are removed. */
  readonly countsWhenPlaced?: boolean;
  /** With `countsWhenPlaced`: a goal with no count is to place it on every cell. */
  readonly spreads?: boolean;
  /** A goal counts the hits that it takes, even if it is indestructible. */
  readonly countsWhenHit?: boolean;
  /**
   * Another kind without which a goal for this one cannot be met, as an `ingredient` needs an `exit`. A level that has
   * such a goal and no way to get that kind is refused.
   */
  readonly needs?: KindName;
  /**
   * When two special pieces are combined, the one of higher rank fires, and gets the other as its `partner`. Unless
   * given, it is that of the `family`: 0 for `line`, 1 for `area`, 2 for `fish`, 3 for `color`, and otherwise 0.
   */
  readonly rank?: number;
  /**
   * A name that it shares with the kinds that combine as it does. With one of the built-in ones, `line`, `area`, `fish`
   * and `color`, a pair fires as that family's does, unless `fire` answers with `absorbs` or `carriesTo`.
   */
  readonly family?: string;
  /** Says what is wrong with a tile's `data`, so that a level or a save with it is refused. */
  readonly checkData?: (data: Json | undefined, setting: DataContext) => string | undefined;
  /** Says why a tile of a level's maps cannot start where it is, so that the level is refused. It must change nothing. */
  readonly checkPlace?: Hook<[context: Context<State>, placed: PlacedTile], string | undefined>;
  /** The tiles that one of its own can bring onto the board, so that a level's goals can be checked. */
  readonly supplies?: (data: Json | undefined) => readonly TileSpec[];
  /**
   * For a tile that loses the game after some moves, as a countdown does: how many are left. It ends nothing itself.
   * Bots use it to clear the tile in time, and `pace` to limit the moves that may be made before the board rests.
   */
  readonly deadline?: (data: Json | undefined) => number;
  /** Makes it a special piece, which fires when it is hit. */
  readonly fire?: Hook<[context: Context<State>, shot: Shot], Blast>;
  /** Replaces what a hit does to it. */
  readonly onHit?: Hook<[context: Context<State>, placed: PlacedTile, hit: Hit]>;
  /** For a floor: runs once for each match that lies on tiles of this kind. `placed` is the first of those tiles. */
  readonly onMatch?: Hook<[context: Context<State>, placed: PlacedTile, match: Match]>;
  /** For a floor: runs for each special piece that fires from one of its tiles. */
  readonly onBlast?: Hook<[context: Context<State>, placed: PlacedTile, blast: FiredPiece]>;
  /** Whether a piece is to be hit in the next wave, with no match needed. It must change nothing. */
  readonly isDue?: Hook<[context: Context<State>, placed: PlacedTile], boolean>;
  /** Makes a fixture's cell a place where refills enter. Returns the tile to enter, or nothing for a plain one. */
  readonly feed?: Hook<[context: Context<State>, placed: PlacedTile], FedTile | undefined>;
  /** Runs with the kind's tiles, if there are any, after each wave's matches and blasts, and when a move is over. */
  readonly afterClearing?: Hook<[context: Context<State>, tiles: readonly PlacedTile[]]>;
  /** Runs once a board move has come to rest, with the kind's tiles, if there are any. */
  readonly afterMove?: Hook<[context: Context<State>, tiles: readonly PlacedTile[]]>;
}

/**
 * The tile that a kind's `feed` returns. If it has a colored kind and no `color`, one is drawn, and the start option
 * `luck` affects that draw.
 */
export interface FedTile extends TileSpec {
  /** How often each color is drawn for this tile: one number for each color. The level's `weights` unless given. */
  readonly weights?: readonly number[];
}

/** The second argument of a kind's `checkData`. */
export interface DataContext {
  readonly level: FullLevel;
  /**
   * Checks a tile that the data describes, such as one that a spawner is to make. Returns what is wrong, if anything.
   */
  readonly checkTile: (tile: TileSpec) => string | undefined;
}

/** What hits a tile. */
export interface Hit {
  /** `match`, `blast`, `booster` or the name of a mechanic. */
  readonly cause: Cause;
  /** The color of the match that it is in or beside; `null` for any other hit. */
  readonly color: number | null;
}

/** A special piece that has fired from `at`, and the cells that it hit. */
export interface FiredPiece {
  readonly tile: Tile;
  readonly at: Cell;
  readonly cells: readonly Cell[];
}

/** A new piece that is about to enter the board. */
export interface Refill {
  /** The tile that will enter unless the hook changes it. Spawners, luck and earlier hooks have had their say. */
  readonly tile: Tile;
  /** The empty cell that it falls to. */
  readonly at: Cell;
  /** The cell at which it enters. */
  readonly entry: Cell;
  /** Whether a fixture there, such as a spawner, has chosen its kind or its color. */
  readonly isFromFixture: boolean;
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
  /** If given, the piece stays on the board after it fires, with these fields changed. */
  readonly stays?: TileChange;
  /** A special partner is removed without firing. Otherwise it fires in its turn. */
  readonly absorbs?: boolean;
  /** A special partner fires at this cell instead of its own. */
  readonly carriesTo?: Cell;
}

/** The fields of a tile to change. A new `kind` starts from that kind's defaults. */
export type TileChange = Partial<Omit<Tile, "id" | "fixed" | "wild" | "size">>;

/** What one match or blast did, for a scoring rule to price. */
export interface Clearing {
  /** A `drop` is all the bubbles that a wave has cut loose. */
  readonly shape: Match["shape"] | "blast" | "drop";
  /** A match's color; otherwise `null`. */
  readonly color: number | null;
  /** The tiles of a match, the pieces that a blast cleared, or those that drop. */
  readonly size: number;
  /** Plain, colored and special pieces that it removed, or all that drop. */
  readonly cleared: number;
  /** How many of its hits fell on other tiles, such as blockers, covers and floors. */
  readonly hits: number;
  readonly wave: number;
  /** How many matches this move has cleared, this one included. */
  readonly matches: number;
}

/** What one wave did, for a scoring rule to price as a whole. */
export interface WaveClearing {
  /** From 1. */
  readonly wave: number;
  /** None if the wave had only blasts. */
  readonly matches: readonly Match[];
  /** Plain, colored and special pieces that it removed. */
  readonly cleared: number;
  /** How many tiles of a kind other than `plain`, or `like` it, this wave removed. */
  readonly removed: (kind: KindName) => number;
  /** As `removed`, but for all of this move before this wave. */
  readonly removedBefore: (kind: KindName) => number;
}

/** A scoring rule. Its functions return whole numbers. */
export interface Scoring {
  /** The points for a match or a blast. */
  readonly points: (clearing: Clearing) => number;
  /** Further points for a wave, once its matches and blasts have cleared. */
  readonly wave?: (wave: WaveClearing) => number;
  /** Pays the result of `points` for each tile, in an event of its own. A tile in two matches is paid for once. */
  readonly perTile?: boolean;
  /**
   * The bonuses, one `scored` event each, for a pass of the sweep line across the board that has removed something. In
   * a game with no sweep line, each move counts as a pass.
   */
  readonly pass?: (pass: {
    readonly squares: number;
    readonly piecesLeft: number;
    readonly colorsLeft: number;
  }) => readonly number[];
  /** A bonus for a game that is won. It does not count toward the target. */
  readonly win?: (win: { readonly piecesLeft: number; readonly movesLeft: number }) => number;
}

/** Something that a player holds a number of, and uses without spending a move. A use that changes nothing is `blocked`. */
export interface Booster<State = Json> {
  /** The cells that its move must name: none, `at`, or `at` and `to`. */
  readonly cells: 0 | 1 | 2;
  /**
   * While the player holds one, a game that would end for one of these reasons pauses instead, so that it can be used.
   * `true` stands for `["out-of-moves"]`, and needs a level with a move limit.
   */
  readonly rescues?: boolean | readonly EndReason[];
  /** Says why it cannot be used at those cells. It must change nothing. */
  readonly check?: Hook<[context: Context<State>, ...cells: Cell[]], Rejection | undefined>;
  /** Does its work, given `at` and `to` as further arguments. What it changes then falls and cascades. */
  readonly use: Hook<[context: Context<State>, ...cells: Cell[]]>;
}

/** A move of type `custom`. It spends no move, and its `data` is whatever the player sent. */
export interface CustomMove<State = Json> {
  /** Says why it cannot be made. It must change nothing. */
  readonly check?: Hook<[context: Context<State>, data: Json | undefined], Rejection | undefined>;
  /** Does its work. What it changes then falls and cascades. */
  readonly make: Hook<[context: Context<State>, data: Json | undefined]>;
}
