// Any preset, drawn with PixiJS. To copy it, take ../shell too, and: npm install tilefall pixi.js
import { Application, Container, Graphics, GraphicsContext, Text } from "pixi.js";
import type { Cell } from "tilefall";
import type { ControllerFrame, ViewBox } from "tilefall/controller";
import { attach } from "tilefall/dom";
import { dartAt, signOf, spritesOf, startGame, withTray } from "../shell/shell.js";

const TILE = 72;
const { board, controller, showTally, fitBoard } = startGame({ preset: "matchThree", moves: 20, target: 7000 });
const { layout } = controller;

type Outline = (pen: GraphicsContext, r: number) => GraphicsContext;

function gem(color: number, outline: Outline): GraphicsContext {
  const pen = outline(new GraphicsContext().translate(0, 4), 27).fill({ color: 0x000000, alpha: 0.35 });
  outline(pen.resetTransform(), 27).fill(color).stroke({ color, width: 3, join: "round" });
  return outline(pen, 17).fill({ color: 0xffffff, alpha: 0.3 });
}

// One shape for each color, so that the game can be played without telling colors apart.
const GEMS = [
  gem(0xff4d6d, (pen, r) => pen.roundRect(-0.85 * r, -0.85 * r, 1.7 * r, 1.7 * r, r / 4)),
  gem(0xff9f43, (pen, r) => pen.roundPoly(0, 0, 1.05 * r, 6, r / 6, Math.PI / 6)),
  gem(0xffe14d, (pen, r) => pen.star(0, r / 12, 5, 1.08 * r, 0.58 * r)),
  gem(0x3ddc84, (pen, r) => pen.roundPoly(0, r / 4, 1.3 * r, 3, r / 6)),
  gem(0x3db2ff, (pen, r) => pen.circle(0, 0, 0.95 * r)),
  gem(0xc07bff, (pen, r) => pen.poly([0, -1.1 * r, 0.85 * r, 0, 0, 1.1 * r, -0.85 * r, 0])),
  gem(0xf1f5ff, (pen, r) => pen.star(0, 0, 4, 1.2 * r, 0.5 * r, Math.PI / 4)),
];
const COLORLESS = gem(0x77708f, (pen, r) => pen.roundPoly(0, 0, 1.1 * r, 8, r / 8, Math.PI / 8));

const marks = new Graphics();
const gems = new Container({ sortableChildren: true });
const labels = new Container<Text>();
const shapes = new Map<string, Graphics>();
const center = (tiles: number): number => (tiles + 0.5) * TILE;

function box(pen: Graphics, cell: Cell): Graphics {
  const { x, y } = layout.place(cell);
  return pen.roundRect(center(x) - 31, center(y) - 31, 62, 62, 14);
}

/** A sprite keeps its key from frame to frame, and so its display object. */
function drawGems(frame: ControllerFrame): void {
  const gone = new Set(shapes.keys());
  for (const [zIndex, { key, tile, x, y, scale, alpha }] of spritesOf(frame).entries()) {
    const context = GEMS[tile.color ?? -1] ?? COLORLESS;
    const shape = shapes.get(key) ?? gems.addChild(new Graphics(context));
    shapes.set(key, Object.assign(shape, { context, x: center(x), y: center(y), scale, alpha, zIndex }));
    gone.delete(key);
  }
  for (const key of gone) {
    shapes.get(key)?.destroy();
    shapes.delete(key);
  }
}

function drawLabels({ sprites, bursts }: ControllerFrame): void {
  const signs = sprites.map((sprite) => ({ ...sprite, text: signOf(sprite.tile), scale: 1.4 * sprite.scale }));
  const style = { fill: 0xffffff, fontSize: 56, fontWeight: "bold", stroke: { color: 0x150f2e, width: 6 } } as const;
  for (const label of labels.children) label.visible = false;
  for (const [index, { text, x, y, scale, alpha }] of [...signs.filter(({ text }) => text), ...bursts].entries()) {
    const label = labels.children[index] ?? labels.addChild(new Text({ style, anchor: 0.5 }));
    Object.assign(label, { text, x: center(x), y: center(y), scale: scale / 2, alpha, visible: true });
  }
}

function drawMarks({ selected, cursor, preview, blasts, guide, sweepLine }: ControllerFrame): void {
  marks.clear();
  for (const cell of preview) box(marks, cell).fill({ color: 0xffffff, alpha: 0.25 });
  for (const cell of [...selected, ...cursor]) box(marks, cell).stroke({ color: 0xffffff, width: 4 });
  for (const { reached, heads } of blasts) {
    for (const { at, progress } of reached) box(marks, at).fill({ color: 0xffffff, alpha: 0.6 * (1 - progress) });
    for (const { x, y, angle } of heads) marks.poly(dartAt(center(x), center(y), angle, 30)).fill(0xffffff);
  }
  const corners = guide.flatMap(({ x, y }) => [x * TILE, y * TILE]);
  if (guide.length > 0) marks.poly(corners, false).stroke({ color: 0xffffff, alpha: 0.6, width: 4 });
  if (sweepLine !== null) marks.rect(sweepLine * TILE - 2, 0, 4, layout.height * TILE).fill(0xffd34d);
}

async function main(): Promise<void> {
  const app = new Application();
  await app.init({ resolution: devicePixelRatio, background: 0x1b1340, antialias: true, autoStart: false });
  board.append(app.canvas);
  const cells = new Graphics();
  for (const cell of layout.cells) box(cells, cell).fill(0x2d2260);
  app.stage.addChild(cells, gems, marks, labels);

  let shown: ViewBox | undefined;
  function lookAt(view: ViewBox): void {
    fitBoard((shown = view));
    app.renderer.resize(view.width * TILE, withTray(view, controller).height * TILE);
    app.stage.position.set(-view.x * TILE, -view.y * TILE);
  }

  function onFrame(frame: ControllerFrame): void {
    if (frame.view !== shown) lookAt(frame.view);
    showTally(frame.tally);
    drawGems(frame);
    drawMarks(frame);
    drawLabels(frame);
    app.render();
  }
  attach(controller, board, { onFrame, keysFrom: window });
}

void main();
