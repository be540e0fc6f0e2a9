// Copies between boards and grids.
import type { Board, Tile } from "../core/types.js";
import { dataOf, idIn, indexIn, keyIn, layerIn, pack, slotOf, type BoardData } from "./board.js";
import { Grid } from "./grid.js";
import { geometryOf } from "./terrain.js";

/** Overwrites a grid that has only plain pieces with a board of its size. */
export function loadBoard(grid: Grid, board: Board): Grid {
  const { cells, tiles, nextId } = dataOf(board);
  const { width, height, keys, ids } = grid;
  for (let row = 0, index = 0; row < height; row++) {
    for (let cell = grid.index(0, row), end = cell + width; cell < end; cell++) {
      const packed = cells[index++]!;
      keys[cell] = keyIn(packed);
      ids[cell] = idIn(packed);
    }
  }
  grid.hasWilds = false;
  for (const name in tiles) {
    const slot = Number(name);
    const index = indexIn(slot);
    grid.useLayer(layerIn(slot))[grid.index(index % width, Math.floor(index / width))] = tiles[slot];
    if (tiles[slot]?.wild) grid.hasWilds = true;
  }
  grid.nextId = nextId;
  grid.touchAll();
  return grid;
}

/** The tiles of a board without its terrain. What a lean game carries calls this, and so needs no code for terrain. */
export function toPlainGrid(board: Board): Grid {
  const { width, height } = dataOf(board);
  return loadBoard(new Grid(width, height), board);
}

/** All of it is `touched`, so a rule looks everywhere. */
export function toGrid(board: Board): Grid {
  const grid = toPlainGrid(board);
  const { terrain } = dataOf(board);
  if (terrain) grid.geometry = geometryOf(grid, terrain);
  return grid;
}

function packCells(grid: Grid): number[] {
  const { width, height, keys, ids, touched, packed } = grid;
  const { cells } = packed;
  const left = Math.min(packed.left, touched.left);
  const right = Math.max(packed.right, touched.right);
  for (let row = 0; row < height; row++) {
    for (
      let index = row * width + left, cell = grid.index(left, row), last = cell + right - left;
      cell <= last;
      cell++
    ) {
      cells[index++] = pack(keys[cell]!, ids[cell]!);
    }
  }
  packed.left = width;
  packed.right = -1;
  return cells.slice();
}

/** Every plain board has these, which spares a game making and freezing a record for each move. */
export const NO_TILES = /* @__PURE__ */ Object.freeze({});

function packTiles(grid: Grid): BoardData["tiles"] {
  const { width, height } = grid;
  const tiles: Record<number, Tile> = {};
  for (const layer of grid.usedLayers) {
    const stored = grid.tilesOn(layer);
    // From the last, so that the record is given its full size at once.
    for (let cell = grid.index(0, height), first = grid.index(0, 0); cell >= first; cell--) {
      if (stored[cell] !== undefined) tiles[slotOf(grid.row(cell) * width + grid.col(cell), layer)] = stored[cell]!;
    }
  }
  return tiles;
}

export function toBoard(grid: Grid): Board {
  const { width, height, nextId } = grid;
  const cells = packCells(grid);
  const tiles = grid.isLayered ? packTiles(grid) : NO_TILES;
  const { terrain } = grid.geometry;
  const board: BoardData = terrain
    ? { width, height, nextId, cells, tiles, terrain }
    : { width, height, nextId, cells, tiles };
  return board;
}

/** Overwrites a grid with another of its size. */
export function copyGrid(grid: Grid, source: Grid): void {
  grid.keys.set(source.keys);
  grid.ids.set(source.ids);
  for (const layer of source.usedLayers) grid.useLayer(layer);
  for (const layer of grid.usedLayers) {
    const to = grid.tilesOn(layer);
    const from = source.tilesOn(layer);
    for (let cell = grid.index(0, 0), end = grid.index(0, grid.height); cell < end; cell++) {
      // Few differ, and a write costs more than a test.
      if (to[cell] !== from[cell]) to[cell] = from[cell];
    }
  }
  grid.geometry = source.geometry;
  grid.isLayered = source.isLayered;
  grid.hasWilds = source.hasWilds;
  grid.nextId = source.nextId;
  grid.noteWrite();
  grid.packed.left = 0;
  grid.packed.right = grid.width - 1;
  grid.touched.left = source.touched.left;
  grid.touched.right = source.touched.right;
  grid.touched.top = source.touched.top;
  grid.touched.bottom = source.touched.bottom;
}
