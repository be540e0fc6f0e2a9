import type { Frame } from "tilefall/timeline";
import { h } from "../ui/dom.js";
import { RIM } from "./backdrop.js";
import type { Field } from "./field.js";
import { extentOf } from "./geometry.js";
import type { Marks } from "./marks.js";
import { createScene, type Scene } from "./scene.js";

/** CSS pixels from the board's top-left corner, and the size of a cell, as the gestures take them. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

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

  locate({ clientX, clientY }: MouseEvent): Point {
    const { left = 0, top = 0, size = 1 } = this.scene ?? {};
    const bounds = this.canvas.getBoundingClientRect();
    const ratio = bounds.width / this.canvas.width;
    return { x: clientX - bounds.left - left * ratio, y: clientY - bounds.top - top * ratio, size: size * ratio };
  }

  close(): void {
    this.observer.disconnect();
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
