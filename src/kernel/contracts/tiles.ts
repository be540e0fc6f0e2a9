// How tiles are asked for and made. A game knows only plain pieces until it has the part `layers`.
import type { TileSpec } from "../../api/level.js";
import { unknownName } from "../../core/suggest.js";
import type { Tile } from "../../core/types.js";
import { kindOf, type Catalog } from "./catalog.js";

/** A tile that is asked for, or one that exists. */
export type Spec = Omit<TileSpec, "color"> & { readonly color?: number | null };

export interface TileMaker {
  /** What is wrong with a tile that is asked for. */
  problem(catalog: Catalog, spec: Spec): string | undefined;
  /** A tile but for its id. `color` is asked only if the kind has one, and the spec leaves it open. */
  make(catalog: Catalog, spec: Spec, color: () => number | null): Omit<Tile, "id">;
}

/** What is wrong with a tile whose kind no part brings: anything but a plain piece is. */
export function kindlessProblem({ kinds, adviceFor }: Catalog, { kind, size }: Spec): string | undefined {
  if (kind !== "plain") return unknownName("kind", kind, kinds.keys()) + adviceFor(kind);
  return size && "plain: only a fixed piece with no color, or a ground tile, has a size";
}

export function fallingProblem(catalog: Catalog, spec: Spec): string | undefined {
  const { layer, fixed } = kindOf(catalog, spec);
  return layer !== "piece" || fixed ? `${spec.kind} is not a piece that falls` : undefined;
}

export const PLAIN_TILES: TileMaker = {
  problem: kindlessProblem,
  make: (_, { color, data }, pick) => ({ kind: "plain", color: color ?? pick(), ...(data !== undefined && { data }) }),
};
