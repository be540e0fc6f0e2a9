import { listTiles, type Game, type TileSpec } from "tilefall";

/** The `data` by which a spawner or a generator names what it brings. */
interface Maker {
  readonly kinds?: readonly (string | TileSpec)[];
  readonly makes?: string | TileSpec;
}

const specOf = (tile: string | TileSpec): TileSpec => (typeof tile === "string" ? { kind: tile } : tile);

/** The tiles that a game can show: those of a deal, those that another deal may have, and all that they bring. */
export function tilesOf(game: Game): TileSpec[] {
  const { layers, kinds = {}, pieceSpecial, specials } = game.level;
  const dealt = listTiles(game.start(0).board).map(({ tile }) => ({ ...tile, color: tile.color ?? undefined }));
  const mapped = layers.flatMap(({ rows, legend }) =>
    Object.entries(legend).flatMap(([sign, tile]) => (tile && String(rows).includes(sign) ? tile : [])),
  );
  const made = [pieceSpecial ?? [], ...specials.map(({ kind }) => kind)].flat().map(specOf);

  const brought = [...dealt, ...mapped].flatMap(({ kind, data }) => {
    const { kinds: spawned = [], makes = [] } = (data ?? kinds[kind]?.data ?? {}) as Maker;
    return [spawned, makes].flat().map(specOf);
  });
  return [...dealt, ...mapped, ...made, ...brought];
}
