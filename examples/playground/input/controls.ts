import type { Board, Cell } from "tilefall";
import { cellAt, quadAt } from "tilefall/gestures";
import { sameCell } from "../board/field.js";
import type { Marks } from "../board/marks.js";
import type { BoardView, Point } from "../board/view.js";
import { announce } from "../ui/notices.js";
import type { Scheme } from "./scheme.js";

/** What the controls need of a screen. */
export interface Host {
  board(): Board;
  scheme(): Scheme;
  /** Asked before anything that might make a move. */
  ready(): boolean;
  /** What is in a cell, in words. */
  describe(at: Cell): string;
  redraw(): void;
}

const ARROWS: Record<string, Cell | undefined> = {
  ArrowLeft: { col: -1, row: 0 },
  ArrowRight: { col: 1, row: 0 },
  ArrowUp: { col: 0, row: -1 },
  ArrowDown: { col: 0, row: 1 },
};

/** Feeds a board's pointer and keys to a scheme, and keeps the cursor. */
export class Controls {
  private cursor: Cell = { col: 0, row: 0 };
  private byKeys = false;
  private hover: Cell | undefined;
  private press: { id: number; at: Cell; point: Point; dragged: boolean } | undefined;

  constructor(
    private readonly view: BoardView,
    private readonly host: Host,
  ) {
    const { canvas } = view;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => unknown,
    ): void =>
      canvas.addEventListener(type, (event) => {
        handle(event);
        host.redraw();
      });
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaDescription: host.scheme().help[1] });
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", () => this.cancel());
    on("pointerleave", () => (this.hover = undefined));
    on("contextmenu", (event) => event.preventDefault());
    on("keydown", (event) => this.key(event));
    // The focus that a new screen gives its board comes from no element, and shows no cursor until a key is pressed.
    on("focus", ({ relatedTarget }) => (this.byKeys = relatedTarget !== null && canvas.matches(":focus-visible")));
    on("blur", () => (this.byKeys = false));
  }

  /** `settled` is false while tiles move, when a preview would be of a board that is not yet shown. */
  marks(settled = true): Marks {
    const scheme = this.host.scheme();
    const { span = 1 } = scheme;
    const focus = this.byKeys ? this.onBoard(this.cursor) : this.hover;
    const cursor = this.byKeys && focus && span > 0 ? { at: focus, span } : undefined;
    return { cursor, ...(settled && scheme.marks?.(focus)) };
  }

  cancel(): void {
    this.press = undefined;
    this.host.scheme().cancel?.();
  }

  private onBoard({ col, row }: Cell): Cell {
    const { width, height } = this.host.board();
    const span = this.host.scheme().span ?? 1;
    return { col: Math.max(0, Math.min(col, width - span)), row: Math.max(0, Math.min(row, height - span)) };
  }

  private cellUnder({ x, y, size }: Point): Cell | undefined {
    return (this.host.scheme().span === 2 ? quadAt : cellAt)(this.host.board(), x, y, size);
  }

  private down(event: PointerEvent): void {
    const point = this.view.locate(event);
    const at = this.cellUnder(point);
    if (this.byKeys) this.cancel();
    this.byKeys = false;
    if (!event.isPrimary || !this.host.ready() || !at) return;
    this.view.canvas.setPointerCapture(event.pointerId);
    this.press = { id: event.pointerId, at, point, dragged: false };
    this.cursor = at;
  }

  private move(event: PointerEvent): void {
    const point = this.view.locate(event);
    const over = this.cellUnder(point);
    const { press } = this;
    this.hover = event.pointerType === "touch" ? undefined : over;
    if (press?.id !== event.pointerId) return;
    const [dx, dy] = [point.x - press.point.x, point.y - press.point.y];
    const phase = this.host.scheme().pull?.({ at: press.at, over, dx, dy, size: point.size });
    if (phase === "dragging") press.dragged = true;
    if (phase === "done") this.press = undefined;
  }

  private up(event: PointerEvent): void {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    this.press = undefined;
    const over = this.cellUnder(this.view.locate(event));
    if (press.dragged) this.host.scheme().release?.();
    else if (over && sameCell(over, press.at)) this.host.scheme().activate(over, event.button === 2 || event.shiftKey);
  }

  private key(event: KeyboardEvent): void {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const [scheme, way, confirms] = [this.host.scheme(), ARROWS[key], key === "Enter" || key === " "];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Escape") this.cancel();
    if (!way && !confirms && key.length > 1) return;
    if (way || confirms) event.preventDefault();
    this.byKeys = true;
    // Holding a key steers and moves the cursor, but never makes move after move.
    if (event.repeat && (!way || (scheme.span === 0 && way.col === 0))) return;
    const ready = this.host.ready();
    if (ready && scheme.key?.(key, way)) return;
    const { col, row } = this.onBoard(this.cursor);
    this.cursor = this.onBoard({ col: col + (way?.col ?? 0), row: row + (way?.row ?? 0) });
    if (way) announce(`${this.host.describe(this.cursor)}, column ${this.cursor.col + 1}, row ${this.cursor.row + 1}`);
    else if (confirms && ready) scheme.activate(this.cursor, event.shiftKey);
  }
}
