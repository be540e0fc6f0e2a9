// A board as it is dealt. Plain pieces are small and pale, so that what was designed stands out from what is chance.
import type { Tiling } from "../../board/geometry.js";
import { extentOf, pointOf, tilingOf } from "../../board/plane.js";
import { listTiles, type Board, type Layer, type Tile } from "../../index.js";
import { kindLookOf } from "../kind-looks.js";
import { cellShape } from "../report/cell-shape.js";
import { html, type Markup } from "../report/markup.js";
import { lookOf } from "../terminal/looks.js";
import { boxColorOf, COLOR_NAMES, describeTile, inWords, type ColorName } from "../tile-words.js";

const FILLS: Partial<Record<ColorName, string>> = {
  red: "#e5484d",
  green: "#30a46c",
  blue: "#3e8bf0",
  yellow: "#f0b400",
  purple: "#9d5bd2",
  orange: "#f07c1a",
};
const COLORS = COLOR_NAMES.map((name) => FILLS[name]);
const OTHER = { fill: "#5548d9", ink: "#fff" };

/** From the bottom up. What is buried is drawn over its floor, or it could not be seen. */
const LAYERS: readonly Layer[] = ["floor", "piece", "cover", "ground", "fixture"];

function drawTile(tile: Tile, layer: Layer, x: number, y: number, tiling: Tiling): Markup {
  const { kind, hits = 1 } = tile;
  const own = COLORS[tile.color ?? boxColorOf(tile) ?? -1];
  const paint = kindLookOf(kind).paint ?? { ...OTHER, sign: lookOf(tile, layer).text.trim() };
  const { fill, ink = OTHER.ink, sign = "" } = { ...paint, ...(own && { fill: own }) };
  const tip = html`<title>${describeTile(tile)}</title>`;
  const shape = (size: number, look: Markup): Markup => cellShape({ x, y }, tiling, size, look, tip);
  const label = (text: string, dx = 0, dy = 0): Markup | false =>
    text !== "" &&
    html`<text x="${x + 0.5 + dx}" y="${y + 0.64 + dy}" font-size="${text.length > 1 ? 0.3 : 0.42}" fill="${ink}"
      >${text}</text
    >`;

  if (kind === "plain") return html`<circle cx="${x + 0.5}" cy="${y + 0.5}" r=".15" fill="${fill}" opacity=".45" />`;
  switch (layer) {
    case "floor":
      return html`${shape(1, html`fill="${fill}"`)}${hits > 1 && shape(1, html`fill="#a61e6d" opacity="${0.25 * hits - 0.1}"`)}`;
    case "cover":
      return shape(0.72, html`fill="none" stroke="${fill}" stroke-width=".14"`);
    case "piece":
      return html`${shape(0.86, html`fill="${fill}"`)}${label(hits > 1 ? String(hits) : sign)}`;
    default: {
      const down = layer === "fixture" ? 0.26 : 0;
      return html`<circle cx="${x + 0.5}" cy="${y + 0.5 + down}" r=".23" fill="${fill}">${tip}</circle
        >${label(sign, 0, down)}`;
    }
  }
}

export function boardPicture(board: Board, title: string): Markup {
  const [tiling, tiles, { width, height }] = [tilingOf(board), listTiles(board), extentOf(board)];
  const cells = new Map(tiles.map(({ at }) => [`${at.col},${at.row}`, pointOf(at, tiling)]));
  const drawn = LAYERS.flatMap((layer) => tiles.filter((placed) => placed.layer === layer)).map(
    ({ tile, layer, at }) => {
      const { x, y } = pointOf(at, tiling);
      return drawTile(tile, layer, x, y, tiling);
    },
  );
  return html`<svg class="board" viewBox="-.1 -.1 ${width + 0.2} ${height + 0.2}" role="img" aria-label="${title}">
    ${Array.from(cells.values(), (point) => cellShape(point, tiling, 1, html`class="cell"`))} ${drawn}
  </svg>`;
}

/** A sample of each kind on a board, with its name. */
export function kindKey(board: Board): Markup {
  const samples = new Map(listTiles(board).map((placed) => [placed.tile.kind, placed]));
  samples.delete("plain");
  const entries = Array.from(samples.values(), ({ tile, layer }) => {
    const sample = drawTile({ ...tile, hits: 1 }, layer, 0, 0, "square");
    return html`<span><svg viewBox="0 0 1 1" aria-hidden="true">${sample}</svg>${inWords(tile.kind)}</span>`;
  });
  return html`<p class="kinds">${entries}</p>`;
}
