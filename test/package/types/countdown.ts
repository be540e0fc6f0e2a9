import { isCountdown, tileAt, type Board, type Context, type Tile } from "tilefall";

export function label(board: Board): string {
  const tile = tileAt(board, { col: 0, row: 0 });
  return isCountdown(tile) ? tile.data.moves.toFixed() : (tile?.kind ?? "");
}

export function movesOf(context: Context, tile: Tile): number {
  if (context.isLike(tile, "countdown")) return tile.data.moves;
  // @ts-expect-error: the data of other kinds is any JSON.
  if (context.isLike(tile, "bomb")) return tile.data.moves;
  return tile.id;
}
