// Plays the playground as a person does, and reads back what its canvas was really given to draw.
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { listTiles, type Cell, type Move, type State } from "tilefall";
import { decodeReplay } from "tilefall/replay";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchBrowser, openPage, serveSite } from "./browser.js";

export const DESKTOP = { viewport: { width: 1200, height: 760 } };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const STILL = { ...DESKTOP, reducedMotion: "reduce" } as const;
export const PATIENT = { timeout: 60_000 };

/** Runs in the page. Keeps the tile pictures that were copied to the board since it was last cleared. */
function watchCanvas() {
  const pen = CanvasRenderingContext2D.prototype;
  const { clearRect, drawImage } = pen;
  pen.clearRect = function (...area) {
    this.canvas.drawn = [];
    return clearRect.apply(this, area);
  };
  pen.drawImage = function (image, x, y, ...size) {
    const look = image.dataset?.look;
    if (look) this.canvas.drawn.push({ look, x, y, size: size[0], whole: image.width, alpha: this.globalAlpha });
    return drawImage.call(this, image, x, y, ...size);
  };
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
    const before = await known.locator("h1").elementHandle();
    await known.goto(new URL(address, site.url).href);
    await before.waitForElementState("hidden");
    return known;
  }

  return { open, revisit };
}

export const boardOf = (page: Page) => page.locator(".board canvas");

export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

/** The tiles of the last frame, in cells, each with the canvas's own pixels at its middle. */
export function drawnTiles(page: Page, { width, height }: { width: number; height: number }) {
  return boardOf(page).evaluate(
    (canvas, [width, height]) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return (canvas.drawn ?? []).map(({ look, x, y, size, whole, alpha }) => {
        // Two pixels, because the sweep line may be over one.
        const at = (across) => 4 * (Math.round(y + size * 0.55) * canvas.width + Math.round(x + size * across));
        const pixels = [0.42, 0.58].map((across) => [...data.slice(at(across), at(across) + 3)]);
        const col = (x - Math.round((canvas.width - whole * width) / 2)) / whole;
        const row = (y - Math.round((canvas.height - whole * height) / 2)) / whole;
        return { look, col, row, resting: size === whole && alpha === 1, pixels };
      });
    },
    [width, height],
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
export async function expectShown(page: Page, state: State) {
  const placed = listTiles(state.board);
  const covered = new Set(placed.filter(({ layer }) => layer === "cover").map(({ at }) => `${at.col},${at.row}`));
  const bare = (look: string, place: string) => /^plain\/\d/.test(look) && !covered.has(place);
  const tiles = placed.map(({ tile, at }) => {
    const look = [tile.kind, tile.color, tile.data?.moves ?? (tile.hits > 1 ? tile.hits : null)].join("/");
    const place = `${at.col},${at.row}`;
    return `${place} ${look} ${bare(look, place) ? tile.color : ""}`;
  });

  async function read() {
    const busy = await boardOf(page).getAttribute("aria-busy");
    if (busy === "true") return "moving";
    const drawn = (await drawnTiles(page, state.board)).map(({ look, col, row, resting, pixels }) => {
      const place = `${col},${row}`;
      return `${place} ${look} ${bare(look, place) ? colorOf(pixels) : ""}${resting ? "" : " in motion"}`;
    });
    const figures = await page.locator(".hud :is(.score, .moves, .goals li)").allTextContents();
    return { tiles: drawn.sort(), figures: figures.map((text) => Number(text.replaceAll(",", ""))) };
  }

  const figures = [state.score, state.movesLeft ?? state.movesPlayed, ...state.goals.map(({ left }) => left)];
  await expect.poll(read, PATIENT).toEqual({ tiles: tiles.sort(), figures });
}

/** Where on the page the middle of a cell is. The cell may be a fraction. */
export async function pointOf(page: Page, size: { width: number; height: number }, { col, row }: Cell) {
  await boardOf(page).scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector(".board canvas").drawn?.length > 0);
  return boardOf(page).evaluate(
    (canvas, [across, down]) => {
      const bounds = canvas.getBoundingClientRect();
      const cell = (canvas.drawn[0].whole * bounds.width) / canvas.width;
      return { x: bounds.x + bounds.width / 2 + across * cell, y: bounds.y + bounds.height / 2 + down * cell };
    },
    [col + 0.5 - size.width / 2, row + 0.5 - size.height / 2],
  );
}

type Point = { x: number; y: number };

/** A real touch that moves. Playwright itself can only tap. */
export async function swipe(page: Page, from: Point, to: Point) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const point = { x: from.x + ((to.x - from.x) * step) / 6, y: from.y + ((to.y - from.y) * step) / 6 };
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export async function dragMouse(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** Makes a board move with the mouse or with a finger. */
export async function point(page: Page, { board, piece }: State, move: Move, touch = false) {
  const tap = async (cell: Cell, button: "left" | "right" = "left") => {
    const { x, y } = await pointOf(page, board, cell);
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, { button }));
  };
  const drag = async (from: Cell, to: Cell) =>
    (touch ? swipe : dragMouse)(page, await pointOf(page, board, from), await pointOf(page, board, to));

  if (move.type === "tap") await tap(move.at);
  if (move.type === "swap") await drag(move.from, move.to);
  if (move.type === "shift") {
    const along = (n: number) => (move.axis === "row" ? { col: n, row: move.index } : { col: move.index, row: n });
    await drag(along(0), along(move.by));
  }
  if (move.type === "rotate") {
    if (touch) await page.getByRole("button", { name: move.direction === "cw" ? "Turn right" : "Turn left" }).tap();
    await tap({ col: move.at.col + 0.5, row: move.at.row + 0.5 }, move.direction === "cw" ? "left" : "right");
  }
  if (move.type === "drop") {
    for (let turn = 0; turn < (move.turns ?? 0); turn++) await tap(piece);
    const below = { col: move.col > piece.col ? move.col + 1 : move.col, row: board.height - 1 };
    if (move.col !== piece.col) await tap(below);
    await tap(below);
  }
}

/** Makes a board move with the keys alone. */
export async function type(page: Page, { board, piece }: State, move: Move) {
  const keys = (key: string, times = 0) => Array(Math.max(times, 0)).fill(key);
  const walk = (across: number, down: number) => [
    ...keys("ArrowLeft", -across),
    ...keys("ArrowRight", across),
    ...keys("ArrowUp", -down),
    ...keys("ArrowDown", down),
  ];
  const goTo = ({ col, row }: Cell) => [...walk(-board.width, -board.height), ...walk(col, row)];
  const sequences = {
    tap: () => [...goTo(move.at), "Enter"],
    swap: () => [...goTo(move.from), "Enter", ...walk(move.to.col - move.from.col, move.to.row - move.from.row)],
    rotate: () => [...goTo(move.at), move.direction === "cw" ? "Enter" : "Shift+Enter"],
    shift: () =>
      move.axis === "row"
        ? [...goTo({ col: 0, row: move.index }), "Enter", ...walk(move.by, 0), "Enter"]
        : [...goTo({ col: move.index, row: 0 }), "Enter", ...walk(0, move.by), "Enter"],
    drop: () => [...keys("ArrowUp", move.turns), ...walk(move.col - piece.col, 0), "Space"],
  };
  for (const key of sequences[move.type]()) await page.keyboard.press(key);
}

/** The link that the page offers to its game, and the replay in it. */
export async function shared(page: Page) {
  await press(page, "Copy link");
  const url = await page.getByLabel("Link to this game").inputValue();
  return { url, replay: decodeReplay(url.slice(url.lastIndexOf("/") + 1)) };
}
