// Reads, adds, changes and removes the tiles of a grid. Each change emits its event.
import type { Cause } from "../core/events.js";
import type { Cell, Layer, Tile } from "../core/types.js";
import { isPlain, keyOf, LAYERS, plainTile } from "./board.js";
import { footprintOf, topLeftOf } from "./footprint.js";
import type { Grid, Path } from "./grid.js";
import { Key } from "./keys.js";

export function tileOn(grid: Grid, cell: number, layer: Layer = "piece"): Tile | undefined {
  const stored = grid.isLayered && grid.isOpen(cell) ? grid.tilesOn(layer)[cell] : undefined;
  return (
    stored ?? (layer === "piece" && grid.hasPiece(cell) ? plainTile(grid.ids[cell]!, grid.keys[cell]!) : undefined)
  );
}

/** Whether every cell that a tile would cover from `cell` is part of the board, and has nothing on that layer. */
export function hasRoom(grid: Grid, cell: number, layer: Layer, tile: Tile): boolean {
  return footprintOf(grid, cell, tile).every((covered) => grid.isOpen(covered) && !tileOn(grid, covered, layer));
}

export function isWild(grid: Grid, cell: number): boolean {
  return grid.hasWilds && grid.keys[cell] === Key.Blank && grid.layers.piece[cell]?.wild === true;
}

/** The cells of the plain, uncovered pieces: what a shuffle moves. */
export function looseCells(grid: Grid): number[] {
  return grid.cells().filter((cell) => grid.canMove(cell) && tileOn(grid, cell)!.kind === "plain");
}

/** Stores a tile, or none, in one cell and with no event. */
export function store(grid: Grid, cell: number, layer: Layer, tile: Tile | undefined): void {
  if (tile && (layer !== "piece" || !isPlain(tile))) grid.useLayer(layer)[cell] = tile;
  else if (grid.isLayered) grid.tilesOn(layer)[cell] = undefined;
  if (layer === "piece") {
    grid.keys[cell] = tile ? keyOf(tile) : Key.Empty;
    grid.ids[cell] = tile ? tile.id : 0;
  }
  grid.touch(cell);
}

/** Stores a tile, or none, with no event. A big tile is stored from this cell right and down. */
export function setTile(grid: Grid, cell: number, layer: Layer, tile: Tile | undefined): void {
  if (tile?.wild) grid.hasWilds = true;
  if (tile?.size) for (const covered of footprintOf(grid, cell, tile)) store(grid, covered, layer, tile);
  else store(grid, cell, layer, tile);
}

function announce(grid: Grid, cell: number, layer: Layer, tile: Tile, cause: Cause, from?: Cell, path?: Path): void {
  const { log } = grid;
  if (log) {
    const { step, wave } = log;
    const at = grid.at(cell);
    if (!from) log.push({ type: "spawned", step, wave, tile, at, layer, cause });
    else if (!path) log.push({ type: "spawned", step, wave, tile, at, layer, cause, from });
    else log.push({ type: "spawned", step, wave, tile, at, layer, cause, from, path });
  }
}

/** Adds a plain piece to an empty cell. `from` is where it falls in from, and `path` its way if that is not straight. */
export function spawnPlain(grid: Grid, cell: number, color: number, cause: Cause, from?: Cell, path?: Path): void {
  const id = grid.nextId++;
  grid.keys[cell] = color;
  grid.ids[cell] = id;
  grid.touch(cell);
  if (grid.log) announce(grid, cell, "piece", plainTile(id, color), cause, from, path);
  if (grid.watchesPlain) grid.watcher?.(undefined, plainTile(id, color), cause);
}

/** Adds a tile, in place of what is there. */
export function spawnTile(
  grid: Grid,
  cell: number,
  layer: Layer,
  fields: Omit<Tile, "id">,
  cause: Cause,
  from?: Cell,
  path?: Path,
): void {
  for (const covered of footprintOf(grid, cell, fields)) removeTile(grid, covered, layer, cause);
  const tile = { id: grid.nextId++, ...fields };
  setTile(grid, cell, layer, tile);
  announce(grid, cell, layer, tile, cause, from, path);
  grid.watcher?.(undefined, tile, cause);
}

/** Replaces a tile by one with the same id and size. */
export function updateTile(grid: Grid, cell: number, layer: Layer, tile: Tile, cause: Cause): void {
  const before = tileOn(grid, cell, layer)!;
  if (before.size) cell = topLeftOf(grid, cell, layer);
  setTile(grid, cell, layer, tile);
  announceChange(grid, cell, layer, before, tile, cause);
}

/** Gives a piece that takes one cell another color. */
export function recolorPiece(grid: Grid, cell: number, color: number, cause: Cause): void {
  const before = tileOn(grid, cell)!;
  const tile = { ...before, color };
  store(grid, cell, "piece", tile);
  announceChange(grid, cell, "piece", before, tile, cause);
}

function announceChange(grid: Grid, cell: number, layer: Layer, before: Tile, tile: Tile, cause: Cause): void {
  grid.log?.emit("changed", { tile, before, at: grid.at(cell), layer, cause });
  grid.watcher?.(before, tile, cause);
}

function announceRemoval(grid: Grid, cell: number, layer: Layer, tile: Tile, cause: Cause): void {
  const { log } = grid;
  log?.push({ type: "removed", step: log.step, wave: log.wave, tile, at: grid.at(cell), layer, cause });
  if (grid.watchesPlain || tile.kind !== "plain") grid.watcher?.(tile, undefined, cause);
}

/** Removes a piece that takes one cell. A plain one becomes an object only if someone hears of it. */
export function removePiece(grid: Grid, cell: number, cause: Cause): void {
  const tile = grid.log || grid.watchesPlain || grid.isLayered ? tileOn(grid, cell) : undefined;
  store(grid, cell, "piece", undefined);
  if (tile) announceRemoval(grid, cell, "piece", tile, cause);
}

/** Removes a tile of any size, if there is one. */
export function removeTile(grid: Grid, cell: number, layer: Layer, cause: Cause): void {
  const tile = tileOn(grid, cell, layer);
  const topLeft = topLeftOf(grid, cell, layer);
  for (const covered of footprintOf(grid, topLeft, tile ?? {})) store(grid, covered, layer, undefined);
  if (tile) announceRemoval(grid, topLeft, layer, tile, cause);
}

export interface StoredTile {
  readonly tile: Tile;
  readonly cell: number;
  readonly layer: Layer;
}

/** Every tile of every layer, with its cell: a big one once, at its top left. */
export function tilesIn(grid: Grid): StoredTile[] {
  const found = [];
  for (const cell of grid.cells()) {
    for (const layer of LAYERS) {
      const tile = tileOn(grid, cell, layer);
      if (tile && topLeftOf(grid, cell, layer) === cell) found.push({ tile, cell, layer });
    }
  }
  return found;
}
