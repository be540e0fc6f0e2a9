import type { Tiling } from "../../board/geometry.js";
import { pointOf, tilingOf, type Point } from "../../board/plane.js";
import { needsArrows } from "../../board/terrain.js";
import { terrainOf, type Board, type Cell, type Scene } from "../../index.js";
import type { ViewBox } from "../../timeline/index.js";

/** A size in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The width of the panel beside the board. */
export const PANEL_COLUMNS = 22;

/** How many characters a cell takes. A roomy cell has a gap beside it and an edge below it; a tight one only a face. */
export interface Scale extends Size {
  readonly gap: number;
  /** How many rows lower the odd columns are. */
  readonly stagger: number;
  /** How many columns further right the odd rows are. */
  readonly indent: number;
}

const ROOMY: Scale = { columns: 4, rows: 2, gap: 1, stagger: 0, indent: 0 };
const TIGHT: Scale = { columns: 3, rows: 1, gap: 0, stagger: 0, indent: 0 };
const SCALES: Readonly<Record<Tiling, Scale[]>> = {
  square: [ROOMY, TIGHT],
  // A tight cell has no room for half a step down.
  hex: [{ ...ROOMY, stagger: 1 }],
  hexRows: [
    { ...ROOMY, indent: 2 },
    { ...TIGHT, columns: 4, indent: 2 },
  ],
};

/** The scales that can show a board, largest first. A tight cell has no room for a wall or an arrow. */
export function scalesFor(board: Board): Scale[] {
  const { tiling, walls, gravity } = terrainOf(board);
  return SCALES[tiling].slice(0, walls.length > 0 || needsArrows(gravity) ? 1 : undefined);
}

export const smallestScale = (board: Board): Scale => scalesFor(board).at(-1) ?? ROOMY;

/** The cells that are on the screen. */
export interface Viewport extends Cell, Board {
  readonly scale: Scale;
  /** The cells that would be on a screen with room enough. */
  readonly scene: Scene;
}

/** The characters that so many cells take, with the frame around them. */
export function sizeOf({ width, height }: Board, scale: Scale): Size {
  return {
    columns: width * scale.columns + scale.gap + scale.indent + 2,
    rows: height * scale.rows + scale.stagger + 2,
  };
}

/** How far apart the columns are, and the rows, in tiles. */
export const pitchOf = (tiling: Tiling): Point => ({
  x: pointOf({ col: 1, row: 0 }, tiling).x,
  y: pointOf({ col: 0, row: 1 }, tiling).y,
});

/** The whole cells that are nearest to a view, since text cannot glide by less. */
export function cellsIn({ x, y, width, height }: ViewBox, board: Board): Scene {
  const tiling = tilingOf(board);
  const pitch = pitchOf(tiling);
  // A view of hexes has half a row or half a column more.
  const columns = (tiles: number): number => Math.round(tiles / pitch.x - (tiling === "hexRows" ? 0.25 : 0));
  const rows = (tiles: number): number => Math.round(tiles / pitch.y - (tiling === "hex" ? 0.25 : 0));
  return { at: { col: columns(x), row: rows(y) }, width: columns(width - 1) + 1, height: rows(height - 1) + 1 };
}

/** As much of a scene as fits in `room`, scrolled from `last` just enough to show `focus` and the cells around it. */
export function viewportFor(scene: Scene, scale: Scale, room: Size, focus: Cell, last?: Cell): Viewport {
  const width = Math.min(scene.width, Math.floor((room.columns - scale.gap - scale.indent - 2) / scale.columns));
  const height = Math.min(scene.height, Math.floor((room.rows - scale.stagger - 2) / scale.rows));
  const col = scroll(focus.col, width, [scene.at.col, scene.width], last?.col);
  const row = scroll(focus.row, height, [scene.at.row, scene.height], last?.row);
  return { scale, scene, width, height, col, row };
}

function scroll(focus: number, shown: number, [start, all]: [number, number], last = focus - (shown >> 1)): number {
  const margin = Math.min(2, shown >> 1);
  const first = Math.min(Math.max(last, focus + margin + 1 - shown), focus - Math.min(margin, (shown - 1) >> 1));
  return Math.max(start, Math.min(first, start + all - shown));
}
