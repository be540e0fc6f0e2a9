import { badArgument, checkInteger } from "./errors.js";
import type { Board, Cell, Layer, PlacedTile, Tile } from "./types.js";

export const MAX_SIDE = 128;
export const MAX_COLORS = 26;
export const LAYERS: readonly Layer[] = ["fixture", "floor", "piece", "cover"];

// A cell's key is what matching sees there: a color from 0, or one of these.
export const EMPTY = -1;
/** A piece that joins no match. */
export const BLANK = -2;
export const HOLE = -3;
/** Outside the board. Only a grid has it. */
export const WALL = -4;

/**
 * A board as it is stored. `keys` and `ids` run in reading order and fully describe a plain piece, so a board of plain
 * pieces is copied as two lists of numbers. Every other tile is in `tiles`, under its `slotOf`.
 */
export interface BoardData extends Board {
  readonly nextId: number;
  readonly keys: readonly number[];
  /** 0 where there is no piece. */
  readonly ids: readonly number[];
  readonly tiles: Readonly<Record<number, Tile | undefined>>;
}

export const slotOf = (index: number, layer: Layer): number => index * LAYERS.length + LAYERS.indexOf(layer);
export const keyOf = (tile: Omit<Tile, "id">): number => (tile.color === null || tile.inert ? BLANK : tile.color);
export const plainTile = (id: number, key: number): Tile => ({ id, kind: "plain", color: key < 0 ? null : key });

/** Whether a piece is no more than its key and id. */
export function isPlain({ kind, hits, fixed, inert, data }: Tile): boolean {
  return kind === "plain" && hits === undefined && !fixed && !inert && data === undefined;
}

/** A quick test of an argument that should be a board. `restore` makes the thorough one. */
export function dataOf(board: Board): BoardData {
  const { width = 0, height = 0, keys, ids, tiles } = (board as Partial<BoardData> | null) ?? {};
  if (!tiles || keys?.length !== width * height || ids?.length !== keys.length) {
    badArgument("board", "a board from parseBoard, a reducer or a state", board);
  }
  return board as BoardData;
}

export function checkLayer(layer: Layer): Layer {
  return LAYERS.includes(layer) ? layer : badArgument("layer", `one of ${LAYERS.join(", ")}`, layer);
}

/** Returns a clean copy of an argument that should be a cell, on the board or off it. */
export function checkCell(name: string, cell: Cell): Cell {
  if (typeof cell !== "object" || (cell as unknown) === null) badArgument(name, "a cell: { col, row }", cell);
  return { col: checkInteger(`${name}.col`, cell.col), row: checkInteger(`${name}.row`, cell.row) };
}

export function contains({ width, height }: Board, { col, row }: Cell): boolean {
  return col >= 0 && col < width && row >= 0 && row < height;
}

export const formatCell = ({ col, row }: Cell): string => `column ${col}, row ${row}`;

function indexOf(board: Board, cell: Cell): number {
  return contains(board, checkCell("cell", cell)) ? cell.row * board.width + cell.col : -1;
}

function tileIn({ keys, ids, tiles }: BoardData, index: number, layer: Layer): Tile | undefined {
  return (
    tiles[slotOf(index, layer)] ?? (layer === "piece" && ids[index] ? plainTile(ids[index], keys[index]!) : undefined)
  );
}

/** The tile on one layer of a cell; `undefined` for an empty cell, a hole or a cell off the board. */
export function tileAt(board: Board, cell: Cell, layer: Layer = "piece"): Tile | undefined {
  return tileIn(dataOf(board), indexOf(board, cell), checkLayer(layer));
}

/** Every tile of every layer: cells in reading order, and in each cell from bottom to top. */
export function listTiles(board: Board): PlacedTile[] {
  const data = dataOf(board);
  const placed: PlacedTile[] = [];
  for (let index = 0; index < data.keys.length; index++) {
    for (const layer of LAYERS) {
      const tile = tileIn(data, index, layer);
      if (tile) placed.push({ tile, at: { col: index % data.width, row: Math.floor(index / data.width) }, layer });
    }
  }
  return placed;
}

/** Whether a cell is a hole: inside the board's rectangle, but no part of it. */
export function isHole(board: Board, cell: Cell): boolean {
  return dataOf(board).keys[indexOf(board, cell)] === HOLE;
}
