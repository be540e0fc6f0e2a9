import { listTiles, type Board, type FullLevel, type TileSpec } from "tilefall";

/** The `data` by which a spawner or a generator names what it brings. */
interface Maker {
  readonly kinds?: readonly (string | TileSpec)[];
  readonly makes?: string | TileSpec;
}

const specOf = (tile: string | TileSpec): TileSpec => (typeof tile === "string" ? { kind: tile } : tile);

/** The tiles that a game can show: those of its board, those that another deal may have, and all that they bring. */
export function tilesOf(level: FullLevel, board: Board): TileSpec[] {
  const { layers, kinds = {}, pieceSpecial, specials } = level;
  const present = listTiles(board).map(({ tile }) => ({ ...tile, color: tile.color ?? undefined }));
  const mapped = layers.flatMap(({ rows, legend }) =>
    Object.entries(legend).flatMap(([sign, tile]) => (tile && String(rows).includes(sign) ? tile : [])),
  );
  const made = [pieceSpecial ?? [], ...specials.map(({ kind }) => kind)].flat().map(specOf);

  const brought = [...present, ...mapped].flatMap(({ kind, data }) => {
    const { kinds: spawned = [], makes = [] } = (data ?? kinds[kind]?.data ?? {}) as Maker;
    return [spawned, makes].flat().map(specOf);
  });
  return [...present, ...mapped, ...made, ...brought];
}
