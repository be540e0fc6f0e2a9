import type { Cell } from "tilefall";
import { cellAt } from "tilefall/gestures";
import { describe } from "../art/names.js";
import { cellName, rectangle, sameCell } from "../board/field.js";
import { centerOf, extentOf } from "../board/geometry.js";
import type { Outline } from "../board/outlines.js";
import { BoardView } from "../board/view.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import type { Part } from "./form/parts.js";
import type { Desk } from "./model/desk.js";
import { spanOf } from "./model/scenes.js";
import type { Palette } from "./palette.js";
import { pictureOf, shownScenes, type Picture } from "./picture.js";

const ARROWS = new Map(Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }));

/** A quick pointer skips cells, so the line between is painted too. */
function line(from: Cell, to: Cell): Cell[] {
  const [across, down] = [to.col - from.col, to.row - from.row];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    col: from.col + Math.round((across * step) / steps),
    row: from.row + Math.round((down * step) / steps),
  }));
}

/** The board that is painted on, by pointer or by keys. A finger scrolls the page, unless it is told to paint. */
export class Easel implements Part {
  private readonly view = new BoardView();
  private readonly fingerPaints = h("input", { type: "checkbox" });
  /** A tall board scrolls in it, where it would otherwise shrink until no cell could be hit. */
  private readonly scroller = h("div", "scroller", this.view.element);
  readonly element = h(
    "div",
    "easel",
    this.scroller,
    h("label", "field tick finger", h("span", {}, "Dragging a finger paints"), this.fingerPaints),
  );
  private picture: Picture;
  private marks: { flagged?: readonly Cell[]; flaggedScenes?: readonly unknown[]; preview?: readonly Cell[] } = {};
  private cursor: Cell = { col: 0, row: 0 };
  private byKeys = false;
  private hover?: Cell;
  /** The first of the two cells that a brush joins. */
  private anchor?: Cell;
  private stroke?: { id: number; from: Cell; last: Cell; dragged: boolean };

  constructor(
    private readonly desk: Desk,
    private readonly palette: Palette,
  ) {
    const { canvas, element } = this.view;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      handle: (event: HTMLElementEventMap[Type]) => unknown,
    ): void =>
      canvas.addEventListener(type, (event) => {
        handle(event);
        this.redraw();
      });
    this.picture = pictureOf(desk.draft);
    element.dataset.path = '["board"]';
    Object.assign(canvas, { tabIndex: 0, role: "application", ariaDescription: "Arrow keys move, and Enter paints." });
    on("pointerdown", (event) => this.down(event));
    on("pointermove", (event) => this.move(event));
    on("pointerup", (event) => this.up(event));
    on("pointercancel", () => (this.stroke = undefined));
    on("pointerleave", () => (this.hover = undefined));
    on("keydown", (event) => this.key(event));
    on("focus", () => (this.byKeys = canvas.matches(":focus-visible")));
    on("blur", () => ([this.byKeys, this.anchor] = [false, undefined]));
  }

  readonly update = (): void => {
    this.picture = pictureOf(this.desk.draft);
    const { width, height } = this.picture.field;
    this.scroller.classList.toggle("tall", height > 1.5 * width);
    this.scroller.style.setProperty("--columns", String(width));
    this.view.setField(this.picture.field);
    this.moveCursor(0, 0);
    this.redraw();
  };

  /** `flagged` cells have a problem, as do the scenes with the indexes `flaggedScenes`. `preview` are those of the control that has the focus. */
  mark(marks: Easel["marks"]): void {
    Object.assign(this.marks, marks);
    this.redraw();
  }

  close(): void {
    this.view.close();
  }

  private redraw(): void {
    const [lit, hinted] = [this.hover && [this.hover], this.anchor && [this.anchor]];
    const cursor = this.byKeys ? { at: this.cursor, span: 1 } : undefined;
    const marks = { ...this.marks, lit, hinted, cursor, outlines: this.outlines() };
    this.view.draw({ sprites: this.picture.sprites, blasts: [], bursts: [] }, marks);
  }

  /** The level's scenes, and after them the one that is being drawn. */
  private outlines(): Outline[] {
    const { stroke, marks } = this;
    const corner = stroke?.dragged ? stroke.from : this.anchor;
    const opposite = stroke?.last ?? (this.byKeys ? this.cursor : (this.hover ?? this.cursor));
    const drawing = corner && this.palette.brush().drawsScene ? [spanOf(corner, opposite)] : [];
    return [...shownScenes(this.desk.draft), ...drawing].map((scene, index) => ({
      ...scene,
      isFlagged: marks.flaggedScenes?.includes(index),
    }));
  }

  /** Scrolls a tall board until a cell is in sight, with half of the next. */
  reveal(at: Cell): void {
    const [{ field }, { scroller }, board] = [this.picture, this, this.view.bounds()];
    const size = board.height / extentOf(field).height;
    const middle = board.top + centerOf(field, at)[1] * size - scroller.getBoundingClientRect().top;
    scroller.scrollTop += Math.min(middle - size, Math.max(0, middle + size - scroller.clientHeight));
  }

  private cellUnder(event: PointerEvent): Cell | undefined {
    const { x, y, size } = this.view.locate(event);
    return cellAt(this.picture.grid, x, y, size);
  }

  /** The cell on the far side of the edge that the pointer is on, if it is on one. */
  private cellAcross(event: PointerEvent, at: Cell): Cell | undefined {
    const { x, y, size } = this.view.locate(event);
    const { grid } = this.picture;
    return [0.05, 0.1, 0.17, 0.25]
      .flatMap((reach) =>
        [...ARROWS.values()].map(([across = 0, down = 0]) =>
          cellAt(grid, x + across * reach * size, y + down * reach * size, size),
        ),
      )
      .find((cell) => cell && !sameCell(cell, at));
  }

  private activate(at: Cell): void {
    const { paint, stamp = paint, join } = this.palette.brush();
    const from = this.anchor;
    this.anchor = join && !from ? at : undefined;
    if (stamp) this.desk.paint((draft) => stamp(draft, at));
    else if (!join) this.palette.pickUp(at);
    else if (from && !sameCell(from, at)) this.desk.paint((draft) => join(draft, from, at));
  }

  private down(event: PointerEvent): void {
    const at = this.cellUnder(event);
    this.byKeys = false;
    // A second finger is a pinch.
    this.stroke =
      event.isPrimary && event.button === 0 && at
        ? { id: event.pointerId, from: at, last: at, dragged: false }
        : undefined;
    if (!this.stroke) return;
    this.view.canvas.setPointerCapture(event.pointerId);
    this.cursor = this.stroke.from;
  }

  private move(event: PointerEvent): void {
    const [over, { stroke }, { paint }] = [this.cellUnder(event), this, this.palette.brush()];
    const isTouch = event.pointerType !== "mouse";
    this.hover = isTouch ? undefined : over;
    if (stroke?.id !== event.pointerId || !over || sameCell(over, stroke.last)) return;
    if (isTouch && !this.fingerPaints.checked) this.stroke = undefined;
    else if (paint) this.desk.paint((draft) => line(stroke.last, over).reduce(paint, draft), stroke);
    Object.assign(stroke, { last: over, dragged: true });
    this.reveal(over);
  }

  private up(event: PointerEvent): void {
    const { stroke } = this;
    this.stroke = undefined;
    if (stroke?.id !== event.pointerId) return;
    const { join, takesEdges } = this.palette.brush();
    if (stroke.dragged && !join) return;
    if (stroke.dragged) this.anchor = stroke.from;
    else if (takesEdges) this.anchor ??= this.cellAcross(event, stroke.last);
    this.activate(stroke.last);
  }

  private moveCursor(across: number, down: number): void {
    const { width, height } = this.picture.field;
    const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
    this.cursor = { col: clamp(this.cursor.col + across, width), row: clamp(this.cursor.row + down, height) };
  }

  private key(event: KeyboardEvent): void {
    const [across = 0, down = 0] = ARROWS.get(event.key) ?? [];
    const confirms = event.key === "Enter" || event.key === " ";
    if (event.key === "Escape") this.anchor = undefined;
    if (event.ctrlKey || event.metaKey || event.altKey || !(confirms || ARROWS.has(event.key))) return;
    event.preventDefault();
    this.byKeys = true;
    this.moveCursor(across, down);
    this.reveal(this.cursor);
    if (confirms && !event.repeat) this.activate(this.cursor);
    announce([this.describe(this.cursor), cellName(this.cursor), ...this.scenesAt(this.cursor)].join(", "));
  }

  private scenesAt(at: Cell): string[] {
    return shownScenes(this.desk.draft).flatMap((scene, index) =>
      rectangle(scene.width, scene.height, scene.at).some((cell) => sameCell(cell, at)) ? `scene ${index + 1}` : [],
    );
  }

  private describe(at: Cell): string {
    if (!this.picture.field.cells.some((cell) => sameCell(cell, at))) return "hole";
    const here = this.picture.sprites.filter(({ key }) => key.startsWith(`${at.col},${at.row},`));
    return here.map(({ tile }) => describe(tile)).join(" and ") || "empty";
  }
}
