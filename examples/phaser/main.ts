// Any preset, drawn with Phaser. To copy it, take ../shell too, and: npm install tilefall phaser
import Phaser from "phaser";
import type { Cell } from "tilefall";
import type { ControllerFrame, ViewBox } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { dartAt, signOf, spritesOf, startGame, withTray } from "../shell/shell.js";

const TILE = 96;
const { board, controller, showTally, fitBoard } = startGame({ preset: "dragMatch", moves: 15, target: 9000 });
const { layout } = controller;

// One shape for each color, so that the game can be played without telling colors apart. The first is for no color.
const SHAPES: [color: string, outline: string][] = [
  ["#6c8490", ""],
  ["#ff5d7a", "M64 98C20 68 30 32 50 32Q60 32 64 43Q68 32 78 32C98 32 108 68 64 98Z"],
  ["#ff9f43", "M64 29L99 91H29Z"],
  ["#f5d742", "M64 26L75 50L100 53L82 71L87 96L64 84L41 96L46 71L28 53L53 50Z"],
  ["#45d486", "M53 29H75V51H97V73H75V95H53V73H31V51H53Z"],
  ["#45b4ff", "M64 25C80 47 91 58 91 72A27 27 0 0 1 37 72C37 58 48 47 64 25Z"],
  ["#b98aff", "M64 26L97 62L64 98L31 62Z"],
  ["#1fb5b0", "M38 36H90V88H38Z"],
];

function paint(pen: CanvasRenderingContext2D, color: string, outline: string): void {
  const fill = (style: string, height: number): void => {
    pen.fillStyle = style;
    pen.beginPath();
    pen.roundRect(10, 6, 108, height, 30);
    pen.fill();
  };
  pen.scale(TILE / 128, TILE / 128);
  fill(color, 116);
  fill("#0005", 116);
  fill(color, 108);
  Object.assign(pen, { fillStyle: "#fffc", strokeStyle: "#0003", lineWidth: 5, lineJoin: "round" });
  pen.stroke(new Path2D(outline));
  pen.fill(new Path2D(outline));
}

const center = (tiles: number): number => (tiles + 0.5) * TILE;

function box(cell: Cell): [x: number, y: number, width: number, height: number, radius: number] {
  const { x, y } = layout.place(cell);
  return [center(x) - 41, center(y) - 41, 82, 82, 22];
}

class Play extends Phaser.Scene {
  private marks!: Phaser.GameObjects.Graphics;
  private view?: ViewBox;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly labels: Phaser.GameObjects.Text[] = [];

  create(): void {
    for (const [index, [color, outline]] of SHAPES.entries()) {
      const texture = this.textures.createCanvas(`tile${index - 1}`, TILE, TILE);
      if (texture) paint(texture.context, color, outline);
      texture?.refresh();
    }
    const cells = this.add.graphics().fillStyle(0x124152);
    for (const cell of layout.cells) cells.fillRoundedRect(...box(cell));
    this.marks = this.add.graphics().setDepth(1);
    const detach = attach(controller, board, { onFrame: (frame) => this.draw(frame), keysFrom: window });
    this.events.once("shutdown", detach);
  }

  private draw(frame: ControllerFrame): void {
    if (frame.view !== this.view) this.lookAt(frame.view);
    showTally(frame.tally);
    this.drawTiles(frame);
    this.drawMarks(frame);
    this.drawLabels(frame);
  }

  private lookAt(view: ViewBox): void {
    fitBoard((this.view = view));
    this.scale.resize(Math.round(view.width * TILE), Math.round(withTray(view, controller).height * TILE));
    this.cameras.main.setScroll(view.x * TILE, view.y * TILE);
  }

  /** Sprites come from bottom to top, so a pool that is used in order needs no keys and no sorting. */
  private drawTiles(frame: ControllerFrame): void {
    const sprites = spritesOf(frame);
    for (const spare of this.images.slice(sprites.length)) spare.setAlpha(0);
    for (const [index, { tile, x, y, scale, alpha }] of sprites.entries()) {
      const texture = `tile${tile.color ?? -1}`;
      const image = (this.images[index] ??= this.add.image(0, 0, texture));
      image.setTexture(texture).setPosition(center(x), center(y)).setScale(scale).setAlpha(alpha);
    }
  }

  private drawMarks({ selected, cursor, preview, blasts, guide, sweepLine }: ControllerFrame): void {
    const pen = this.marks.clear().lineStyle(6, 0xffffff);
    for (const cell of preview) pen.fillStyle(0xffffff, 0.35).fillRoundedRect(...box(cell));
    for (const cell of [...selected, ...cursor]) pen.strokeRoundedRect(...box(cell));
    for (const { reached, heads } of blasts) {
      for (const { at, progress } of reached) pen.fillStyle(0xffffff, 0.6 * (1 - progress)).fillRoundedRect(...box(at));
      for (const { x, y, angle } of heads)
        pen.fillStyle(0xffffff).fillTriangle(...dartAt(center(x), center(y), angle, 40));
    }
    if (guide.length > 0) pen.strokePoints(guide.map(({ x, y }) => new Phaser.Math.Vector2(x * TILE, y * TILE)));
    if (sweepLine !== null) pen.lineBetween(sweepLine * TILE, 0, sweepLine * TILE, layout.height * TILE);
  }

  private drawLabels({ sprites, bursts }: ControllerFrame): void {
    const signs = sprites.map((sprite) => ({ ...sprite, text: signOf(sprite.tile), scale: 1.6 * sprite.scale }));
    const texts = [...signs.filter(({ text }) => text), ...bursts];
    const style = { font: "bold 72px sans-serif", stroke: "#071d28", strokeThickness: 10 };
    for (const spare of this.labels.slice(texts.length)) spare.setAlpha(0);
    for (const [index, { text, x, y, scale, alpha }] of texts.entries()) {
      const label = (this.labels[index] ??= this.add.text(0, 0, text, style).setOrigin(0.5).setDepth(2));
      label.setText(text).setPosition(center(x), center(y));
      label.setScale(scale / 2).setAlpha(alpha);
    }
  }
}

new Phaser.Game({
  scene: Play,
  parent: board,
  width: Math.round(controller.view.width * TILE),
  height: Math.round(withTray(controller.view, controller).height * TILE),
  backgroundColor: "#0b2f3d",
  // Phaser hears the mouse only over its canvas, so `attach` listens in its place.
  input: { mouse: false, touch: false, keyboard: false },
  audio: { noAudio: true },
  banner: false,
});
