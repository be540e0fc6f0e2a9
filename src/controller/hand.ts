import type { State } from "../api/state.js";
import { rectangle } from "../board/plane.js";
import { badArgument } from "../core/errors.js";
import type { Cell } from "../core/types.js";
import { cellAt, quadAt } from "../gestures/pixels.js";
import type { Gesture, Seat } from "./gesture.js";
import { hasClock } from "./time.js";
import type { ControllerFrame, KeyPress } from "./types.js";

/** What a hand needs to know beside the game. */
export interface Table extends Seat {
  readonly tileSize: number;
  readonly busy: boolean;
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

/** Feeds the pointer and the keys to a gesture, and keeps the cursor. */
export class Hand {
  private cursor: Cell = { col: 0, row: 0 };
  private byKeys = false;
  private hover: Cell | undefined;
  private press: { at: Cell; x: number; y: number; dragged: boolean } | undefined;

  constructor(
    private readonly table: Table,
    public gesture: Gesture,
  ) {}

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
    const pull = { at: press.at, over, x, y, dx: x - press.x, dy: y - press.y, tileSize: table.tileSize };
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
      const under = this.span === 2 ? this.cellAround(x, y) : hover;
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
    const key = press.key.length === 1 ? press.key.toLowerCase() : press.key;
    const [way, confirms] = [ARROWS.get(key), key === "Enter" || key === " "];
    const isOwn = way !== undefined || confirms;
    if (isOwn && this.press?.dragged) this.letGo();
    // Holding a key steers and moves the cursor, but never makes move after move.
    if (press.repeat && (!way || (this.span === 0 && way.col === 0))) return isOwn;
    this.byKeys ||= isOwn;
    const isReady = this.isReady(hasPiece);
    if (isReady && this.gesture.key?.(key, way)) return true;
    const { col, row } = this.onBoard(this.cursor);
    this.cursor = this.onBoard({ col: col + (way?.col ?? 0), row: row + (way?.row ?? 0) });
    const secondary = press.shiftKey === true;
    // Enter turns a quad, whatever is in it, so there firing has a key of its own.
    const fires = this.span === 2 ? key === "f" : confirms && !secondary;
    if (fires && isReady && rectangle(this.cursor, this.span, this.span).some((at) => this.gesture.fire?.(at)))
      return true;
    if (confirms && isReady) this.gesture.click(this.cursor, secondary);
    return isOwn;
  }

  /** Drops the press and whatever is picked, as when the board has changed under them. */
  forget(): void {
    this.press = undefined;
    this.gesture.cancel?.();
  }

  /** Like `forget`, but dragged tiles glide home. */
  letGo(): void {
    const sprites = this.gesture.sprites?.();
    this.forget();
    if (sprites) this.table.putBack(sprites);
  }

  marks(): Pick<ControllerFrame, "selected" | "cursor" | "preview"> {
    if (!this.isInPlay()) return { selected: [], cursor: [], preview: [] };
    const { gesture, span, table } = this;
    const focus = this.byKeys ? this.onBoard(this.cursor) : this.hover;
    // While tiles move, a preview would be of a board that is not yet shown.
    const intended = table.busy ? undefined : gesture.intended?.(focus);
    return {
      selected: gesture.selected?.() ?? [],
      cursor: focus && (this.byKeys || (span > 1 && !table.busy)) ? rectangle(focus, span, span) : [],
      preview: intended ? table.game.preview(table.state, intended) : [],
    };
  }

  private get span(): number {
    return this.gesture.span ?? 1;
  }

  private isInPlay(): boolean {
    return this.table.state.status === "playing" && !this.table.paused;
  }

  /** A move made while tiles move would be aimed at a board that is not yet shown, but some games cannot wait. */
  private isReady(cannotWait: (state: State) => boolean): boolean {
    const { busy, isHeld, state } = this.table;
    return this.isInPlay() && (!busy || (cannotWait(state) && !isHeld));
  }

  private onBoard({ col, row }: Cell): Cell {
    const { width, height } = this.table.state.board;
    const within = (value: number, side: number): number => Math.max(0, Math.min(value, side - this.span));
    return { col: within(col, width), row: within(row, height) };
  }

  /** The cell whose middle is under the pointer. Nearer to a corner, a click is for the quad there. */
  private cellAround(x: number, y: number): Cell | undefined {
    const { state, tileSize } = this.table;
    const isCentral = (pixels: number): boolean => Math.abs(((pixels / tileSize) % 1) - 0.5) < 0.25;
    return isCentral(x) && isCentral(y) ? cellAt(state.board, x, y, tileSize) : undefined;
  }

  private cellUnder(x: number, y: number): Cell | undefined {
    return (this.span === 2 ? quadAt : cellAt)(this.table.state.board, x, y, this.table.tileSize);
  }
}
