import type { Scene } from "tilefall";
import { h } from "../ui/dom.js";
import { RIM } from "./backdrop.js";
import type { Field } from "./field.js";
import type { Point } from "./geometry.js";
import type { Marks } from "./marks.js";
import { createPainter, type Painter, type Picture } from "./painter.js";
import type { Placement } from "./sprite.js";
import { roomFor, withTray } from "./window.js";

/** A board on the page: a canvas that follows the size of its element. */
export class BoardView {
  readonly canvas = h("canvas", { role: "img", ariaLabel: "Board" });
  readonly element = h("div", "board", this.canvas);
  /** Called when the canvas has got another size. */
  onFit?: () => void;
  private readonly observer = new ResizeObserver(() => this.fit());
  private field?: Field;
  private scenes?: readonly Scene[];
  private painter?: Painter;
  private last?: Parameters<Painter["draw"]>;

  /** With `scenes`, the canvas has room for one of them at a time. */
  setField(field: Field, scenes?: readonly Scene[]): void {
    [this.field, this.scenes] = [field, scenes];
    const { width, height } = withTray(roomFor(field, scenes), field);
    this.element.classList.toggle("with-tray", field.tray !== null);
    this.element.classList.toggle("wide", width > 1.2 * height);
    this.element.style.setProperty("--aspect", String((width + 2 * RIM) / (height + 2 * RIM)));
    this.element.style.setProperty("--widest", `${width * 6}rem`);
    this.observer.observe(this.canvas);
    this.fit();
  }

  draw(picture: Picture, marks: Marks): void {
    this.last = [picture, marks];
    this.painter?.draw(picture, marks);
  }

  /** Where the cells that are shown, and the tray, are in the viewport. The canvas has a rim around them. */
  bounds(): DOMRect {
    const { left, top, size } = this.placement();
    const { x = 0, y = 0, width = 1, height = 1 } = this.painter?.setting.stage ?? {};
    return new DOMRect(left + x * size, top + y * size, width * size, height * size);
  }

  /** CSS pixels from the board's top-left corner, and the size of a cell, as the gestures take them. */
  locate({ clientX, clientY }: MouseEvent): { x: number; y: number; size: number } {
    const { left, top, size } = this.placement();
    return { x: clientX - left, y: clientY - top, size };
  }

  /** Where a point of the board is, in shares of the element's width and height. */
  shareOf([x, y]: readonly [number, number]): Point {
    if (!this.painter) return { x: 0, y: 0 };
    const { left, top, size } = this.painter.setting;
    return { x: (left + x * size) / this.canvas.width, y: (top + y * size) / this.canvas.height };
  }

  close(): void {
    this.observer.disconnect();
  }

  /** Where the board lies in the viewport. */
  private placement(): Placement {
    const { left = 0, top = 0, size = 1 } = this.painter?.setting ?? {};
    const box = this.canvas.getBoundingClientRect();
    const ratio = box.width / this.canvas.width;
    return { left: box.left + left * ratio, top: box.top + top * ratio, size: size * ratio };
  }

  private fit(): void {
    const { width, height } = this.element.getBoundingClientRect();
    if (!this.field || width < 1 || height < 1) return;
    this.canvas.width = Math.ceil(width * devicePixelRatio);
    this.canvas.height = Math.ceil(height * devicePixelRatio);
    this.painter = createPainter(this.canvas, this.field, this.scenes);
    if (this.last) this.painter.draw(...this.last);
    this.onFit?.();
  }
}
