import { createGame, listTiles, type PlacedTile, type TileSpec } from "tilefall";

type Specimen = Pick<PlacedTile, "tile" | "layer">;

const known = new Map<string, Specimen>();

function deal(kind: string): Specimen | undefined {
  const layers = [{ rows: ["x...", "....", "....", "...."], legend: { x: { kind } } }];
  try {
    const { board } = createGame({ preset: "saga", board: { width: 4, height: 4 }, layers }).start(0);
    return listTiles(board).find(({ tile }) => tile.kind === kind);
  } catch {
    return undefined;
  }
}

/** A kind's layer, and whether it has a color, hits or data, found by having the library deal one. */
export function specimenOf({ kind }: TileSpec): Specimen {
  const specimen = known.get(kind) ?? deal(kind) ?? { tile: { id: 0, kind, color: null }, layer: "piece" };
  known.set(kind, specimen);
  return specimen;
}
