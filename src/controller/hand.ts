import type { Move } from "../api/moves.js";
import { isPaused, type State, type Turn } from "../api/state.js";
import { tileAt } from "../board/board.js";
import { rectangle } from "../board/plane.js";
import { badArgument } from "../core/errors.js";
import { sameJson } from "../core/json.js";
import type { Board, Cell } from "../core/types.js";
import { cellAt, quadAt } from "../gestures/pixels.js";
import { aimsAtQuads, type Gesture, type Seat } from "./gesture.js";
import { isIncidental } from "./incidental.js";
import { boosterGesture } from "./inputs/booster.js";
import { gestureOf } from "./inputs/index.js";
import { rowsRisenIn } from "./paced/creep.js";
import { hasClock, isPaced } from "./time.js";
import type { ControllerFrame, KeyPress } from "./types.js";

/** What a hand needs to know beside the game. */
export interface Table extends Seat {
  readonly tileSize: number;
  readonly busy: boolean;
  /** How far above its cells the stack is drawn, in tiles. */
  readonly creep: number;
  readonly paused: boolean;
  /** Whether the clock and the player must wait for a clearing to be shown. */
  readonly isHeld: boolean;
}

const ARROWS = new Map<string, Cell>([
  ["ArrowLeft", { col: -1, row: 0 }],
  ["ArrowRight", { col: 1, row: 0 }],
  ["ArrowUp", { col: 0, row: -1 }],
  ["ArrowDown", { col: 0, row: 1 }],
]);

const isSame = (a: Cell, b: Cell): boolean => a.col === b.col && a.row === b.row;
const hasPiece = (state: State): boolean => state.piece !== undefined;

/** Feeds the pointer and the keys to the gesture of the level's input or of a booster, and keeps the cursor. */
export class Hand {
  gesture: Gesture;
  /** The booster whose cells are being picked. */
  aiming: string | null = null;
  private readonly ownGesture: Gesture;
  private cursor: Cell = { col: 0, row: 0 };
  private byKeys = false;
  private hover: Cell | undefined;
  private press: { at: Cell; x: number; y: number; dragged: boolean } | undefined;

  constructor(private readonly table: Table) {
    this.gesture = this.ownGesture = gestureOf(table);
  }

  /** The top-left cell under the cursor. */
  get at(): Cell {
    return this.onBoard(this.cursor);
  }

  /** Shows the cursor, as near to a cell as it can be. */
  pointAt(cell: Cell): void {
    [this.cursor, this.byKeys] = [this.onBoard(cell), true];
  }

  down(x: number, y: number): void {
    const at = this.cellUnder(x, y);
    if (this.byKeys || this.press?.dragged) this.letGo();
    this.byKeys = false;
    this.press = at && this.isReady(hasClock) ? { at, x, y, dragged: false } : undefined;
    this.cursor = this.press?.at ?? this.cursor;
  }

  move(x: number, y: number): void {
    const { press, table } = this;
    const over = (this.hover = this.cellUnder(x, y));
    if (!press) return;
    const pull = {
      at: press.at,
      over,
      x,
      y: this.onStack(y),
      dx: x - press.x,
      dy: y - press.y,
      tileSize: table.tileSize,
    };
    const phase = this.gesture.pull?.(pull);
    if (phase === "dragging") press.dragged = true;
    if (phase === "done") this.press = undefined;
  }

  up(x: number, y: number, secondary: boolean): void {
    this.move(x, y);
    const { press, hover } = this;
    // A finger that has lifted hovers over nothing.
    this.press = this.hover = undefined;
    if (press?.dragged) this.gesture.release?.();
    else if (press && hover && isSame(hover, press.at)) {
      const under = aimsAtQuads(this.gesture) ? this.cellAround(x, this.onStack(y)) : hover;
      if (secondary || !under || !this.gesture.fire?.(under)) this.gesture.click(hover, secondary);
    }
  }

  /** The pointer has gone. What it had picked by a click stays picked. */
  leave(): void {
    if (this.press?.dragged) this.letGo();
    this.press = this.hover = undefined;
  }

  key(press: KeyPress): boolean {
    // Not `isRecord`, which refuses a browser's events.
    if (typeof (Object(press) as KeyPress).key !== "string")
      badArgument("press", "{ key }, or a keyboard event", press);
    if (press.ctrlKey || press.altKey || press.metaKey || !this.isInPlay()) return false;
    const key = press.key === " " ? "Enter" : press.key.length === 1 ? press.key.toLowerCase() : press.key;
    const way = ARROWS.get(key);
    const isOwn = way !== undefined || key === "Enter";
    if (isOwn && this.press?.dragged) this.letGo();
    // Holding a key steers and moves the cursor, but never makes move after move.
    if (press.repeat && (!way || (this.span.width === 0 && way.col === 0))) return isOwn;
    this.byKeys ||= isOwn;
    const { at } = this;
    const isReady = this.isReady(hasPiece);
    const secondary = press.shiftKey === true;
    if (isReady && this.gesture.key?.({ key, way, secondary, cursor: this.cellsFrom(at) })) return true;
    if (key === "r" && this.table.state.rise) {
      this.table.play({ type: "raise" });
      return true;
    }
    if (way) this.cursor = this.onBoard({ col: at.col + way.col, row: at.row + way.row });
    else if (isOwn && isReady) this.gesture.click(at, secondary);
    return isOwn;
  }

  /** Has the player pick the cells of a booster. `null` goes back to the level's input. */
  aim(booster: string | null): void {
    const gesture = booster === null ? this.ownGesture : boosterGesture(this.table, booster);
    this.letGo();
    [this.aiming, this.gesture] = [booster, gesture];
  }

  /** Hears of each move, however it was made, and drops what was picked if that no longer holds. */
  notice(move: Move, before: State, { ok, state, events }: Turn): void {
    if (!ok) {
      if (events.length > 0) this.forget();
      return;
    }
    if (isPaced(state) && move.type === "tick" && state.status === "playing") {
      if (state.board !== before.board) this.holdOn(before.board, state.board, rowsRisenIn(events, state.board));
      return;
    }
    // A mechanic's tick may take away the very tiles that are picked.
    const isUndisturbed = hasPiece(state) || sameJson(state.board, before.board);
    if (!isIncidental(move, before, state) || !isUndisturbed || state.status !== "playing") this.startAfresh();
  }

  /** Drops whatever is picked, and the booster. */
  startAfresh(): void {
    this.forget();
    [this.aiming, this.gesture] = [null, this.ownGesture];
  }

  /** Drops whatever is picked. Dragged tiles glide home. */
  letGo(): void {
    const sprites = this.gesture.sprites?.();
    this.forget();
    if (sprites) this.table.putBack(sprites);
  }

  marks(): Pick<ControllerFrame, "selected" | "cursor" | "preview"> {
    if (!this.isInPlay()) return { selected: [], cursor: [], preview: [] };
    const { gesture, table } = this;
    const focus = this.byKeys ? this.at : this.hover;
    // While tiles move, a preview would be of a board that is not yet shown.
    const intended = this.isBehind ? undefined : gesture.intended?.(focus);
    return {
      selected: gesture.selected?.() ?? [],
      cursor: focus && (this.byKeys || (aimsAtQuads(gesture) && !this.isBehind)) ? this.cellsFrom(focus) : [],
      preview: intended ? table.game.preview(table.state, intended) : [],
    };
  }

  /** Drops the press and whatever is picked, as when the board has changed under them. */
  private forget(): void {
    this.press = undefined;
    this.gesture.cancel?.();
  }

  /**
   * Follows the pieces that are picked or pointed at up any new rows. Whatever else a paced board does, the hand lets go
   * only of a piece that has left its cell. A pointer that has dragged nothing yet can still swipe then.
   */
  private holdOn(before: Board, after: Board, rows: number): void {
    const { gesture, press } = this;
    const lift = ({ col, row }: Cell): Cell => ({ col, row: Math.max(row - rows, 0) });
    const picked = gesture.needed?.() ?? gesture.selected?.() ?? [];
    if (picked.some((at) => tileAt(before, at)?.id !== tileAt(after, lift(at))?.id)) {
      if (press?.dragged) this.forget();
      else gesture.cancel?.();
    }
    if (rows === 0) return;
    gesture.rise?.(lift, rows);
    this.cursor = lift(this.at);
    this.hover &&= lift(this.hover);
    if (press) press.at = lift(press.at);
  }

  /** Whether the frames have yet to show the board that a move would be made on. Those of a paced game never do. */
  private get isBehind(): boolean {
    return this.table.busy && !isPaced(this.table.state);
  }

  private get span(): NonNullable<Gesture["span"]> {
    return this.gesture.span ?? { width: 1, height: 1 };
  }

  private cellsFrom(corner: Cell): Cell[] {
    return rectangle(corner, this.span.width, this.span.height);
  }

  private isInPlay(): boolean {
    const { state, paused } = this.table;
    // A game that waits to be rescued still takes a booster.
    return !paused && (state.status === "playing" || (this.aiming !== null && isPaused(state)));
  }

  /** A move made while tiles move would be aimed at a board that is not yet shown, but some games cannot wait. */
  private isReady(cannotWait: (state: State) => boolean): boolean {
    const { isHeld, state } = this.table;
    return this.isInPlay() && (!this.isBehind || (cannotWait(state) && !isHeld));
  }

  private onBoard({ col, row }: Cell): Cell {
    const { width, height } = this.table.state.board;
    const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
    return { col: within(col, width - this.span.width), row: within(row, height - this.span.height) };
  }

  /** The cell whose middle is under the pointer. Nearer to a corner, a click is for the quad there. */
  private cellAround(x: number, y: number): Cell | undefined {
    const { state, tileSize } = this.table;
    const isCentral = (pixels: number): boolean => Math.abs(((pixels / tileSize) % 1) - 0.5) < 0.25;
    return isCentral(x) && isCentral(y) ? cellAt(state.board, x, y, tileSize) : undefined;
  }

  private cellUnder(x: number, y: number): Cell | undefined {
    const { state, tileSize } = this.table;
    return (aimsAtQuads(this.gesture) ? quadAt : cellAt)(state.board, x, this.onStack(y), tileSize);
  }

  /** Where a pointer would be if the stack had not crept up. */
  private onStack(y: number): number {
    return y + this.table.creep * this.table.tileSize;
  }
}
