// Copies between boards and grids.
import { dataOf, idIn, keyIn, LAYERS, pack, slotOf, type BoardData } from "./board.js";
import { Grid } from "./grid.js";
import type { Board, Tile } from "./types.js";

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
  for (const name in tiles) {
    const slot = Number(name);
    const index = slot >> 2;
    grid.layers[LAYERS[slot & 3]!][grid.index(index % width, Math.floor(index / width))] = tiles[slot];
    grid.rich = true;
  }
  grid.nextId = nextId;
  grid.touchAll();
  return grid;
}

export function toGrid(board: Board): Grid {
  const { width, height } = dataOf(board);
  return loadBoard(new Grid(width, height), board);
}

export function toBoard(grid: Grid): Board {
  const { width, height, keys, ids, nextId } = grid;
  const cells = new Array<number>(width * height);
  const tiles: Record<number, Tile> = {};
  for (let row = 0, index = 0; row < height; row++) {
    for (let cell = grid.index(0, row), end = cell + width; cell < end; cell++)
      cells[index++] = pack(keys[cell]!, ids[cell]!);
  }
  if (grid.rich) {
    for (const layer of LAYERS) {
      grid.layers[layer].forEach((tile, cell) => {
        if (tile) tiles[slotOf(grid.row(cell) * width + grid.col(cell), layer)] = tile;
      });
    }
  }
  const board: BoardData = { width, height, nextId, cells, tiles };
  return board;
}

/** Overwrites a grid with another of its size. */
export function copyGrid(grid: Grid, source: Grid): void {
  grid.keys.set(source.keys);
  grid.ids.set(source.ids);
  if (grid.rich || source.rich) {
    for (const layer of LAYERS) {
      const to = grid.layers[layer];
      const from = source.layers[layer];
      for (let cell = 0; cell < to.length; cell++) to[cell] = from[cell];
    }
  }
  grid.rich = source.rich;
  grid.nextId = source.nextId;
  grid.isWritten = true;
  grid.touched.left = source.touched.left;
  grid.touched.right = source.touched.right;
  grid.touched.top = source.touched.top;
  grid.touched.bottom = source.touched.bottom;
}
