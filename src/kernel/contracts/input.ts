import type { Pace } from "../../api/level.js";
import type { Move, Rejection } from "../../api/moves.js";
import type { Ring } from "../../board/ring.js";
import type { Live } from "../live/live.js";
import type { LiveBoard } from "../live/live-board.js";
import type { Work } from "./work.js";

/** What a caller passed as a move. */
export type Unread = Readonly<Record<string, unknown>>;

/** Offers a color for this many cells, if there is one. */
export type ColorFor = (count: number, wanted: number | undefined) => number | undefined;

/** What the kernel and the bots may know of an input. They ask for these, and never for its name. */
export interface Traits {
  /** The player picks the match to clear. So matches may stand, and nothing cascades. */
  readonly picksMatches?: boolean;
  /** The player adds the pieces. So the board starts empty unless a part deals some, and no shuffle or new row helps. */
  readonly fillsBoard?: boolean;
  /** Its pieces hang from the top. So any tile can be cut loose, and new rows come from there. */
  readonly hangs?: boolean;
  /** With `pace`, none of its moves can be made while the board moves. */
  readonly waitsForRest?: boolean;
  /** The times that it takes in place of the usual ones, unless a level gives others. */
  readonly pace?: Pace;
  /** A special piece fires when it is moved onto a partner. */
  readonly movesSpecials?: boolean;
  /** A special piece fires when it is swapped with any piece, even a plain one. */
  readonly firesOnAnySwap?: boolean;
  /** A move may close a loop, which a goal can count. */
  readonly closesLoops?: boolean;
  /** It has too many moves to list, and lists some good ones. */
  readonly listsSome?: boolean;
  /** Its moves may depend on more than the board, so no list of them lasts. */
  readonly readsState?: boolean;
  /** A mechanic brought it, so its hooks may be all the game's chance. */
  readonly isCustom?: boolean;
}

/**
 * One way for a player to make board moves. Every move that it could list has a number, its slot, so that the kernel can
 * list moves, look for one or pick one at random with no object made for those that are not legal.
 */
export interface Input<Own extends Move = Move, Game extends LiveBoard = Live> {
  readonly traits: Traits;
  /** A clean copy of a value, if it is a well-formed move of this input. */
  read(value: Unread): Own | undefined;
  /** Why a move is not legal. It may emit events, but leaves the game as it was. */
  refuse(live: Game, move: Own): Rejection | undefined;
  /** A legal move as it would be listed, where it can be written in several ways. */
  spellOut?(live: Game, move: Own): Own;
  /** For `pace`: the cells that a move takes in. Without it, every move of the input waits for rest. */
  cellsTaken?(live: Game, move: Own): readonly number[];
  /** The player's own part of a legal move: wave 0. */
  make(live: Game, move: Own): Work;
  /** The rest of a move in which pieces have fallen. */
  afterFall?(live: Game): Work;

  /** How many slots there are. */
  slots(rules: Game["rules"]): number;
  /** Writes slots to `shortlist` in order, every listed one among them, and returns how many. If not given, all. */
  sift?(live: Game, shortlist: Int32Array): number;
  /** Whether a slot's move is legal, and no earlier slot's does the same. */
  isListed(live: Game, slot: number): boolean;
  moveAt(live: Game, slot: number): Own;
  /**
   * Whether its listed slots are now those of the first cells of plain groups, as the sieves number them. Then a bot can
   * find one faster than by sifting.
   */
  listsGroups?(live: Game): boolean;

  /** Builds a legal move into some blank cells, for a deal or a shuffle, and returns those that it has colored. */
  plant?(live: Game, free: ReadonlySet<number>, colorFor: ColorFor): number[];
  /** For `plantMove`: the pieces that a slot's move turns, if it can be made at all. */
  ringAt?(live: Game, slot: number): Ring | undefined;
  /** How good the board looks after a move, beside its score. It breaks ties between hints. */
  merit?(live: Game): number;
  /** Where `merit` also counts what the last move cleared: the rest of it, for bots that weigh several moves. */
  boardMerit?(live: Game): number;
}
