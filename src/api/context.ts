import type { Cell, CountdownTile, EndReason, Json, KindName, Layer, PlacedTile, Tile } from "../core/types.js";
import type { AsJson } from "./hook.js";
import type { FullLevel, TileSpec } from "./level.js";
import type { Kind, TileChange } from "./mechanic.js";
import type { GoalState } from "./state.js";

/** What a hook sees of the game and does to it. Each action emits its events. It is valid only during the hook. */
export interface Context<State = Json> {
  readonly level: FullLevel;
  readonly goals: readonly GoalState[];
  /** In `afterMove`, the move is already counted. */
  readonly movesPlayed: number;
  /** `null` where the level has no move limit. */
  readonly movesLeft: number | null;
  /** The game's score so far. */
  readonly totalScore: number;
  /** The present wave of this move or, at rest, its last. It is 0 until something has cleared. */
  readonly wave: number;
  /** The mechanic's own JSON, kept in the game's state. Assign to it to change it: what you read is a copy. */
  state: AsJson<State>;

  /** Every cell that is not a hole, in reading order. */
  cells(): Cell[];
  /** For each of the level's colors, the cells whose piece has it, in reading order. */
  cellsByColor(): Cell[][];
  /** The cells that share an edge with this one, without holes. */
  neighbors(at: Cell): Cell[];
  /** Whether no wall keeps a piece from going between two cells that touch, or that lie in one row or column. */
  canPass(from: Cell, to: Cell): boolean;
  /** The cells that a tile covers, in reading order: more than one if it has a `size`. */
  cellsOf(placed: Pick<PlacedTile, "tile" | "at">): Cell[];
  /** The cell that a piece would fall from into this one, unless that is a hole or off the board. */
  above(at: Cell): Cell | undefined;
  /** The cells that a blast of this radius reaches, without holes: 3×3 for a radius of 1. */
  area(at: Cell, radius: number): Cell[];
  /** The cells of the row or column through this one, and of those within `radius` of it, without holes. */
  line(at: Cell, axis: "row" | "column", radius?: number): Cell[];
  /** The piece, or another layer's tile; `undefined` for an empty cell, a hole or a cell off the board. */
  tileAt(at: Cell, layer?: Layer): Tile | undefined;
  /** How a tile behaves, whichever mechanic brought it. */
  kindOf(tile: Tile): Kind;
  /** Whether there is a tile, and it is of this kind or of a level's own kind that is `like` it. */
  isLike(tile: Tile | undefined, kind: "countdown"): tile is CountdownTile;
  isLike(tile: Tile | undefined, kind: KindName): boolean;
  /** Whether the cell holds a piece that is not fixed, covered, or collected by the sweep line. */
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
  place(at: Cell, tile: TileSpec): void;
  /** Changes a tile, which keeps its id. */
  change(at: Cell, change: TileChange, layer?: Layer): void;
  /** Takes a tile off the board, without a hit. It counts toward goals. */
  remove(at: Cell, layer?: Layer): void;
  /** Hits cells as a blast does. During a wave they are hit in that wave; at any other time, in the next one. */
  hit(cells: readonly Cell[]): void;
  /** Shuffles the plain, uncovered pieces so that no match stands and a move exists. If it cannot, nothing changes. */
  shuffle(): void;
  /** Adds a whole number of points, which may be negative. `at` is the cell at which a front-end shows them. */
  score(points: number, at?: Cell): void;
  /** Adds to the moves left, in a game with a move limit. */
  addMoves(count: number): void;
  /**
   * Adds `amount`, which is 1 unless given, to the progress of `goals[goal]`. A negative amount takes progress back.
   * The `goal` event gets the id of `tile`.
   */
  count(goal: number, amount?: number, tile?: Tile): void;
  /** Wins the game when this move is over. The reason is the mechanic's name unless given. */
  win(reason?: EndReason): void;
  /** Ends the game when this move is over, as it then stands: won if the target and the goals are reached. */
  end(reason?: EndReason): void;
  /** Loses the game when this move is over, unless the move wins it. The reason is the mechanic's name unless given. */
  lose(reason?: EndReason): void;
  /** Emits a `custom` event, for a front-end to show. */
  emit(name: string, data: Json): void;
}
