// The rules of tiles in a game that has only plain pieces. The part `layers` replaces them.
import { store } from "../board/tiles.js";
import { sameJson } from "../core/json.js";
import { unknownName } from "../core/suggest.js";
import { kindOf, type Catalog } from "./contracts/catalog.js";
import type { Spec, TileRules } from "./contracts/tiles.js";

/** What is wrong with a tile whose kind no part brings, unless it is a plain piece. */
export function kindlessProblem({ kinds, adviceFor }: Catalog, { kind }: Spec): string | undefined {
  return kind === "plain" ? undefined : unknownName("kind", kind, kinds.keys()) + adviceFor(kind);
}

export function fallingProblem(catalog: Catalog, spec: Spec): string | undefined {
  const { layer, fixed } = kindOf(catalog, spec);
  return layer !== "piece" || fixed ? `${spec.kind} is not a piece that falls` : undefined;
}

export const PLAIN_TILES: TileRules = {
  problem: kindlessProblem,
  putBack(_, grid, { tile, cell, layer }) {
    const { id, kind, color, inert, data } = tile;
    const isSound =
      layer === "piece" && grid.isOpen(cell) && sameJson({ ...tile, inert, data }, { id, kind, color, inert, data });
    if (isSound) store(grid, cell, layer, tile);
    return isSound;
  },
  goalFlaw: ({ catalog }, { kind }) => kindlessProblem(catalog, { kind: kind! }),
};
