// How tiles are asked for, made and counted. A game knows only plain pieces until it has the part `layers`.
import type { Goal, TileSpec } from "../../api/level.js";
import type { State } from "../../api/state.js";
import type { Grid } from "../../board/grid.js";
import type { Palette } from "../../board/palette.js";
import type { StoredTile } from "../../board/tiles.js";
import type { Cause } from "../../core/events.js";
import type { Tile } from "../../core/types.js";
import type { Live } from "../live/live.js";
import type { Catalog } from "./catalog.js";
import type { Rules } from "./rules.js";

/** A tile that is asked for, or one that exists. */
export type Spec = Omit<TileSpec, "color"> & { readonly color?: number | null };

/** How many tiles that a goal is about the board can start with, and whether play can bring more. */
export type Supply = (goal: Goal) => { atStart: number; renews: boolean };

/** A tile that a goal is about has come (a gain of 1) or gone (−1). `after` is what is then in its place. */
export interface TileGain {
  readonly tile: Tile;
  readonly gain: number;
  readonly after: Tile | undefined;
  readonly cause: Cause;
}

/** A refill that a part has chosen. */
export interface Chosen {
  readonly tile: Omit<Tile, "id">;
  /** What its color was drawn from, if that was left to chance. */
  readonly odds?: Palette;
  /** Whether the fixture at which it enters has asked for it. */
  readonly isFromFixture: boolean;
}

export interface TileRules {
  /** What is wrong with a tile that is asked for. */
  problem(catalog: Catalog, spec: Spec): string | undefined;
  /** A tile but for its id. `color` is asked only if the kind has one, and the spec leaves it open. */
  make?(catalog: Catalog, spec: Spec, color: () => number | null): Omit<Tile, "id">;
  /** Puts a tile of a save on a grid, if it is as the rules make it and has room there. Returns whether it did. */
  putBack(catalog: Catalog, grid: Grid, stored: StoredTile): boolean;
  /** Saves a game that has just been dealt, where that takes more than any other save. */
  readonly saveFirst?: (live: Live) => State;
  /** Whether play can bring more for a goal, other than by refills of the colors that the level draws. */
  renews?(rules: Rules, goal: Goal, canDraw: boolean, atStart: number): boolean;
  /** What is wrong with a goal for tiles of a kind, as far as the kind has a say. */
  goalFlaw(rules: Rules, goal: Goal, supply: Supply): string | undefined;
  /** What a goal with no count starts at, where that is not the tiles that are `there`. */
  goalCount?(rules: Rules, goal: Goal, there: number): number;
  /** Whether a cell of the level's board is under a cover that breaks, so that a written match may wait there. */
  isCovered?(rules: Rules, cell: number): boolean;
  /** How that changes what is left of a goal, where a kind has it count otherwise than a plain piece does. */
  goalChange?(live: Live, index: number, change: TileGain): number | undefined;
}
