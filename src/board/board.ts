import { badArgument } from "../core/errors.js";
import type { Board, Cell, Layer, PlacedTile, Terrain, Tile } from "../core/types.js";
import { Key } from "./keys.js";

export const MAX_SIDE = 128;
export const MAX_COLORS = 26;
/** Ids are 32-bit integers, and this leaves room for any one move. */
export const MAX_ID = 0x40000000;
export const LAYERS: readonly Layer[] = ["ground", "fixture", "floor", "piece", "cover"];

/**
 * A board as it is stored. `cells` runs in reading order and packs each key with the id of its piece, or with 0. That
 * fully describes a plain piece, so a plain board is copied as one list of numbers. Every other tile is in `tiles`,
 * under its `slotOf`.
 */
export interface BoardData extends Board {
  readonly nextId: number;
  readonly cells: readonly number[];
  readonly tiles: Readonly<Record<number, Tile | undefined>>;
  /** Left out where the board is plain. */
  readonly terrain?: Required<Terrain>;
}

export const pack = (key: number, id: number): number => id * 32 + key - Key.Hole;
export const keyIn = (packed: number): number => (packed & 31) + Key.Hole;
/** It multiplies by 1/32, because a shift would cut off a packed cell of more than 32 bits. */
export const idIn = (packed: number): number => (packed * 0.03125) | 0;

/** Each cell has four slots, as in format 1. Those of the ground come after all of them. */
const GROUND = 1 << 17;
export const slotOf = (index: number, layer: Layer): number =>
  index * 4 + (layer === "ground" ? GROUND : LAYERS.indexOf(layer) - 1);
export const indexIn = (slot: number): number => (slot & (GROUND - 1)) >> 2;
export const layerIn = (slot: number): Layer => LAYERS[slot < GROUND ? (slot & 3) + 1 : 0]!;

export const keyOf = (tile: Omit<Tile, "id">): number => (tile.color === null || tile.inert ? Key.Blank : tile.color);
export const plainTile = (id: number, key: number): Tile => ({ id, kind: "plain", color: key < 0 ? null : key });

/** Whether a piece is no more than its key and id. */
export function isPlain({ kind, hits, fixed, inert, wild, data }: Tile): boolean {
  return kind === "plain" && hits === undefined && !fixed && !inert && !wild && data === undefined;
}

/** A quick test of an argument that should be a board. `restoreBoard` and a game's `restore` make the thorough one. */
export function dataOf(board: Board): BoardData {
  const { width = 0, height = 0, cells, tiles } = (board as Partial<BoardData> | null) ?? {};
  if (!tiles || cells?.length !== width * height) badArgument("board", "a board", board);
  return board as BoardData;
}

export function checkLayer(layer: Layer): Layer {
  if (layer !== "piece" && !LAYERS.includes(layer)) badArgument("layer", `one of ${LAYERS.join(", ")}`, layer);
  return layer;
}

/** Returns a clean copy of an argument that should be a cell, on the board or off it. */
export function checkCell(name: string, cell: Cell): Cell {
  if (typeof cell !== "object" || (cell as unknown) === null) badArgument(name, "a cell: { col, row }", cell);
  const { col, row } = cell;
  if (!Number.isInteger(col)) badArgument(`${name}.col`, "an integer", col);
  if (!Number.isInteger(row)) badArgument(`${name}.row`, "an integer", row);
  // Adding 0 turns -0 into 0.
  return { col: col + 0, row: row + 0 };
}

export function contains({ width, height }: Board, { col, row }: Cell): boolean {
  return col >= 0 && col < width && row >= 0 && row < height;
}

export const formatCell = ({ col, row }: Cell): string => `column ${col}, row ${row}`;

function indexOf(board: Board, cell: Cell): number {
  return contains(board, checkCell("cell", cell)) ? cell.row * board.width + cell.col : -1;
}

function tileIn({ cells, tiles }: BoardData, index: number, layer: Layer): Tile | undefined {
  const packed = layer === "piece" ? (cells[index] ?? 0) : 0;
  return tiles[slotOf(index, layer)] ?? (idIn(packed) > 0 ? plainTile(idIn(packed), keyIn(packed)) : undefined);
}

/** The tile on one layer of a cell; `undefined` for an empty cell, a hole or a cell off the board. */
export function tileAt(board: Board, cell: Cell, layer: Layer = "piece"): Tile | undefined {
  return tileIn(dataOf(board), indexOf(board, cell), checkLayer(layer));
}

/** Every tile of every layer: cells in reading order, and in each from bottom to top. A big tile is at its top left. */
export function listTiles(board: Board): PlacedTile[] {
  const data = dataOf(board);
  const placed: PlacedTile[] = [];
  const big = new Set<number>();
  for (let index = 0; index < data.cells.length; index++) {
    for (const layer of LAYERS) {
      const tile = tileIn(data, index, layer);
      if (!tile || big.has(tile.id)) continue;
      if (tile.size) big.add(tile.id);
      placed.push({ tile, at: { col: index % data.width, row: Math.floor(index / data.width) }, layer });
    }
  }
  return placed;
}

/** Whether a cell is a hole: inside the board's rectangle, but no part of it. */
export function isHole(board: Board, cell: Cell): boolean {
  return dataOf(board).cells[indexOf(board, cell)] === pack(Key.Hole, 0);
}
