// Reads, adds, changes and removes the tiles of a grid. Each change emits its event.
import { isPlain, keyOf, plainTile } from "./board.js";
import type { Cause } from "./events.js";
import type { Grid } from "./grid.js";
import { EMPTY } from "./keys.js";
import type { Layer, Tile } from "./types.js";

export function tileOn(grid: Grid, cell: number, layer: Layer = "piece"): Tile | undefined {
  const stored = grid.rich && grid.isOpen(cell) ? grid.layers[layer][cell] : undefined;
  return (
    stored ?? (layer === "piece" && grid.hasPiece(cell) ? plainTile(grid.ids[cell]!, grid.keys[cell]!) : undefined)
  );
}

/** The cells that share an edge with this one, in reading order and without holes. */
export function neighborsOf(grid: Grid, cell: number): number[] {
  return [cell - grid.stride, cell - 1, cell + 1, cell + grid.stride].filter((other) => grid.isOpen(other));
}

/** The cells of the plain, uncovered pieces: what a shuffle moves. */
export function looseCells(grid: Grid): number[] {
  return grid.cells().filter((cell) => grid.canMove(cell) && tileOn(grid, cell)!.kind === "plain");
}

/** Stores a tile, or none, with no event. */
export function setTile(grid: Grid, cell: number, layer: Layer, tile: Tile | undefined): void {
  const stored = tile && (layer !== "piece" || !isPlain(tile)) ? tile : undefined;
  if (stored) grid.rich = true;
  if (grid.rich) grid.layers[layer][cell] = stored;
  if (layer === "piece") {
    grid.keys[cell] = tile ? keyOf(tile) : EMPTY;
    grid.ids[cell] = tile ? tile.id : 0;
  }
  grid.touch(cell);
}

function announce(grid: Grid, cell: number, layer: Layer, tile: Tile, cause: Cause, fromRow: number | undefined): void {
  const { log } = grid;
  if (log) {
    const { step, wave } = log;
    const at = grid.at(cell);
    log.push(
      fromRow === undefined
        ? { type: "spawned", step, wave, tile, at, layer, cause }
        : { type: "spawned", step, wave, tile, at, layer, cause, from: { col: at.col, row: fromRow } },
    );
  }
  grid.watcher?.(undefined, tile);
}

/** Adds a plain piece to an empty cell. `fromRow` is where in its column it enters. */
export function spawnPlain(grid: Grid, cell: number, color: number, cause: Cause, fromRow: number): void {
  const id = grid.nextId++;
  grid.keys[cell] = color;
  grid.ids[cell] = id;
  grid.touch(cell);
  if (grid.log || grid.watchesPlain) announce(grid, cell, "piece", plainTile(id, color), cause, fromRow);
}

/** Adds a tile, in place of what is there. */
export function spawnTile(
  grid: Grid,
  cell: number,
  layer: Layer,
  fields: Omit<Tile, "id">,
  cause: Cause,
  fromRow?: number,
): void {
  removeTile(grid, cell, layer, cause);
  const tile = { id: grid.nextId++, ...fields };
  setTile(grid, cell, layer, tile);
  announce(grid, cell, layer, tile, cause, fromRow);
}

/** Replaces a tile by one with the same id. */
export function updateTile(grid: Grid, cell: number, layer: Layer, tile: Tile, cause: Cause): void {
  const before = tileOn(grid, cell, layer)!;
  setTile(grid, cell, layer, tile);
  grid.log?.emit("changed", { tile, before, at: grid.at(cell), layer, cause });
  grid.watcher?.(before, tile);
}

/** Removes a tile, if there is one. */
export function removeTile(grid: Grid, cell: number, layer: Layer, cause: Cause): void {
  const { log } = grid;
  const tile = log || grid.rich || grid.watchesPlain ? tileOn(grid, cell, layer) : undefined;
  setTile(grid, cell, layer, undefined);
  if (!tile) return;
  log?.push({ type: "removed", step: log.step, wave: log.wave, tile, at: grid.at(cell), layer, cause });
  grid.watcher?.(tile, undefined);
}
