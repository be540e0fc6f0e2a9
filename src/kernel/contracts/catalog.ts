import type { CustomGoal } from "../../api/inventions.js";
import type { FullLevel } from "../../api/level.js";
import type { Booster, CustomMove, Kind, Scoring } from "../../api/mechanic.js";
import type { Tile } from "../../core/types.js";
import type { Part, UsersPart } from "./part.js";

/** Something that a part brings, with the part that answers for it. */
export interface Owned<Item> {
  readonly item: Item;
  readonly owner: Part;
  /** For a level's own kind, the kind that it behaves as. */
  readonly like?: string;
  /** Where `item` is a copy that lists absent fields too, the kind as it was written. */
  readonly written?: Item;
}

/** What the parts of a game bring, by name: the built-in ones in their order, and then the user's. */
export interface Catalog {
  /** The level that its tiles are made for. */
  readonly level: FullLevel;
  /** The parts that stand for the user's mechanics. A built-in part may have the name of one. */
  readonly usersParts: readonly UsersPart[];
  readonly kinds: ReadonlyMap<string, Owned<Kind>>;
  readonly boosters: ReadonlyMap<string, Owned<Booster>>;
  readonly moves: ReadonlyMap<string, Owned<CustomMove>>;
  readonly goals: ReadonlyMap<string, Owned<CustomGoal>>;
  readonly scoring: ReadonlyMap<string, Owned<Scoring>>;
  /** What to add to the message about an unknown name, given the export that would bring it. */
  readonly adviceFor: (part: string) => string;
}

export const PLAIN: Kind = { layer: "piece", colored: true };

/** Whether there is a tile, and it is of a kind or of a level's own that is like it. */
export function isLike({ kinds }: Catalog, tile: Pick<Tile, "kind"> | undefined, kind: string): boolean {
  return tile !== undefined && (tile.kind === kind || kinds.get(tile.kind)?.like === kind);
}

/** A kind that no part knows behaves as a plain piece. */
export function kindOf({ kinds }: Catalog, tile: Pick<Tile, "kind">): Kind {
  return kinds.get(tile.kind)?.item ?? PLAIN;
}

/** As `kindOf`, for a user's code, which may spread the kind or ask which fields it has. */
export function writtenKindOf(catalog: Catalog, tile: Pick<Tile, "kind">): Kind {
  return catalog.kinds.get(tile.kind)?.written ?? kindOf(catalog, tile);
}
