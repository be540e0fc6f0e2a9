import type { Game, StartOptions } from "../../api/game.js";
import type { FullLevel, Level } from "../../api/level.js";
import type { Context } from "../../api/context.js";
import type { Mechanic, Scoring } from "../../api/mechanic.js";
import type { VisibleState } from "../../api/state.js";
import type { Grid } from "../../board/grid.js";
import type { Palette } from "../../board/palette.js";
import type { Cell, Tile } from "../../core/types.js";
import type { Flow } from "../../reducers/flow.js";
import type { GridMatch, Shapes } from "../../reducers/shapes.js";
import type { Live } from "../live/live.js";
import type { Catalog } from "./catalog.js";
import type { Input } from "./input.js";
import type { Keeper, Part, SideMove } from "./part.js";
import type { Rulings } from "./rulings.js";

type Hook<Arguments extends unknown[] = []> = (live: Live, ...rest: Arguments) => void;

/** Where parts join the turn, in the order in which the turn reaches them. */
export interface Hooks {
  /** Once the board is dealt and the goals are counted. What it changes falls and cascades. */
  readonly afterDeal: Hook<[options: StartOptions]>[];
  /** Before a board move, or a side move that may change the board. */
  readonly beforeTurn: Hook[];
  /** When a wave's matches are known, and none has cleared yet. */
  readonly beforeClearing: Hook<[matches: readonly GridMatch[]]>[];
  /** After a match's cells are hit and scored. */
  readonly afterMatch: Hook<[match: GridMatch]>[];
  /** After the cells of a special piece's blast are hit and scored. */
  readonly afterBlast: Hook<[tile: Tile, at: Cell, cells: readonly Cell[]]>[];
  /** After a wave's matches and blasts, before anything falls. `sources` are the matches' events. */
  readonly afterClearing: Hook<[matches: readonly GridMatch[], sources: readonly number[]]>[];
  /** Changes the flow for one fall. */
  readonly beforeFall: ((live: Live, flow: Flow) => Flow)[];
  /** Once a board move has come to rest, after the kinds' own hooks. What it changes falls and cascades. */
  readonly afterMove: Hook[];
  /** Once any turn has come to rest, and again as long as it sets off further waves. */
  readonly atRest: Hook[];
  /** Once the turn's last wave is over, before the endings. */
  readonly afterTurn: Hook[];
  /** Whenever the endings are about to be tested. */
  readonly beforeEndings: Hook[];
  /** On a win, before its bonus and `ended`. */
  readonly beforeWin: Hook[];
  /** When the game goes on, before the test for being stuck. */
  readonly beforeNextMove: Hook[];
  /** After a part has given the player a piece to hold. */
  readonly afterEntry: Hook[];
  /** A quick test that a state can be this level's. */
  readonly fitsState: ((state: VisibleState) => boolean)[];
}

/** The way back to the presets and parts that a game was made from, so that no caller need import them all. */
export interface Origin {
  /** Fills in a level, and checks each of its fields alone. */
  fill(level: unknown): FullLevel;
  /** Another game from the same parts and mechanics, and any further parts, which come before those. */
  make(level: Level, parts?: readonly Part[]): Game;
}

/** A level, worked out once into the form that the kernel plays. */
export interface Rules {
  readonly level: FullLevel;
  readonly rulings: Rulings;
  readonly origin: Origin;
  readonly catalog: Catalog;
  /** The user's mechanics. What they do cannot be foreseen. */
  readonly mechanics: readonly Mechanic[];

  /** The board as written, with no color yet in the cells to deal. */
  readonly layout: Grid;
  readonly toDeal: readonly number[];
  /** The same without the maps of which the seed picks some cells. */
  readonly sure: { readonly layout: Grid; readonly toDeal: readonly number[] };
  /** Adds to a game's board before its colors are dealt, and returns all the cells to deal. */
  readonly addToLayout?: (live: Live) => readonly number[];
  /** Every cell that is not a hole, in reading order. */
  readonly cells: Int32Array;
  readonly flow: Flow;
  /** Marks the cells at which refills enter from above the board or a hole. */
  readonly inlets: readonly boolean[];
  readonly palette: Palette;
  readonly shapes: Shapes;
  /** Whether matches clear by themselves, and do not wait for the player or for a part. */
  readonly cascades: boolean;
  /** The level's, for code that asks once for every move that it tries. Levels differ in shape, so they are slow to read. */
  readonly mustMatch: boolean;
  /** Whether new pieces keep coming, so that the board is never cleared. */
  readonly isEndless: boolean;
  readonly scoring: Scoring;

  readonly input: Input;
  /** By their `type`. */
  readonly sideMoves: Map<string, SideMove>;
  readonly hooks: Hooks;
  readonly keepers: Keeper[];
  /** Whether play could bring more data than a save holds, so that each state has to be measured. */
  readonly mayOutgrowSave: boolean;
  /** The names of the keepers' fields. */
  readonly keptFields: readonly string[];

  /** Runs a hook of a kind, booster or mechanic with its context. */
  readonly withContext: <Result>(live: Live, owner: Part, hook: (context: Context) => Result) => Result;
  /** Sets off a special piece that has been hit. */
  readonly ignite: (live: Live, cell: number) => void;
  /** Whether a special piece fires whatever it is swapped with. */
  readonly firesOnAnySwap?: boolean;
  /** Scores a turn as a whole. */
  readonly scoreTurn: Hook;
  /** Deals with a game that has no legal move, in place of `whenStuck`. */
  readonly unstick?: Hook;
  /** The cells of pieces that the player still holds, and that no rule of the board may see. */
  readonly heldCells?: (live: Live) => readonly number[];
  /** Cells in which pieces fall, but join no match and take no hit. */
  readonly hiddenCells?: readonly number[];
  /** Whether a piece on the board is promised to a part, so that no player, shuffle or tile may move it. */
  readonly isReserved?: (live: Live, cell: number) => boolean;
  /** Whether the stack stands in the way of the next piece that a player is to hold, although its entry is free. */
  readonly isChoked?: (live: Live) => boolean;
  /** Whether a duel makes garbage of this game's lines, and not of its points. */
  readonly sendsLines?: boolean;
  /** What a deal or a shuffle must not leave on the board, where that is more than the matches. */
  readonly shunned?: Shapes;
  /** In a real-time game, how many ticks can pass before waiting costs the player a choice. */
  readonly spareTicks?: (live: Live) => number;

  /** Working memory that no call is using. */
  readonly idle: Live[];
}
