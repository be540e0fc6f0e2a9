import type { Cause, EventLog } from "./events.js";
import { BLANK, EMPTY, HOLE, WALL } from "./keys.js";
import type { Cell, Layer, Tile } from "./types.js";

export type Path = readonly (readonly Cell[])[];

/** A rectangle of cells, with its edges included. It is empty when `left` is past `right`. */
export interface Region {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/**
 * The private, mutable board that every rule works on. A cell is an index into flat arrays, in reading order: its
 * neighbors are at ±1 and ±`stride`, and a wall all around saves every test of bounds. Pieces move here; tiles come and go in `tiles.ts`.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** A power of two, so that a cell's row and column are a shift and a mask away. */
  readonly stride: number;
  readonly keys: Int8Array;
  readonly ids: Int32Array;
  /** Every tile but the plain pieces. */
  readonly layers: Readonly<Record<Layer, (Tile | undefined)[]>>;
  /** Working memory, free for any function that calls no other while it uses them. `marks` is left zeroed. */
  readonly stack: Int32Array;
  readonly marks: Uint8Array;
  /**
   * What has changed since the board last came to rest. Outside it no tile floats and no match stands, so falling and matching look only
   * here.
   */
  readonly touched = { left: 0, right: 0, top: 0, bottom: 0 };
  nextId = 1;
  /** Whether `layers` may hold anything. While it is false, nothing pays for special pieces or blockers. */
  rich = false;
  /** Whether anything has changed since the board was loaded. */
  isWritten = false;
  log: EventLog | null = null;
  /** Hears of each tile that appears, changes or leaves; of plain pieces only with `watchesPlain`. */
  watcher?: (before: Tile | undefined, after: Tile | undefined) => void;
  watchesPlain?: boolean;
  private readonly shift: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.shift = 32 - Math.clz32(width | 3);
    this.stride = 1 << this.shift;
    const size = (height + 4) * this.stride;
    const layer = (): (Tile | undefined)[] => new Array<Tile | undefined>(size).fill(undefined);
    this.keys = new Int8Array(size).fill(WALL);
    this.ids = new Int32Array(size);
    this.layers = { fixture: layer(), floor: layer(), piece: layer(), cover: layer() };
    this.stack = new Int32Array(width * height);
    this.marks = new Uint8Array(size);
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

  /** The index of a cell; for one off the board, that of a wall. */
  find({ col, row }: Cell): number {
    return col >= 0 && col < this.width && row >= 0 && row < this.height ? this.index(col, row) : this.stride;
  }

  /** Every cell that is not a hole, in reading order. */
  cells(): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.keys.length; cell++) if (this.isOpen(cell)) cells.push(cell);
    return cells;
  }

  /** Whether a cell is part of the board. */
  isOpen(cell: number): boolean {
    return this.keys[cell]! > HOLE;
  }

  hasPiece(cell: number): boolean {
    const key = this.keys[cell]!;
    return key >= 0 || key === BLANK;
  }

  /** Whether nothing may move into or out of a cell, because of a cover or a fixed piece. */
  isPinned(cell: number): boolean {
    return this.rich && (this.layers.cover[cell] !== undefined || this.layers.piece[cell]?.fixed === true);
  }

  canMove(cell: number): boolean {
    return this.hasPiece(cell) && !this.isPinned(cell);
  }

  /** Whether a piece may move into a cell. */
  isFree(cell: number): boolean {
    return this.keys[cell] === EMPTY && !this.isPinned(cell);
  }

  touch(cell: number): void {
    const { touched } = this;
    const col = this.col(cell);
    const row = this.row(cell);
    if (col < touched.left) touched.left = col;
    if (col > touched.right) touched.right = col;
    if (row < touched.top) touched.top = row;
    if (row > touched.bottom) touched.bottom = row;
    this.isWritten = true;
  }

  touchAll(): void {
    this.touched.left = this.touched.top = 0;
    this.touched.right = this.width - 1;
    this.touched.bottom = this.height - 1;
  }

  /** Moves a piece to an empty cell with no event. The caller touches the cells and calls `logMove`. */
  carry(from: number, to: number): void {
    const { keys, ids } = this;
    keys[to] = keys[from]!;
    ids[to] = ids[from]!;
    keys[from] = EMPTY;
    ids[from] = 0;
    this.isWritten = true;
    if (this.rich) {
      this.layers.piece[to] = this.layers.piece[from];
      this.layers.piece[from] = undefined;
    }
  }

  /** Emits the event for a piece that is now at `to`. */
  logMove(from: number, to: number, cause: Cause, path?: Path): void {
    const { log } = this;
    if (!log) return;
    const { step, wave } = log;
    const event = {
      type: "moved",
      step,
      wave,
      id: this.ids[to]!,
      from: this.at(from),
      to: this.at(to),
      cause,
    } as const;
    log.push(path ? { ...event, path } : event);
  }
}
