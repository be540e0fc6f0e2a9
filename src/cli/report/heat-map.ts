import type { Tiling } from "../../board/geometry.js";
import { boxAround, pointOf } from "../../board/plane.js";
import { fallStepAt, needsArrows } from "../../board/terrain.js";
import type { Cell, Terrain, Wall } from "../../index.js";
import { figure } from "../output.js";
import { cellShape } from "./cell-shape.js";
import { html, type Markup } from "./markup.js";

/** A board shaded by a number for each cell, with its walls and the way of its gravity. `null` is a hole. */
export function heatMap(
  title: string,
  rows: readonly (readonly (number | null)[])[],
  unit: string,
  terrain: Terrain,
): Markup {
  const { tiling = "square", gravity = "down", walls = [] } = terrain;
  const most = rows.flat().reduce<number>((high, value) => Math.max(high, value ?? 0), 0);
  const cells = rows.flatMap((line, row) =>
    line.flatMap((value, col) => (value === null ? [] : [{ col, row, value }])),
  );
  const shapes = cells.map(({ col, row, value }) => {
    const fill = heat(most > 0 ? value / most : 0);
    const tip = html`<title>column ${col}, row ${row}: ${figure(value, 2)}</title>`;
    return cellShape(pointOf({ col, row }, tiling), tiling, 1, html`fill="${fill}"`, tip);
  });
  const arrows = needsArrows(gravity) ? cells.map((cell) => chevron(cell, fallStepAt(gravity, cell), tiling)) : [];
  const { width, height } = boxAround({ col: 0, row: 0 }, { width: rows[0]?.length ?? 1, height: rows.length }, tiling);
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg class="heat" viewBox="-.1 -.1 ${width + 0.2} ${height + 0.2}" role="img" aria-label="${title}">
      ${shapes} ${outlined(arrows, 0.07)}
      ${outlined(
        walls.map((wall) => edge(wall, tiling)),
        0.16,
      )}
    </svg>
    <p class="key">
      0 <i style="background: linear-gradient(90deg, ${heat(0)}, ${heat(0.5)}, ${heat(1)})"></i> ${figure(most, 1)}
      ${unit}
    </p>
  </figure>`;
}

// Lightness falls steadily from end to end, so the map also reads in gray and with any color vision.
function heat(share: number): string {
  return `hsl(${Math.round(50 - 60 * share)} ${Math.round(95 - 20 * share)}% ${Math.round(90 - 56 * share)}%)`;
}

function chevron(cell: Cell, { col: dx, row: dy }: Cell, tiling: Tiling): Markup {
  const { x, y } = pointOf(cell, tiling);
  const point = (ahead: number, aside: number): Markup =>
    html`${x + 0.5 + ahead * dx + aside * dy} ${y + 0.5 + ahead * dy + aside * dx}`;
  return html`M${point(-0.08, -0.16)}L${point(0.08, 0)}L${point(-0.08, 0.16)}`;
}

function edge({ from, to }: Wall, tiling: Tiling): Markup {
  const [a, b] = [pointOf(from, tiling), pointOf(to, tiling)];
  const length = tiling === "square" ? 0.9 : 0.5;
  const [dx, dy] = [(b.y - a.y) * length, (a.x - b.x) * length];
  return html`M${(a.x + b.x - dx + 1) / 2} ${(a.y + b.y - dy + 1) / 2}l${dx} ${dy}`;
}

/** Dark lines with a light rim, which show on any heat and on a dark page. */
function outlined(paths: readonly Markup[], width: number): Markup | false {
  const line = (color: string, thickness: number): Markup =>
    html`<path d="${paths}" stroke="${color}" stroke-width="${thickness}" />`;
  return (
    paths.length > 0 &&
    html`<g fill="none" stroke-linecap="round" stroke-linejoin="round" pointer-events="none"
      >${line("#fff", width + 0.07)}${line("#222", width)}</g
    >`
  );
}
