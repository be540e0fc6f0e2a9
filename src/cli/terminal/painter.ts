import { contains } from "../../board/board.js";
import type { Tiling } from "../../board/geometry.js";
import { pointOf, rectangle, tilingOf, type Point } from "../../board/plane.js";
import { nearestCell } from "../../gestures/pixels.js";
import { isHole, type Board, type Cell, type Layer } from "../../index.js";
import type { Landing } from "../../parts/pieces/landing.js";
import { isInScene } from "../../parts/scenes/areas.js";
import type { ActiveBlast, Burst, Sprite } from "../../timeline/index.js";
import { printable } from "../output.js";
import { Canvas, type Style } from "./canvas.js";
import type { Highlight } from "./highlights.js";
import { lookOf, type Look } from "./looks.js";
import { drawTerrain } from "./terrain-signs.js";
import { pitchOf, sizeOf, type Viewport } from "./viewport.js";

/** The width of a tile's face, in characters. */
const FACE = 3;
/** A piece that has shrunk or faded below this is drawn as sparks. */
const SOLID = 0.7;
const BACKGROUND = 234;
const EMPTY: Style = { fg: 239 };
const GUIDE: Style = { fg: 248 };
const LINE: Style = { fg: 214, bold: true };
const BRIGHT: Style = { fg: 231, bg: BACKGROUND, bold: true };
const FLASH: Style = { fg: 202, bg: 229, bold: true };
const POINTER: Style = { fg: 16, bg: 231, bold: true };

/** Where full boxes clear, every other box has a sign of its own, so that their borders show. */
const dotOf = ({ col, row }: Cell, box: number | undefined): string =>
  box && (Math.floor(col / box) + Math.floor(row / box)) % 2 === 1 ? "+" : "·";

/** Draws the things on a board into the characters of its viewport. */
export class Painter {
  readonly canvas: Canvas;
  private readonly view: Viewport;
  private readonly board: Board;
  private readonly roomy: boolean;
  private readonly tiling: Tiling;

  constructor(view: Viewport, board: Board) {
    const { columns, rows } = sizeOf(view, view.scale);
    this.canvas = new Canvas(columns - 2, rows - 2, { bg: BACKGROUND });
    this.view = view;
    this.board = board;
    this.roomy = view.scale.gap > 0;
    this.tiling = tilingOf(board);
  }

  /** Draws what is behind the tiles: dots from `firstRow` down, where a piece will land, and the sweep line. */
  cells(firstRow: number, landing: readonly Landing[], sweep: number | undefined, box: number | undefined): void {
    const { view } = this;
    for (let row = view.row; row < view.row + view.height; row++) {
      for (let col = view.col; col < view.col + view.width; col++) {
        if (isHole(this.board, { col, row })) continue;
        const [x, y] = this.spot(col, row);
        const underPiece = landing.some(({ from, to }) => col === to.col && row > from.row && row < to.row);
        const ghost = landing.find(({ to }) => to.col === col && to.row === row);
        if (row >= firstRow)
          this.canvas.put(x + 1, y, underPiece ? ":" : dotOf({ col, row }, box), underPiece ? GUIDE : EMPTY);
        if (ghost) {
          const { text, style } = lookOf({ kind: "plain", color: ghost.tile.color }, "piece");
          this.canvas.put(x, y, `.${text.charAt(1)}.`, { fg: style.bg });
        }
        for (let down = 0; col === sweep && down < view.scale.rows; down++) this.canvas.put(x + 1, y + down, "┃", LINE);
      }
    }
  }

  terrain(): void {
    const { view, board } = this;
    const cells = rectangle(view, view.width, view.height).filter((cell) => !isHole(board, cell));
    drawTerrain(this.canvas, board, cells, ({ col, row }) => this.spot(col, row));
  }

  /** The way of a shot's center, as a dotted line over empty cells. */
  guide(corners: readonly Point[]): void {
    const spots = corners.map(({ x, y }) => this.spotOf({ x: x - 0.5, y: y - 0.5 }));
    spots.forEach(([toX, toY], n) => {
      const [fromX, fromY] = spots[n - 1] ?? [toX, toY];
      // A character is twice as high as it is wide.
      const steps = Math.max(Math.abs(toY - fromY), Math.abs(toX - fromX) >> 1, 1);
      for (let step = 0; step <= steps; step++) {
        const x = 1 + Math.round(fromX + ((toX - fromX) * step) / steps);
        const y = Math.round(fromY + ((toY - fromY) * step) / steps);
        const isBare = this.canvas.styleAt(x, y)?.bg === BACKGROUND && " ·".includes(this.canvas.charAt(x, y) ?? "");
        if (isBare) this.canvas.put(x, y, "•", LINE);
      }
    });
  }

  /** The column of the middle of a tile that has its center at a point. */
  columnOf({ x, y }: Point): number {
    return this.spotOf({ x: x - 0.5, y })[0] + 1;
  }

  /** A big tile shows in each of its cells, and a big piece in the gaps between them too. */
  tile(sprite: Sprite, look: Look): void {
    const { size = { width: 1, height: 1 } } = sprite.tile;
    if (sprite.tile.size && sprite.layer === "piece" && Math.min(sprite.scale, sprite.alpha) >= SOLID) {
      const [left, top] = this.spotOf(sprite);
      const [right, bottom] = this.spotOf({ x: sprite.x + size.width - 1, y: sprite.y + size.height - 1 });
      for (let y = top; y <= bottom; y++) this.canvas.put(left, y, " ".repeat(right + FACE - left), look.style);
    }
    for (const { col, row } of rectangle({ col: 0, row: 0 }, size.width, size.height)) {
      this.sprite({ ...sprite, x: sprite.x + col, y: sprite.y + row }, look, row < size.height - 1);
    }
  }

  private sprite(
    { layer, scale, alpha, ...point }: Sprite,
    { text, style, shade }: Look,
    continuesBelow = false,
  ): void {
    const presence = Math.min(scale, alpha);
    if (presence < 0.15 || this.hides(nearestCell(point, this.tiling))) return;
    const [x, y] = this.spotOf(point);
    if (layer !== "piece") {
      this.sign(x, y, layer, { text, style });
    } else if (presence < SOLID) {
      this.canvas.put(x, y, presence < 0.4 ? " · " : "-+-", { ...BRIGHT, fg: style.bg });
    } else {
      this.canvas.put(x, y, text, style);
      if (this.roomy && !continuesBelow)
        this.canvas.put(x, y + 1, "▀".repeat(FACE), { fg: shade, bg: BACKGROUND, bold: false });
    }
  }

  /** A sign in the corner of a cell, for a portal or an inlet. */
  corner({ col, row }: Cell, { text, style }: Look): void {
    const [x, y] = this.spot(col, row);
    if (this.roomy) this.canvas.put(x + FACE, y + 1, text, style);
    else if (this.canvas.charAt(x, y) === " ") this.canvas.put(x, y, text, style);
  }

  highlight({ at, cells, brackets, role }: Highlight): void {
    const { gap } = this.view.scale;
    const [left, y] = this.spot(at.col, at.row);
    const [right] = this.spot(at.col + cells - 1, at.row);
    if (this.roomy && role === "member") {
      // The gaps are shared, so marks in them would seem to belong to the neighbors too.
      this.canvas.put(left + 1, y + 1, brackets.charAt(0), POINTER);
      return;
    }
    const style = role === "pointer" ? POINTER : this.roomy ? BRIGHT : {};
    [left - gap, right + FACE - 1 + gap].forEach((x, side) => {
      const blank = " ·.".includes(this.canvas.charAt(x, y) ?? "");
      if (blank || this.roomy || (role === "pointer" && side === 0))
        this.canvas.put(x, y, brackets.charAt(side), style);
    });
  }

  blast({ reached, heads }: ActiveBlast): void {
    for (const { at, progress } of reached)
      if (progress < 1) this.canvas.put(...this.spot(at.col, at.row), "***", FLASH);
    for (const head of heads) this.canvas.put(...this.spotOf(head), head.type === "flight" ? "(*)" : "***", FLASH);
  }

  burst({ text, alpha, ...point }: Burst): void {
    const [x, y] = this.spotOf(point);
    if (alpha > 0.2) this.canvas.put(x + 1 - (text.length >> 1), y, printable(text), BRIGHT);
  }

  /** A tile that falls in is hidden until it has left the hole above its stretch, or the cells of another scene. */
  private hides(cell: Cell): boolean {
    return isHole(this.board, cell) || (contains(this.board, cell) && !isInScene(this.view.scene, cell));
  }

  private sign(x: number, y: number, layer: Layer, { text, style }: Look): void {
    if (layer === "ground") {
      // A ground is always under a floor, so its sign is drawn over the floor's.
      if (this.roomy) this.canvas.put(x + 1, y + 1, text.charAt(0), style);
      else if (this.canvas.charAt(x + 2, y) === " ") this.canvas.put(x + 2, y, text.charAt(0), style);
    } else if (!this.roomy || layer === "cover") {
      // There is room for one character, and a count says more than the sign that it goes with.
      this.canvas.put(x, y, layer === "cover" ? text.charAt(0) : text.slice(-1), style);
    } else if (layer === "floor") {
      this.canvas.put(x, y + 1, text.padStart(FACE, text.charAt(0)), style);
    } else {
      this.canvas.put(x, y + 1, text.charAt(0), style);
    }
  }

  private spot(col: number, row: number): [x: number, y: number] {
    return this.spotOf(pointOf({ col, row }, this.tiling));
  }

  private spotOf({ x, y }: Point): [x: number, y: number] {
    const { scale, ...first } = this.view;
    const pitch = pitchOf(this.tiling);
    const [col, row] = [x / pitch.x, y / pitch.y];
    return [Math.round((col - first.col) * scale.columns) + scale.gap, Math.round((row - first.row) * scale.rows)];
  }
}
