import type { Cause, EventLog } from "../core/events.js";
import type { Cell, Layer, Tile } from "../core/types.js";
import { contains } from "./board.js";
import { topLeftOf } from "./footprint.js";
import { squareGeometry, type Geometry } from "./geometry.js";
import { Key } from "./keys.js";

export type Path = readonly (readonly Cell[])[];

/** A rectangle of cells, with its edges included. It is empty when `left` is past `right`. */
export interface Region {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export function isInRegion(grid: Grid, { left, right, top, bottom }: Region, cell: number): boolean {
  const col = grid.col(cell);
  const row = grid.row(cell);
  return col >= left && col <= right && row >= top && row <= bottom;
}

/**
 * The private, mutable board that every rule works on. A cell is an index into flat arrays, in reading order, and a
 * border all around saves every test of bounds. Pieces move here; tiles come and go in `tiles.ts`. A bundle
 * carries every method, so what only games ask is a function elsewhere.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** A power of two, so that a cell's row and column are a shift and a mask away. */
  readonly stride: number;
  /** That of plain squares, until a board or a level with terrain replaces it. */
  geometry: Geometry;
  readonly keys: Int8Array;
  readonly ids: Int32Array;
  /** Every tile but the plain pieces. */
  readonly layers: Readonly<Record<Layer, (Tile | undefined)[]>>;
  /** Working memory, free for any function that calls no other while it uses them. `marks` is left zeroed. */
  readonly stack: Int32Array;
  readonly liftedKeys: Int8Array;
  readonly marks: Uint8Array;
  /** Within one step of a fall, the cell from which the piece in each has changed lanes. Otherwise 0. */
  readonly hoppedFrom: Uint16Array;
  /**
   * What has changed since the board last came to rest. Outside it no tile floats and no match stands, so falling and
   * matching look only here.
   */
  readonly touched = { left: 0, right: 0, top: 0, bottom: 0 };
  /** The cells as they were last saved, and the columns that came to rest since. A save packs only what may differ. */
  readonly packed: { readonly cells: number[]; left: number; right: number };
  nextId = 1;
  /** Whether `layers` may hold anything. While it is false, nothing pays for special pieces or blockers. */
  isLayered = false;
  /** Whether a wild tile has been on the board since it was loaded. While it is false, matching pays nothing for them. */
  hasWilds = false;
  /** The layers that have ever held a tile. No other need be searched, copied or cleared. */
  readonly usedLayers: Layer[] = [];
  /** Goes up with every change and every load, so what was found out about the board holds while it stays the same. */
  revision = 0;
  log: EventLog | null = null;
  /** Hears of each tile that appears, changes or leaves; of plain pieces only with `watchesPlain`. */
  watcher: ((before: Tile | undefined, after: Tile | undefined, cause: Cause) => void) | undefined = undefined;
  watchesPlain = false;
  /** During a long fall, hears of each cell that is touched. */
  unrest: { disturb(cell: number): void } | undefined = undefined;
  private readonly shift: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.shift = 32 - Math.clz32(width | 3);
    this.stride = 1 << this.shift;
    this.geometry = squareGeometry(this.stride);
    const size = (height + 4) * this.stride;
    const layer = (): (Tile | undefined)[] => new Array<Tile | undefined>(size).fill(undefined);
    this.keys = new Int8Array(size).fill(Key.Border);
    this.ids = new Int32Array(size);
    this.layers = { ground: layer(), fixture: layer(), floor: layer(), piece: layer(), cover: layer() };
    this.stack = new Int32Array(width * height);
    this.liftedKeys = new Int8Array(width * height);
    this.marks = new Uint8Array(size);
    this.hoppedFrom = new Uint16Array(size);
    this.packed = { cells: new Array<number>(width * height).fill(0), left: 0, right: width - 1 };
  }

  index(col: number, row: number): number {
    return ((row + 2) << this.shift) + col;
  }

  col(cell: number): number {
    return cell & (this.stride - 1);
  }

  row(cell: number): number {
    return (cell >> this.shift) - 2;
  }

  at(cell: number): Cell {
    return { col: this.col(cell), row: this.row(cell) };
  }

  /** The index of a cell; for one off the board, one in the border. */
  find(at: Cell): number {
    return contains(this, at) ? this.index(at.col, at.row) : this.stride;
  }

  /** Every cell that is not a hole, in reading order. */
  cells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.keys.length; cell++) if (this.isOpen(cell)) cells.push(cell);
    return cells;
  }

  /** `layers[layer]`. Most are asked for the pieces, and a field that is named is read much faster than one that is looked up. */
  tilesOn(layer: Layer): (Tile | undefined)[] {
    return layer === "piece" ? this.layers.piece : this.layers[layer];
  }

  /** The tiles of a layer, to add to. */
  useLayer(layer: Layer): (Tile | undefined)[] {
    if (!this.usedLayers.includes(layer)) this.usedLayers.push(layer);
    this.isLayered = true;
    return this.tilesOn(layer);
  }

  /** Whether a cell is part of the board. */
  isOpen(cell: number): boolean {
    return this.keys[cell]! > Key.Hole;
  }

  hasPiece(cell: number): boolean {
    const key = this.keys[cell]!;
    return key >= 0 || key === Key.Blank;
  }

  /** Whether nothing may move into or out of a cell, because of a cover or a fixed piece. */
  isPinned(cell: number): boolean {
    return this.isLayered && (this.layers.cover[cell] !== undefined || this.layers.piece[cell]?.fixed === true);
  }

  canMove(cell: number): boolean {
    return this.hasPiece(cell) && !this.isPinned(cell);
  }

  /** Whether a piece may move into a cell. */
  isFree(cell: number): boolean {
    return this.keys[cell] === Key.Empty && !this.isPinned(cell);
  }

  noteWrite(): void {
    // It wraps around, because an engine is slower with a field that has outgrown a small integer.
    this.revision = (this.revision + 1) & 0x3fffffff;
  }

  touch(cell: number): void {
    this.widenTouched(cell);
    this.noteWrite();
    this.unrest?.disturb(cell);
  }

  /** Takes a cell into `touched`, although it has not changed. */
  widenTouched(cell: number): void {
    const { touched } = this;
    const col = this.col(cell);
    const row = this.row(cell);
    if (col < touched.left) touched.left = col;
    if (col > touched.right) touched.right = col;
    if (row < touched.top) touched.top = row;
    if (row > touched.bottom) touched.bottom = row;
  }

  touchAll(): void {
    const { touched } = this;
    touched.left = touched.top = 0;
    touched.right = this.width - 1;
    touched.bottom = this.height - 1;
  }

  /** Moves a piece to an empty cell with no event. The caller touches the cells and calls `logMove`. */
  carry(from: number, to: number): void {
    const { keys, ids } = this;
    keys[to] = keys[from]!;
    ids[to] = ids[from]!;
    keys[from] = Key.Empty;
    ids[from] = 0;
    this.noteWrite();
    if (this.isLayered) {
      this.layers.piece[to] = this.layers.piece[from];
      this.layers.piece[from] = undefined;
    }
  }

  /** Emits the event for a piece that is now at `to`. A big one moves top left first, and has only that cell's event. */
  logMove(from: number, to: number, cause: Cause, path?: Path): void {
    const { log } = this;
    if (!log || (this.isLayered && topLeftOf(this, to) !== to)) return;
    const { step, wave } = log;
    const id = this.ids[to]!;
    // Both are written out, since a spread takes several times as long and as much memory.
    log.push(
      path
        ? { type: "moved", step, wave, id, from: this.at(from), to: this.at(to), cause, path }
        : { type: "moved", step, wave, id, from: this.at(from), to: this.at(to), cause },
    );
  }
}
