import { restingSprite } from "../../core/sprites.js";
import { ENTRY_ROWS } from "../../engine/piece.js";
import { isHole, listTiles, shiftColumnWrap, shiftRowWrap, type Board, type Cell, type Layer } from "../../index.js";
import type { ActiveBlast, Burst, Sprite } from "../../timeline/index.js";
import { printable } from "../output.js";
import { Canvas, STYLES, type Paint, type Style } from "./canvas.js";
import { highlightsOf, type Highlight } from "./highlights.js";
import { lookOf, PORTAL_LOOKS, type Look } from "./looks.js";
import type { Player } from "./player.js";
import { sizeOf, type Viewport } from "./viewport.js";

const FACE = 3;
const WELL = 234;
const EMPTY: Style = { fg: 239 };
const GUIDE: Style = { fg: 248 };
const LINE: Style = { fg: 214, bold: true };
const BRIGHT: Style = { fg: 231, bg: WELL, bold: true };
const FLASH: Style = { fg: 202, bg: 229, bold: true };
const POINTER: Style = { fg: 16, bg: 231, bold: true };

// In a tight cell the signs share one character, and the later one wins.
const DRAWING_ORDER: readonly Layer[] = ["piece", "floor", "fixture", "cover"];

/** The board in its frame, as lines of one width. */
export function drawBoard(player: Player, view: Viewport, paint: Paint): string[] {
  const { game, state } = player.session;
  const painter = new Painter(view, state.board);
  const frame = player.animation?.frame;
  const sprites =
    frame?.sprites ?? listTiles(draggedBoard(player)).map(({ tile, layer, at }) => restingSprite(tile, layer, at));

  painter.cells(game.level.input === "drop" ? ENTRY_ROWS : 0, frame ? undefined : state.piece, state.sweep);
  for (const layer of DRAWING_ORDER) {
    for (const sprite of sprites) if (sprite.layer === layer) painter.sprite(sprite);
  }
  for (const { from, to } of game.level.portals) {
    painter.portal(from, PORTAL_LOOKS.from);
    painter.portal(to, PORTAL_LOOKS.to);
  }
  for (const highlight of highlightsOf(player)) painter.highlight(highlight);
  for (const blast of frame?.blasts ?? []) painter.blast(blast);
  for (const burst of frame?.bursts ?? []) painter.burst(burst);
  return framed(painter.canvas.lines(paint), view, state.board, state.sweep, paint);
}

function draggedBoard({ session: { state }, hand: { drag } }: Player): Board {
  if (!drag) return state.board;
  return (drag.axis === "row" ? shiftRowWrap : shiftColumnWrap)(state.board, drag.index, drag.by).board;
}

class Painter {
  readonly canvas: Canvas;
  private readonly view: Viewport;
  private readonly board: Board;
  private readonly roomy: boolean;

  constructor(view: Viewport, board: Board) {
    const { columns, rows } = sizeOf(view, view.scale);
    this.canvas = new Canvas(columns - 2, rows - 2, { bg: WELL });
    this.view = view;
    this.board = board;
    this.roomy = view.scale.gap > 0;
  }

  /** Marks every cell from `firstRow` down but holes, the columns under a falling piece, and the sweep line. */
  cells(firstRow: number, piece: Cell | undefined, sweep: number | undefined): void {
    const { view } = this;
    for (let row = view.row; row < view.row + view.height; row++) {
      for (let col = view.col; col < view.col + view.width; col++) {
        if (isHole(this.board, { col, row })) continue;
        const [x, y] = this.spot(col, row);
        const underPiece = piece !== undefined && row > piece.row && (col === piece.col || col === piece.col + 1);
        if (row >= firstRow) this.canvas.put(x + 1, y, underPiece ? ":" : "·", underPiece ? GUIDE : EMPTY);
        for (let down = 0; col === sweep && down < view.scale.rows; down++) this.canvas.put(x + 1, y + down, "┃", LINE);
      }
    }
  }

  sprite({ tile, layer, x: col, y: row, scale, alpha }: Sprite): void {
    const presence = Math.min(scale, alpha);
    // A tile that falls in is hidden until it has left the hole above its stretch.
    if (presence < 0.15 || isHole(this.board, { col: Math.round(col), row: Math.round(row) })) return;
    const [x, y] = this.spot(col, row);
    const { text, style, shade } = lookOf(tile, layer);
    if (layer !== "piece") {
      this.sign(x, y, layer, { text, style });
    } else if (presence < 0.7) {
      this.canvas.put(x, y, presence < 0.4 ? " · " : "-+-", { ...BRIGHT, fg: style.bg });
    } else {
      this.canvas.put(x, y, text, style);
      if (this.roomy) this.canvas.put(x, y + 1, "▀".repeat(FACE), { fg: shade, bg: WELL, bold: false });
    }
  }

  portal({ col, row }: Cell, { text, style }: Look): void {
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
      const blank = " ·".includes(this.canvas.charAt(x, y) ?? "");
      if (blank || this.roomy || (role === "pointer" && side === 0))
        this.canvas.put(x, y, brackets.charAt(side), style);
    });
  }

  blast({ cells }: ActiveBlast): void {
    for (const { col, row } of cells) this.canvas.put(...this.spot(col, row), "***", FLASH);
  }

  burst({ text, x: col, y: row, alpha }: Burst): void {
    const [x, y] = this.spot(col, row);
    if (alpha > 0.2) this.canvas.put(x + 1 - (text.length >> 1), y, printable(text), BRIGHT);
  }

  private sign(x: number, y: number, layer: Layer, { text, style }: Look): void {
    if (!this.roomy || layer === "cover") {
      // There is room for one character, and a count says more than the sign that it goes with.
      this.canvas.put(x, y, layer === "cover" ? text.charAt(0) : text.slice(-1), style);
    } else if (layer === "floor") {
      this.canvas.put(x, y + 1, text.padStart(FACE, text.charAt(0)), style);
    } else {
      this.canvas.put(x, y + 1, text.charAt(0), style);
    }
  }

  private spot(col: number, row: number): [x: number, y: number] {
    const { scale, ...first } = this.view;
    return [Math.round((col - first.col) * scale.columns) + scale.gap, Math.round((row - first.row) * scale.rows)];
  }
}

/** Adds a frame, with an arrow on each side that has more of the board beyond it, and the ends of the sweep line. */
function framed(lines: string[], view: Viewport, board: Board, sweep: number | undefined, paint: Paint): string[] {
  const { scale } = view;
  const inner = sizeOf(view, scale).columns - 2;
  const lineAt = sweep === undefined ? -1 : (sweep - view.col) * scale.columns + scale.gap + 1;
  const edge = (corners: string, more: string | false, lineEnd: string): string => {
    const canvas = new Canvas(inner + 2, 1, STYLES.faint);
    canvas.put(0, 0, corners.charAt(0) + "─".repeat(inner) + corners.charAt(1), {});
    if (more) canvas.put(1 + (inner >> 1), 0, more, STYLES.accent);
    if (lineAt >= 0 && lineAt < inner) canvas.put(1 + lineAt, 0, lineEnd, STYLES.accent);
    return canvas.lines(paint).join("");
  };
  const side = (more: string | false, y: number): string =>
    more && y === lines.length >> 1 ? paint(more, STYLES.accent) : paint("│", STYLES.faint);
  return [
    edge("╭╮", view.row > 0 && "↑", "┰"),
    ...lines.map(
      (line, y) => side(view.col > 0 && "←", y) + line + side(view.col + view.width < board.width && "→", y),
    ),
    edge("╰╯", view.row + view.height < board.height && "↓", "┸"),
  ];
}
