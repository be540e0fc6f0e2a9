// Walls and the way of gravity, drawn into the edges of roomy cells.
import { pointOf } from "../../board/plane.js";
import { fallStepAt, needsArrows } from "../../board/terrain.js";
import { terrainOf, type Board, type Cell } from "../../index.js";
import type { Canvas, Style } from "./canvas.js";
import type { Look } from "./looks.js";

const WALL: Style = { fg: 223, bold: true };
const FLOW: Style = { fg: 122, bold: true };

/** Where on the canvas the face of a cell begins. It is three wide, with a row under it and a gap on each side. */
type SpotOf = (cell: Cell) => [x: number, y: number];

/** What the signs of a board's terrain mean. */
export function terrainLegend(board: Board): [name: string, look: Look][] {
  const { gravity, walls } = terrainOf(board);
  const entries: [string, Look][] = [];
  if (walls.length > 0) entries.push(["wall", { text: "━", style: WALL }]);
  if (needsArrows(gravity)) entries.push(["gravity", { text: arrowAt(board, { col: 0, row: 0 }), style: FLOW }]);
  return entries;
}

function arrowAt(board: Board, cell: Cell): string {
  const { col, row } = fallStepAt(terrainOf(board).gravity, cell);
  return col === 0 ? (row < 0 ? "^" : "v") : col < 0 ? "<" : ">";
}

/** `cells` are those on the screen. */
export function drawTerrain(canvas: Canvas, board: Board, cells: readonly Cell[], spotOf: SpotOf): void {
  const { tiling, gravity, walls } = terrainOf(board);
  const isFree = (x: number, y: number): boolean => " ▀".includes(canvas.charAt(x, y) ?? "");
  for (const cell of needsArrows(gravity) ? cells : []) {
    const [x, y] = spotOf(cell);
    canvas.put(x + 1, y + 1, arrowAt(board, cell), FLOW);
  }
  for (const { from, to } of walls) {
    if (tiling === "hexRows" && from.row !== to.row) {
      const [upper, lower] = from.row < to.row ? [from, to] : [to, from];
      const [x, y] = spotOf(upper);
      const side = Math.sign(spotOf(lower)[0] - x);
      // The wall gives way to the sign of a floor or a fixture, and stands in the gap beside that sign.
      const at = x + 1 + side * (isFree(x + 1 + side, y + 1) ? 1 : 2);
      canvas.put(at, y + 1, isFree(at, y + 1) ? (side > 0 ? "╱" : "╲") : "╳", WALL);
      continue;
    }
    const [first, second] = (to.col - from.col || to.row - from.row) > 0 ? [from, to] : [to, from];
    const [x, y] = spotOf(first);
    if (first.col === second.col) {
      // The signs of floors and fixtures share this row, and stay.
      for (let at = x - 1; at <= x + 3; at++) {
        if (isFree(at, y + 1)) canvas.put(at, y + 1, "━", WALL);
      }
    } else if (tiling === "square") {
      for (const down of [0, 1]) canvas.put(x + 3, y + down, "┃", WALL);
    } else if (tiling === "hexRows") {
      canvas.put(x + 3, y, "┃", WALL);
    } else {
      const isLower = pointOf(second, tiling).y > pointOf(first, tiling).y;
      canvas.put(x + 3, y + Number(isLower), isLower ? "╱" : "╲", WALL);
    }
  }
}
