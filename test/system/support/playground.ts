// Plays the playground as a person does, and reads back what its canvas was really given to draw.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { createGame, listTiles, terrainOf, type Cell, type Level, type Move, type State } from "tilefall";
import { createController } from "tilefall/controller";
import { decodeReplay } from "tilefall/replay";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { isInScene } from "../../../src/parts/scenes/areas.js";
import { launchBrowser, openPage, serveSite } from "./browser.js";

export const DESKTOP = { viewport: { width: 1200, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;

/** Runs in the page. Keeps the tile pictures that were copied to the board since it was last cleared. */
export function watchCanvas() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, drawImage } = pen;
  pen.clearRect = function (...area) {
    this.canvas.drawn = [];
    return clearRect.apply(this, area);
  };
  pen.drawImage = function (image, x, y, ...size) {
    const look = image.dataset?.look;
    if (look) this.canvas.drawn?.push({ look, x, y, size: size[0], whole: image.width, alpha: this.globalAlpha });
    return drawImage.call(this, image, x, y, ...size);
  };
}

function forgetGames() {
  for (const key of Object.keys(localStorage)) if (key.startsWith("tilefall:games:")) localStorage.removeItem(key);
}

/** Serves the site for one test file. Each test fails if a page that it opened logged an error. */
export function usePlayground() {
  let site: Awaited<ReturnType<typeof serveSite>>;
  let browser: Browser;
  const opened: Awaited<ReturnType<typeof openPage>>[] = [];
  const kept = new Map<BrowserContextOptions, (typeof opened)[number]>();
  beforeAll(async () => {
    site = await serveSite();
    browser = await launchBrowser();
  });
  afterEach(async () => {
    const pages = opened.splice(0);
    for (const { page } of pages) await page.context().close();
    expect([...pages, ...kept.values()].flatMap(({ errors }) => errors.splice(0))).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await site?.close();
  });

  async function open(address: string, options: BrowserContextOptions = STILL, prepare?: (page: Page) => unknown) {
    const { page, errors } = await openPage(browser, options);
    opened.push({ page, errors });
    await page.addInitScript(watchCanvas);
    await prepare?.(page);
    await page.goto(new URL(address, site.url).href);
    return page;
  }

  /** Like `open`, but tests with the same options share a page. Starting one takes longer than most tests do. */
  async function revisit(address: string, options: BrowserContextOptions = STILL) {
    const known = kept.get(options)?.page;
    if (!known) {
      const page = await open(address, options);
      kept.set(options, opened.pop());
      return page;
    }
    for (const to of ["#nowhere", address]) {
      const before = await known.locator("h1").elementHandle();
      await known.goto(new URL(to, site.url).href);
      await before.waitForElementState("hidden");
      // The game that was left is saved by now, and its seed would open it again.
      if (to !== address) await known.evaluate(forgetGames);
    }
    return known;
  }

  return { open, revisit };
}

export const boardOf = (page: Page) => page.locator(".board canvas");

/** Waits until the board takes the pointer again. */
export const atRest = (page: Page) => page.locator(".board canvas[aria-busy=false]").waitFor();

/** Waits for two frames. The page draws an input, and lets a duel's bot answer it, only in its next. */
export const nextFrames = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

const tilingOf = (board: object) => ("cells" in board ? terrainOf(board).tiling : "square");
const hasHexes = (board: object) => tilingOf(board) !== "square";

/** The preset whose hand a state has. */
const presetWith = ({ hand }: State) => createGame({ preset: hand.length === 3 ? "blocks" : "bubbles" });

/** How tall the tray under a state's board is, in tiles. */
function trayOf(state: State) {
  const game = state.hand && presetWith(state);
  return game ? createController(game, game.start(0), { tileSize: 1 }).layout.tray.height : 0;
}

/** In tiles: how far apart columns and rows are, how far the odd ones are set off, and the size of board and tray. */
function spacingOf(board: { width: number; height: number }, tray: number) {
  const spacingAs = (tiling: string) => (tilingOf(board) === tiling ? [Math.sqrt(3) / 2, 0.5] : [1, 0]);
  const [[pitch, stagger], [rowPitch, indent]] = [spacingAs("hex"), spacingAs("hexRows")];
  const [width, height] = [(board.width - 1) * pitch + 1 + indent, (board.height - 1) * rowPitch + 1 + stagger];
  return { pitch, stagger, rowPitch, indent, width, height: height + tray, tray };
}

/** What the canvas shows: the present scene, or the whole board. */
export const areaOf = ({ board, scene }: State, { scenes }: Pick<Level, "scenes">) => scenes?.[scene] ?? board;

const cornerOf = ({ at = { col: 0, row: 0 } }: { at?: Cell }) => at;

/** The tiles of the last frame, in cells, each with the canvas's own pixels at its middle. */
export function drawnTiles(page: Page, board: { width: number; height: number }, tray = 0) {
  return boardOf(page).evaluate(
    (canvas, { width, height, pitch, stagger, rowPitch, indent, tray }) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      // A big tile's picture is several cells wide.
      const cell = Math.min(...(canvas.drawn ?? []).map(({ whole }) => whole));
      return (canvas.drawn ?? []).map(({ look, x, y, size, whole, alpha }) => {
        // Two pixels, because the sweep line may be over one.
        const at = (across) => 4 * (Math.round(y + size * 0.55) * canvas.width + Math.round(x + size * across));
        const pixels = [0.42, 0.58].map((across) => [...data.slice(at(across), at(across) + 3)]);
        const col = (x - Math.round((canvas.width - cell * width) / 2)) / cell;
        const row = (y - Math.round((canvas.height - cell * height) / 2)) / cell;
        if (stagger + indent + tray === 0) return { look, col, row, resting: size === whole && alpha === 1, pixels };
        // A picture is drawn smaller in a hex, on a floor and in the tray, about the same center.
        const inset = (1 - size / whole) / 2;
        const rounded = (value) => Math.round(value * 1000) / 1000 + 0;
        const [column, line] = [rounded((col - inset) / pitch), rounded((row - inset) / rowPitch)];
        const place = { col: rounded(column - (line % 2) * indent), row: rounded(line - (column % 2) * stagger) };
        return { look, ...place, resting: alpha === 1, pixels };
      });
    },
    spacingOf(board, tray),
  );
}

// Red, blue, yellow, green, purple, orange and aqua.
const HUES = [350, 212, 46, 138, 276, 22, 178];

function colorOf(pixels: number[][]) {
  const [[r, g, b]] = pixels.toSorted((one, other) => Math.min(...one) - Math.min(...other));
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  return HUES.findIndex((known) => Math.abs(((hue - known + 540) % 360) - 180) < 11);
}

/** Waits until the page shows exactly this state: every tile's picture and place, its pixels, and the figures. */
export async function expectShown(page: Page, state: State, level: Pick<Level, "kinds" | "scenes"> = {}) {
  const { kinds = {} } = level;
  const area = areaOf(state, level);
  const corner = cornerOf(area);
  const placed = listTiles(state.board).filter(({ at }) => isInScene({ ...area, at: corner }, at));
  const covered = new Set(placed.filter(({ layer }) => layer === "cover").map(({ at }) => `${at.col},${at.row}`));
  // A tutorial's arrow lies over tiles.
  const bare = (look: string, place: string) =>
    state.script === undefined && /^plain\/\d/.test(look) && !covered.has(place);
  const tiles = placed.map(({ tile, at }) => {
    const look = [
      kinds[tile.kind]?.like ?? tile.kind,
      tile.color,
      tile.data?.moves ?? (tile.hits > 1 ? tile.hits : null),
    ].join("/");
    const place = `${at.col},${at.row}`;
    return `${place} ${look} ${bare(look, place) ? tile.color : ""}`;
  });

  async function read() {
    const busy = await boardOf(page).getAttribute("aria-busy");
    if (busy === "true") return "moving";
    const all = await drawnTiles(page, area, trayOf(state));
    const held = all.filter(({ row }) => state.hand && row > area.height - 0.5);
    const drawn = all
      .filter((tile) => !held.includes(tile))
      .map(({ look, col, row, resting, pixels }) => {
        const place = `${corner.col + col},${corner.row + row}`;
        return `${place} ${look} ${bare(look, place) ? colorOf(pixels) : ""}${resting ? "" : " in motion"}`;
      });
    const figures = await page.locator(".hud :is(.score, .moves, .goals li)").allTextContents();
    return {
      tiles: drawn.sort(),
      hand: held.map(({ look }) => look),
      figures: figures.map((text) => Number(text.replace(/[^\d-]/g, ""))),
    };
  }

  const figures = [state.score, state.movesLeft ?? state.movesPlayed, ...state.goals.map(({ left }) => left)];
  const letters = (state.hand ?? []).join("").match(/[A-Z]/g) ?? [];
  const hand = letters.map((letter) => `plain/${letter.charCodeAt(0) - 65}/`);
  await expect.poll(read).toEqual({ tiles: tiles.sort(), hand, figures });
}

/** Where on the page the middle of a cell is. The cell may be a fraction. */
export async function pointOf(page: Page, size: { width: number; height: number }, cell: Cell, tray = 0) {
  const [col, row] = [cell.col - cornerOf(size).col, cell.row - cornerOf(size).row];
  const { pitch, stagger, rowPitch, indent, width, height } = spacingOf(size, tray);
  await boardOf(page).scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector(".board canvas").drawn?.length > 0);
  return boardOf(page).evaluate(
    (canvas, [across, down]) => {
      const bounds = canvas.getBoundingClientRect();
      const cell = (Math.min(...canvas.drawn.map(({ whole }) => whole)) * bounds.width) / canvas.width;
      return { x: bounds.x + bounds.width / 2 + across * cell, y: bounds.y + bounds.height / 2 + down * cell };
    },
    [col * pitch + (row % 2) * indent + 0.5 - width / 2, row * rowPitch + (col % 2) * stagger + 0.5 - height / 2],
  );
}

type Point = { x: number; y: number };

/** A real touch that moves. Playwright itself can only tap. */
export async function swipe(page: Page, from: Point, to: Point) {
  const pointAt = (step: number) => ({
    x: from.x + ((to.x - from.x) * step) / 6,
    y: from.y + ((to.y - from.y) * step) / 6,
  });
  await draw(page, [0, 1, 2, 3, 4, 5, 6].map(pointAt), true);
}

export async function dragMouse(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** One stroke through many points. */
async function draw(page: Page, [first, ...rest]: Point[], touch: boolean) {
  if (!touch) {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y);
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
  for (const point of rest) await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

/** The left column and the width of a piece that has just entered, after some turns. */
function spanAfter({ piece, queue }: State, turns = 0) {
  const rows = queue[0].split("/");
  const [width, height] = [rows[0].length, rows.length];
  const left = width === 1 && height === 2 && turns === 3 ? piece.col - 1 : piece.col;
  return { left, width: height < 3 && turns % 2 === 1 ? height : width };
}

/** Where on the page a point of a board with a tray is, in tiles from its top-left corner. */
export async function spotOf(page: Page, state: State, { x, y }: Point) {
  const [first, second] = await Promise.all(
    [0, 1].map((col) => pointOf(page, state.board, { col, row: 0 }, trayOf(state))),
  );
  const size = second.x - first.x;
  return { x: first.x + (x - 0.5) * size, y: first.y + (y - 0.5) * size };
}

/** From the slot to under the piece's place, since a piece is carried above the finger. Or from the launcher along a shot. */
export function strokeFromHand(state: State, move: Move<"place" | "shoot">): Point[] {
  const { board, hand } = state;
  if (move.type === "shoot") {
    const launcher = { x: (board.width + 0.5) / 2, y: 0.5 + (board.height * Math.sqrt(3)) / 2 };
    const reach = (0.45 * board.width) / Math.hypot(move.dx, move.dy);
    return [launcher, { x: launcher.x + reach * move.dx, y: launcher.y + reach * move.dy }];
  }
  const rows = hand[move.slot].split("/");
  return [
    { x: ((move.slot + 0.5) * board.width) / 3, y: board.height + trayOf(state) / 2 },
    { x: move.at.col + rows[0].length / 2, y: move.at.row + rows.length + 0.75 },
  ];
}

/** Makes a board move with the mouse or with a finger. */
export async function point(page: Page, state: State, move: Move, touch = false, board = state.board) {
  const { piece } = state;
  const tap = async (cell: Cell, button: "left" | "right" = "left") => {
    await atRest(page);
    const { x, y } = await pointOf(page, board, cell);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, { button }));
  };
  const drag = async (from: Cell, to: Cell) =>
    (touch ? swipe : dragMouse)(page, await pointOf(page, board, from), await pointOf(page, board, to));

  if (move.type === "tap") await tap(move.at);
  if (move.type === "swap") await drag(move.from, move.to);
  if ("cells" in move) await draw(page, await Promise.all(move.cells.map((cell) => pointOf(page, board, cell))), touch);
  if (move.type === "place" || move.type === "shoot") {
    const [from, to] = await Promise.all(strokeFromHand(state, move).map((spot) => spotOf(page, state, spot)));
    await (touch ? swipe : dragMouse)(page, from, to);
  }
  if (move.type === "shift") {
    const along = (n: number) => (move.axis === "row" ? { col: n, row: move.index } : { col: move.index, row: n });
    await drag(along(0), along(move.by));
  }
  if (move.type === "rotate") {
    if (touch) await page.getByRole("button", { name: move.direction === "cw" ? "Turn right" : "Turn left" }).tap();
    await tap({ col: move.at.col + 0.5, row: move.at.row + 0.5 }, move.direction === "cw" ? "left" : "right");
  }
  if (move.type === "drop") {
    for (let turn = 0; turn < (move.turns ?? 0); turn++) await tap({ col: piece.col, row: 1 });
    const { left, width } = spanAfter(state, move.turns);
    const below = { col: move.col > left ? move.col + width - 1 : move.col, row: board.height - 1 };
    if (move.col !== left) await tap(below);
    await tap(below);
  }
}

/** Makes a board move with the keys alone. */
export async function type(page: Page, state: State, move: Move) {
  const { board } = state;
  const keys = (key: string, times = 0) => Array(Math.max(times, 0)).fill(key);
  const walk = (across: number, down: number) => [
    ...keys("ArrowLeft", -across),
    ...keys("ArrowRight", across),
    ...keys("ArrowUp", -down),
    ...keys("ArrowDown", down),
  ];
  const goTo = ({ col, row }: Cell) => [...walk(-board.width, -board.height), ...walk(col, row)];
  const trail = () => [
    ...goTo(move.cells[0]),
    "Enter",
    ...move.cells
      .slice(1)
      .flatMap(({ col, row }, step) => walk(col - move.cells[step].col, row - move.cells[step].row)),
    "Enter",
  ];
  const sequences = {
    link: trail,
    path: trail,
    tap: () => [...goTo(move.at), "Enter"],
    swap: () => [
      ...goTo(move.from),
      "Enter",
      ...walk(move.to.col - move.from.col, move.to.row - move.from.row),
      ...keys("Enter", Number(hasHexes(board))),
    ],
    rotate: () => [...goTo(move.at), move.direction === "cw" ? "Enter" : "Shift+Enter"],
    shift: () =>
      move.axis === "row"
        ? [...goTo({ col: 0, row: move.index }), "Enter", ...walk(move.by, 0), "Enter"]
        : [...goTo({ col: move.index, row: 0 }), "Enter", ...walk(0, move.by), "Enter"],
    place: () => [
      ...walk(state.hand.slice(0, move.slot).filter(Boolean).length, 0),
      "Enter",
      ...goTo(move.at),
      "Enter",
    ],
    shoot() {
      // With Shift, an arrow goes from one listed shot to the next.
      const between = presetWith(state)
        .legalMoves(state)
        .filter(({ dx }) => dx * move.dx > 0 && Math.abs(dx) <= Math.abs(move.dx));
      return ["ArrowUp", ...keys(move.dx < 0 ? "Shift+ArrowLeft" : "Shift+ArrowRight", between.length), "Space"];
    },
    drop: () => [...keys("ArrowUp", move.turns), ...walk(move.col - spanAfter(state, move.turns).left, 0), "Space"],
  };
  for (const key of sequences[move.type]()) await page.keyboard.press(key);
}

/** The link that the page offers to its game, and the replay in it. */
export async function shared(page: Page) {
  await press(page, "Copy link");
  const url = await page.getByLabel("Link to this game").inputValue();
  return { url, replay: decodeReplay(url.slice(url.lastIndexOf("/") + 1)) };
}
