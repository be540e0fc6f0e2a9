import type { Context } from "../../api/context.js";
import type { StartOptions } from "../../api/game.js";
import type { FullLevel, TileSpec } from "../../api/level.js";
import type { Kind, Mechanic } from "../../api/mechanic.js";
import type { Move, Rejection } from "../../api/moves.js";
import type { State } from "../../api/state.js";
import type { Grid } from "../../board/grid.js";
import type { Problem } from "../../core/problems.js";
import type { Fields } from "../../core/schema.js";
import type { Live } from "../live/live.js";
import type { Catalog, Owned } from "./catalog.js";
import type { Input, Traits, Unread } from "./input.js";
import type { Rules } from "./rules.js";

/** The rules of a level while its parts are being installed. */
export type Assembly = { -readonly [Field in keyof Rules]: Rules[Field] };

type Invoker = <Result>(live: Live, hook: (context: Context) => Result) => Result;

/** A piece of the built-in rules, such as a kind of tile or an input. Pass it to `defineGame`. Its fields are private. */
export interface Part {
  /** It is the cause of the events that the part's kinds and boosters bring about. */
  readonly name: string;
  /** Tells it from a mechanic. */
  readonly isPart: true;
  /** @internal The parts that come with it. */
  readonly needs?: readonly Part[];
  /**
   * @internal Parts install, and their hooks run, by rising order and then by name: 0 unless given. Hooks draw, so the
   * order is part of the rules.
   */
  readonly order?: number;

  /** @internal */
  readonly inputs?: Readonly<Record<string, Input>>;
  /** @internal */
  readonly kinds?: Mechanic["kinds"];
  /** @internal */
  readonly scoring?: Mechanic["scoring"];
  /** @internal */
  readonly boosters?: Mechanic["boosters"];
  /** @internal */
  readonly moves?: Mechanic["moves"];
  /** @internal */
  readonly goals?: Mechanic["goals"];
  /** @internal The tiles that its fields bring into play. */
  readonly brings?: (level: FullLevel) => readonly Supplied[];
  /** @internal The option of `start` that it takes. */
  readonly startOption?: keyof StartOptions;
  /** @internal Makes a part of each of the user's mechanics. Throws `bad-mechanic` if one is unsound. */
  readonly adopt?: (
    mechanics: readonly Mechanic[],
    parts: readonly Part[],
    adviceFor: Catalog["adviceFor"],
  ) => UsersPart[];
  /** @internal For a user's mechanic, runs a hook with a context that keeps it in bounds. */
  readonly invoke?: Invoker;
  /** @internal For each of the user's mechanics, the inputs that it brings. */
  readonly inputsOf?: (mechanics: readonly Mechanic[]) => Record<string, Input>[];

  /**
   * @internal The level fields that it owns. It may widen one of those that are `known`, such as `match`. A function, so
   * that defining a part has no effect that a bundler must keep.
   */
  readonly fields?: (known: Fields) => Fields;
  /** @internal Those of its fields that have several spellings, each written one way for the fingerprint. */
  readonly respell?: (level: FullLevel, catalog: Catalog, traits: Traits) => object;
  /** @internal The first row that is dealt and the one after the last, on a board that is given by its size, if it has a say. */
  readonly dealtRows?: (
    level: FullLevel,
    height: number,
    traits: Traits,
  ) => readonly [top: number, end: number] | undefined;
  /** @internal Adds to the kinds that a level can use, or changes them, before its board is laid out. */
  readonly adaptKinds?: (kinds: Map<string, Owned<Kind>>, catalog: Catalog, problems: Problem[]) => void;
  /** @internal Puts the level's layer maps on its board, and returns what the board is whatever the seed picks. */
  readonly addMaps?: (layout: Layout, catalog: Catalog, problems: Problem[]) => Layout;
  /** @internal Adds its hooks. It runs for every level, and adds nothing to one that does not use the part. */
  readonly install?: (rules: Assembly, problems: Problem[]) => void;
  /** @internal What is wrong with its fields beside the others, once every part is installed. */
  readonly check?: (rules: Rules) => Iterable<Problem>;
}

/** A level's board while it is being laid out. */
export interface Layout {
  readonly grid: Grid;
  /** The cells whose pieces get their color in the deal. */
  readonly toDeal: Set<number>;
}

/** The part that stands for one of the user's mechanics. */
export interface UsersPart extends Part {
  readonly mechanic: Mechanic;
  readonly invoke: Invoker;
}

/** A tile that play can bring. */
export interface Supplied extends Pick<TileSpec, "kind" | "color" | "data"> {
  /** It comes too late to meet a goal. */
  readonly isAfterWin?: boolean;
}

/** Fields of the state that belong to a part. The kernel loads, copies and saves them unread. */
export interface Keeper {
  readonly required?: Fields;
  readonly optional?: Fields;
  /** Sets them for a new game, before the deal. */
  readonly start?: (live: Live) => void;
  /** Sets those that follow from the rest of the game, before it is saved. */
  readonly update?: (live: Live) => void;
  /** What is wrong with them in a save that fits the schemas and has a sound board. */
  readonly check?: (state: State) => Iterable<Problem>;
}

/** A type of move that is no board move, such as a booster or a tick. */
export interface SideMove<Own extends Move = Move> {
  /** A clean copy of a value of this type, if it is well-formed. */
  read(value: Unread): Own | undefined;
  /** Plays it, or leaves the game as it was and says why not. */
  play(live: Live, move: Own): Rejection | undefined;
  /** Whether it may be played while the game is paused. */
  isAllowedInPause?(live: Live, move: Own): boolean;
  /** The next state, where the move changes so little that the board need not be loaded. */
  shortcut?(rules: Rules, state: State, move: Own): State | undefined;
}
