import type { Cell, Json, KindName, MatchRule, Open } from "../core/types.js";

/** The games that come with the library. */
export type PresetName =
  "matchThree" | "collapse" | "shaped" | "quadDrop" | "dragMatch" | "sameGame" | "saga" | "blast" | "twist" | "sweep";

/** The built-in scoring rules. A mechanic may bring more. */
export type ScoringName = Open<"perTile" | "collapse" | "multiplied" | "squares" | "sameGame" | "waves" | "sweep">;

/** A tile to make. Its kind knows the rest: its layer, whether it has a color, whether it is fixed. */
export interface TileSpec {
  readonly kind: KindName;
  readonly hits?: number;
  readonly data?: Json;
}

/** Which figure makes which special piece. */
export interface SpecialRule {
  /** `line` is a row or a column, `cross` is both, and `group` is the whole figure, whatever its shape. */
  readonly figure: Open<"line" | "row" | "column" | "cross" | "square" | "group">;
  /** The least number of tiles: in the line for `line`, `row` and `column`, and otherwise in the whole figure. */
  readonly size?: number;
  /** Of a list, one is taken by chance. */
  readonly kind: KindName | readonly KindName[];
}

/** Tiles to clear, by kind, color or both. With no `count`, all of them that are on the board. */
export interface Goal {
  readonly kind?: KindName;
  readonly color?: number;
  readonly count?: number;
}

/** An ASCII map over the board. `.` is nothing. */
export interface LayerMap {
  readonly rows: string | readonly string[];
  readonly legend: Readonly<Record<string, TileSpec | undefined>>;
}

/** What falls out of the bottom of `from` enters the top of `to`. */
export interface Portal {
  readonly from: Cell;
  readonly to: Cell;
}

/** A level with every field filled in, as `game.level` has it. */
export interface FullLevel {
  /** The game that the level starts from. Every other field overrides it. */
  readonly preset: PresetName;
  /** A title for people. It changes no rule. */
  readonly name?: string;
  /** The version of the rules: 1. */
  readonly rules: number;
  /** From 1, for presets with a progression. */
  readonly stage: number;
  /** A size, or rows in the notation, where `?` is a tile to deal. */
  readonly board: { readonly width: number; readonly height: number } | readonly string[];
  /** From 1 to 26. */
  readonly colors: number;
  /** How often each color is drawn, relative to the others; `null` for evenly. */
  readonly weights: readonly number[] | null;
  /** How the player moves. */
  readonly input: "swap" | "tap" | "shift" | "rotate" | "drop";
  /** What counts as a match. */
  readonly match: MatchRule;
  /** Whether a wave clears all matches or only the longest. */
  readonly clears: "all" | "one";
  /** The first rule that fits a figure makes its special piece. */
  readonly specials: readonly SpecialRule[];
  /** Whether a swap, shift or rotation that matches nothing goes back. */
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
  /** Pairs of cells that falling tiles jump between. */
  readonly portals: readonly Portal[];
  /** Names of the user's mechanics in play. Left out, it is all that were passed to `createGame`. */
  readonly mechanics: readonly string[];
  /** The first pieces of a drop game, such as `"AB/BA"`. */
  readonly pieces: readonly string[];
  /** Makes a drop game real-time. Both figures are in sixtieths of a second. */
  readonly clock: { readonly fallTicks: number; readonly sweepTicks: number } | null;
}

/**
 * A level as people write it: a preset, and the fields that differ from it. Names are open strings here, so that a
 * level imported from a JSON file needs no cast; `createGame` checks them.
 */
export interface Level extends Partial<Omit<FullLevel, "preset" | "board" | "input" | "clears" | "whenStuck">> {
  readonly $schema?: string;
  readonly preset: Open<PresetName>;
  readonly board?: FullLevel["board"] | string;
  readonly input?: Open<FullLevel["input"]>;
  readonly clears?: Open<FullLevel["clears"]>;
  readonly whenStuck?: Open<FullLevel["whenStuck"]>;
}
