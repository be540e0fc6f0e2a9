import type { Frame } from "tilefall/timeline";
import { h } from "../ui/dom.js";
import { RIM } from "./backdrop.js";
import type { Field } from "./field.js";
import { extentOf } from "./geometry.js";
import type { Marks } from "./marks.js";
import { createScene, type Scene } from "./scene.js";

/** A board on the page: a canvas that follows the size of its element. */
export class BoardView {
  readonly canvas = h("canvas", { role: "img", ariaLabel: "Board" });
  readonly element = h("div", "board", this.canvas);
  private readonly observer = new ResizeObserver(() => this.fit());
  private field?: Field;
  private scene?: Scene;
  private last?: Parameters<Scene["draw"]>;

  setField(field: Field): void {
    this.field = field;
    const { width, height } = extentOf(field);
    this.element.style.setProperty("--aspect", String((width + 2 * RIM) / (height + 2 * RIM)));
    this.element.style.setProperty("--widest", `${width * 6}rem`);
    this.observer.observe(this.element);
    this.fit();
  }

  draw(frame: Frame, marks: Marks): void {
    this.last = [frame, marks];
    this.scene?.draw(frame, marks);
  }

  /** Where the cells are in the viewport. The canvas has a rim around them. */
  bounds(): DOMRect {
    const { left = 0, top = 0, size = 1 } = this.scene ?? {};
    const { width, height } = this.extent;
    const box = this.canvas.getBoundingClientRect();
    const ratio = box.width / this.canvas.width;
    return new DOMRect(box.left + left * ratio, box.top + top * ratio, width * size * ratio, height * size * ratio);
  }

  /** CSS pixels from the board's top-left corner, and the size of a cell, as the gestures take them. */
  locate({ clientX, clientY }: MouseEvent): { x: number; y: number; size: number } {
    const { left, top, width } = this.bounds();
    return { x: clientX - left, y: clientY - top, size: width / this.extent.width };
  }

  close(): void {
    this.observer.disconnect();
  }

  private get extent(): { width: number; height: number } {
    return this.field ? extentOf(this.field) : { width: 1, height: 1 };
  }

  private fit(): void {
    const { width, height } = this.element.getBoundingClientRect();
    if (!this.field || width < 1 || height < 1) return;
    this.canvas.width = Math.ceil(width * devicePixelRatio);
    this.canvas.height = Math.ceil(height * devicePixelRatio);
    this.scene = createScene(this.canvas, this.field);
    if (this.last) this.scene.draw(...this.last);
  }
}
