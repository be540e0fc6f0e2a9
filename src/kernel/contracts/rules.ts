import type { Game, StartOptions } from "../../api/game.js";
import type { FullLevel, Level } from "../../api/level.js";
import type { Move, Rejection } from "../../api/moves.js";
import type { VisibleState } from "../../api/state.js";
import type { Grid } from "../../board/grid.js";
import type { Cell, EndReason, Tile } from "../../core/types.js";
import type { Live } from "../live/live.js";
import type { HookPhase, TurnPhase } from "../live/turn-state.js";
import type { BoardRules, Firing, LayerHooks, WaveHooks } from "./board-rules.js";
import type { Catalog } from "./catalog.js";
import type { Input } from "./input.js";
import type { Keeper, Part, SideMove, Supplied } from "./part.js";
import type { Result, Rulings } from "./rulings.js";
import type { Chosen, TileRules } from "./tiles.js";
import type { Timer } from "./timer.js";

type Hook<Arguments extends unknown[] = []> = (live: Live, ...rest: Arguments) => void;
type Question<Arguments extends unknown[] = []> = (live: Live, ...rest: Arguments) => boolean;

/**
 * Where parts join the turn, in the order in which the turn reaches them. A hook may change the board and leave work
 * pending. It never plays that out: the turn does, wherever it says here that what changes falls and cascades.
 * A part needs the part `hookPhases` if it adds to `atStart`, `afterMove`, `atRest`, `afterTurn`, `interludes`,
 * `beforeWin` or `whenStuck`.
 */
export interface Hooks extends WaveHooks<Live> {
  /** Adds to a game's board before its colors are dealt, and returns all the cells to deal. */
  readonly beforeDeal: ((live: Live, toDeal: readonly number[]) => readonly number[])[];
  /** On a board with layers, once the keys of those cells have their colors. */
  readonly afterColors: Hook<[dealt: readonly number[]]>[];
  /** Once the board is dealt and the goals are counted. It must leave the board at rest. */
  readonly afterDeal: Hook<[options: StartOptions]>[];
  /** Before the first move. What each changes falls and cascades. */
  readonly atStart: Hook[];
  /** Before a board move, or a side move that may change the board. */
  readonly beforeTurn: Hook[];
  /** After the cells of a special piece's blast are hit and scored. */
  readonly afterBlast: Hook<[tile: Tile, at: Cell, cells: readonly Cell[]]>[];
  /** Each may choose a refill, given what those before it have chosen. A part that adds to it needs the part `refills`. */
  readonly onRefill: ((live: Live, chosen: Chosen | undefined, entry: number, gap: number) => Chosen | undefined)[];
  /** Once a board move has come to rest. What they change falls and cascades. */
  readonly afterMove: Hook[];
  /** Once any turn has come to rest, and again as long as they set off further waves. */
  readonly atRest: Hook[];
  /** Once all that a preview may foresee is over. */
  readonly afterTurn: Hook[];
  /** Each returns whether it has changed the board. That falls, cascades and comes to rest, and then all are asked again. */
  readonly interludes: Question[];
  /** Once the turn's last wave is over, to tell of it or score it as a whole. */
  readonly scoreTurn: Hook[];
  /** Whenever the endings are about to be tested. */
  readonly beforeEndings: Hook[];
  /** Whether more of the board is yet to come into play, so that a game with no piece left is not cleared. */
  readonly hasMoreBoard: Question[];
  /** May pause a game that would end so, and returns whether it has. */
  readonly pauses: Question<[reason: EndReason, status: Result]>[];
  /** On a win, before its bonus and `ended`. What each changes falls and cascades. */
  readonly beforeWin: Hook[];
  /** When the game goes on, before the test for being stuck. */
  readonly beforeNextMove: Hook[];
  /** After a part has given the player a piece to hold. */
  readonly afterEntry: Hook[];
  /** As `interludes`, for a game with no legal move, in place of a shuffle. The endings are then tested again. */
  readonly whenStuck: Question[];
  /** A quick test that a state can be this level's. */
  readonly fitsState: ((state: VisibleState) => boolean)[];
  /** Whether the game would open again once saved. */
  readonly fitsSave: Question[];
}

/** Makes further games from the presets and parts that made this one, so that no caller need import them all. */
interface Factory {
  /** Fills in a level, and checks each of its fields alone. */
  fill(level: unknown): FullLevel;
  /** Another game from the same parts and mechanics, and any further parts, which come before those. */
  make(level: Level, parts?: readonly Part[]): Game;
}

/** Stands between the player and the rules, for a part that says which moves are to be made. */
interface Guide {
  /** Refuses a move, or passes it on to `dispatchMove`. */
  readonly play: (live: Live, move: Move) => Rejection | undefined;
  /** What `legalMoves` and `hint` give, unless the player has the choice. */
  readonly moves: (live: Live) => Move[] | undefined;
}

/** A level, worked out once into the form that the kernel plays. */
export interface Rules extends BoardRules {
  readonly level: FullLevel;
  readonly rulings: Rulings;
  readonly factory: Factory;
  /** The built-in parts that it is played with. */
  readonly parts: readonly Part[];
  readonly catalog: Catalog;
  readonly tiles: TileRules;

  /** The cells of the layout whose pieces get their color in the deal. */
  readonly toDeal: readonly number[];
  /** `layout` and `toDeal` without the maps that have `pick`: what every seed's board starts from. */
  readonly beforePicks: { readonly layout: Grid; readonly toDeal: readonly number[] };
  /** The tiles that play can bring, other than plain refills. */
  readonly tilesToCome: readonly Supplied[];
  /** Whether new pieces keep coming, so that the board is never cleared. */
  readonly isEndless: boolean;

  readonly input: Input;
  /** By their `type`. */
  readonly sideMoves: Map<string, SideMove>;
  readonly guide?: Guide;
  /** A game that has any is played in real time. */
  readonly timers: Timer[];
  /** Plays the turn that `begin` begins: to its end, unless a part spreads its phases over time. */
  readonly playTurn: (live: Live, begin: () => void) => void;
  /** Plays a phase in which hooks may change the board, and returns the next. */
  readonly playHookPhase: (live: Live, phase: HookPhase) => TurnPhase | undefined;
  readonly hooks: Hooks;
  readonly layerHooks: LayerHooks<Live>;
  readonly reserves: Question<[cell: number]>[];
  readonly firing: Firing<Live>;
  readonly keepers: Keeper[];
  /** The names of the keepers' fields. */
  readonly keptFields: readonly string[];

  /** Working memory that no call is using. */
  readonly idle: Live[];
}
