// Match three with PixiJS. To copy it: npm install tilefall pixi.js
import { Application, Container, Graphics, GraphicsContext, Text } from "pixi.js";
import { type Cell, createGame, type Move } from "tilefall";
import { cellAt, selectTile, swipeTile } from "tilefall/gestures";
import { buildTimeline, type Cue, type Frame, sample } from "tilefall/timeline";

const TILE = 72;
const speed = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 1;
const game = createGame({ preset: "matchThree", moves: 20, target: 7000 });

// One shape for each color, so that the game can be played without telling colors apart.
const GEMS: [color: number, outline: (pen: GraphicsContext, r: number) => GraphicsContext][] = [
  [0xff4d6d, (pen, r) => pen.roundRect(-0.85 * r, -0.85 * r, 1.7 * r, 1.7 * r, r / 4)],
  [0xff9f43, (pen, r) => pen.roundPoly(0, 0, 1.05 * r, 6, r / 6, Math.PI / 6)],
  [0xffe14d, (pen, r) => pen.star(0, r / 12, 5, 1.08 * r, 0.58 * r)],
  [0x3ddc84, (pen, r) => pen.roundPoly(0, r / 4, 1.3 * r, 3, r / 6)],
  [0x3db2ff, (pen, r) => pen.circle(0, 0, 0.95 * r)],
  [0xc07bff, (pen, r) => pen.poly([0, -1.1 * r, 0.85 * r, 0, 0, 1.1 * r, -0.85 * r, 0])],
  [0xf1f5ff, (pen, r) => pen.star(0, 0, 4, 1.2 * r, 0.5 * r, Math.PI / 4)],
];
const art = GEMS.map(([color, outline]) => {
  const pen = outline(new GraphicsContext().translate(0, 4), 27).fill({ color: 0x000000, alpha: 0.35 });
  outline(pen.resetTransform(), 27).fill(color).stroke({ color, width: 3, join: "round" });
  return outline(pen, 17).fill({ color: 0xffffff, alpha: 0.3 });
});

let state = game.start(new URLSearchParams(location.search).get("seed") ?? Date.now());
let timeline = buildTimeline(state.board, []);
let cues: Cue[] = [];
let elapsed = 0;
let selected: Cell | null = null;
let press: { at: Cell; x: number; y: number } | undefined;

function show(id: string, text: string | number | null): void {
  document.getElementById(id)?.replaceChildren(String(text));
}

function begin(): void {
  [timeline, cues, elapsed, selected] = [buildTimeline(state.board, []), [], 0, null];
  show("score", state.score);
  show("moves", state.movesLeft);
  show("status", `Swap two gems to line up three. Score ${game.level.target ?? 0} to win.`);
}

function play(move: Move): void {
  // A swap that matches nothing has events too: there, and back.
  const turn = game.play(state, move);
  timeline = buildTimeline(state.board, turn.events, { speed });
  [state, cues, elapsed, selected, press] = [turn.state, [...timeline.cues], 0, null, undefined];
}

function announce({ event }: Cue): void {
  if (event.type === "scored") show("score", event.total);
  if (event.type === "movesLeft") show("moves", event.left);
  if (event.type === "ended") show("status", event.status === "won" ? "You win!" : "Game over. Try again?");
}

const app = new Application();
const { width, height } = state.board;
const checks = new Graphics();
const cursor = new Graphics().roundRect(3, 3, TILE - 6, TILE - 6, 12).stroke({ color: 0xffffff, width: 4 });
const gems = new Container({ sortableChildren: true });
const labels = new Container<Text>();
const views = new Map<string, Graphics>();
const center = (cells: number): number => (cells + 0.5) * TILE;

function draw({ sprites, bursts }: Frame): void {
  const gone = new Set(views.keys());
  for (const [zIndex, { key, tile, x, y, scale, alpha }] of sprites.entries()) {
    const context = art[tile.color ?? 0];
    const view = views.get(key) ?? gems.addChild(new Graphics(context));
    views.set(key, Object.assign(view, { context, x: center(x), y: center(y), scale, alpha, zIndex }));
    gone.delete(key);
  }
  for (const key of gone) {
    views.get(key)?.destroy();
    views.delete(key);
  }

  for (const label of labels.children) label.visible = false;
  for (const [index, { text, x, y, scale, alpha }] of bursts.entries()) {
    const style = { fill: 0xffffff, fontSize: 56, fontWeight: "bold", stroke: { color: 0x150f2e, width: 6 } } as const;
    const label = labels.children[index] ?? labels.addChild(new Text({ style, anchor: 0.5 }));
    Object.assign(label, { text, x: center(x), y: center(y), scale: scale / 2, alpha, visible: true });
  }

  cursor.visible = selected !== null;
  if (selected) cursor.position.set(selected.col * TILE, selected.row * TILE);
}

function listen(): void {
  app.stage.eventMode = "static";
  app.stage.hitArea = app.screen;
  app.stage.on("pointerdown", ({ global: { x, y } }) => {
    const at = cellAt(state.board, x, y, TILE);
    if (!at || elapsed < timeline.settled || state.status !== "playing") return;
    const click = selectTile(selected, at);
    [selected, press] = [click.selected, { at, x, y }];
    if (click.move) play(click.move);
  });
  app.stage.on("globalpointermove", ({ global: { x, y } }) => {
    const move = press && swipeTile(press.at, x - press.x, y - press.y, TILE);
    if (move) play(move);
  });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (press = undefined));
  document.getElementById("restart")?.addEventListener("click", () => {
    state = game.start(Date.now());
    begin();
  });
}

async function main(): Promise<void> {
  const size = { width: width * TILE, height: height * TILE, resolution: devicePixelRatio };
  await app.init({ ...size, background: 0x241a4d, antialias: true });
  document.getElementById("board")?.append(app.canvas);
  for (let row = 0; row < height; row++) {
    for (let col = row % 2; col < width; col += 2) checks.rect(col * TILE, row * TILE, TILE, TILE).fill(0x2d2260);
  }
  app.stage.addChild(checks, cursor, gems, labels);
  begin();
  listen();
  app.ticker.add(({ elapsedMS }) => {
    elapsed += elapsedMS;
    cues.filter(({ ms }) => ms <= elapsed).forEach(announce);
    cues = cues.filter(({ ms }) => ms > elapsed);
    draw(sample(timeline, elapsed));
  });
}

void main();
