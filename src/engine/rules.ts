import type { Grid } from "../core/grid.js";
import type { Tile } from "../core/types.js";
import type { Flow } from "../reducers/flow.js";
import type { Shapes } from "../reducers/shapes.js";
import type { Input } from "./inputs/input.js";
import type { FullLevel } from "./level.js";
import type { Live } from "./live.js";
import type { Booster, CustomMove, Kind, Mechanic, Scoring } from "./mechanic.js";
import type { Palette } from "./palette.js";
import type { GoalState } from "./state.js";

/** A part of a mechanic, with the mechanic that answers for it. */
export interface Owned<Part> {
  readonly part: Part;
  readonly owner: Mechanic;
}

/** What the mechanics of a game bring, by name. */
export interface Catalog {
  /** Built-in ones first, then the user's. Hooks run in this order. */
  readonly mechanics: readonly Mechanic[];
  readonly kinds: ReadonlyMap<string, Owned<Kind>>;
  readonly boosters: ReadonlyMap<string, Owned<Booster>>;
  readonly moves: ReadonlyMap<string, Owned<CustomMove>>;
  readonly scoring: ReadonlyMap<string, Scoring>;
}

/** A level, worked out once into the form that the engine plays. */
export interface Rules {
  readonly level: FullLevel;
  readonly catalog: Catalog;
  readonly input: Input;
  readonly shapes: Shapes;
  readonly scoring: Scoring;
  readonly palette: Palette;
  readonly flow: Flow;
  /** From each portal's exit to its entrance. */
  readonly entrances: ReadonlyMap<number, number>;
  /** Marks the cells at which refills enter from above the board or a hole. */
  readonly inlets: readonly boolean[];
  /** Whether matches clear by themselves, and not by a tap or the sweep line. */
  readonly selfClears: boolean;
  /** The board as written, with no color yet in the cells to deal. */
  readonly layout: Grid;
  readonly toDeal: readonly number[];
  /** Every cell that is not a hole, in reading order. */
  readonly cells: Int32Array;
  /** The user's mechanics. Only they have hooks of their own, beside those of their kinds. */
  readonly hooked: readonly Mechanic[];
  /** Working memory that no call is using. */
  readonly idle: Live[];
}

const PLAIN: Kind = { layer: "piece", colored: true };

/** A kind that no mechanic knows behaves as a plain piece. */
export function kindOf({ kinds }: Catalog, tile: Pick<Tile, "kind">): Kind {
  return kinds.get(tile.kind)?.part ?? PLAIN;
}

/** Whether a goal is about this tile. */
export function isFor(goal: Pick<GoalState, "kind" | "color">, tile: Pick<Tile, "kind" | "color">): boolean {
  return (
    (goal.kind === undefined || goal.kind === tile.kind) && (goal.color === undefined || goal.color === tile.color)
  );
}
