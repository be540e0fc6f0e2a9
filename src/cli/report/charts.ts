import { figure, percent } from "../output.js";
import { html, type Markup } from "./markup.js";

/** One value of a chart. */
export interface ChartPoint {
  /** Written under the axis. */
  readonly label: string;
  readonly value: number;
  /** Its uncertainty, drawn as a band. */
  readonly range?: readonly [number, number];
  /** What it was before, drawn as a ring. */
  readonly earlier?: number;
  /** Drawn so that it stands out. */
  readonly isFlagged?: boolean;
  /** Shown when the pointer rests on it. */
  readonly tip: string;
}

/** What a chart shows, and how large it is drawn. */
export interface Chart {
  readonly title: string;
  readonly axis: string;
  readonly points: readonly ChartPoint[];
  /** The values are shares from 0 to 1, and not counts. */
  readonly shares?: boolean;
  /** A value to draw a dashed line at. */
  readonly mark?: number;
  /** A range of values to shade. */
  readonly zone?: readonly [number, number];
  readonly width: number;
}

/** The width of a chart that spans the page. */
export const PAGE_WIDTH = 1040;

const HEIGHT = 220;
const PLOT = { left: 50, right: 12, top: 12, bottom: HEIGHT - 44 };
const CHAR_WIDTH = 6.5;

interface Scales {
  readonly x: (index: number) => number;
  readonly y: (value: number) => number;
  /** The width that each point has to itself. */
  readonly slot: number;
}

/** A line through the points, over the band of their ranges. */
export function lineChart(chart: Chart): Markup {
  const { points } = chart;
  return withAxes(chart, ({ x, y, slot }) => {
    const along = (pick: (point: ChartPoint) => number): string[] =>
      points.map((point, index) => `${x(index).toFixed(1)},${y(pick(point)).toFixed(1)}`);
    const band = [
      ...along(({ range, value }) => range?.[1] ?? value),
      ...along(({ range, value }) => range?.[0] ?? value).reverse(),
    ];
    const dots = points.map(({ value, earlier, isFlagged, tip }, index) => {
      const radius = isFlagged ? 5 : Math.min(4, slot / 3);
      const trail =
        earlier !== undefined &&
        html`<path class="earlier" d="M${x(index)} ${y(earlier)}V${y(value)}" />
          <circle class="earlier" cx="${x(index)}" cy="${y(earlier)}" r="${radius}" />`;
      return html`${trail}<circle ${isFlagged && html`class="flagged"`} cx="${x(index)}" cy="${y(value)}" r="${radius}"
          ><title>${tip}</title></circle
        >`;
    });
    return html`<polygon points="${band.join(" ")}" /><polyline
        points="${along(({ value }) => value).join(" ")}"
      />${dots}`;
  });
}

/** A bar for each point. */
export function barChart(chart: Chart): Markup {
  return withAxes(chart, ({ x, y, slot }) => {
    const width = Math.min(slot * 0.72, 44);
    const bars = chart.points.map(({ value, tip }, index) => {
      const [top, height] = [y(Math.max(value, 0)), Math.abs(y(value) - y(0))];
      return html`<rect x="${x(index) - width / 2}" y="${top}" width="${width}" height="${height}" rx="2"
        ><title>${tip}</title></rect
      >`;
    });
    return html`${bars}`;
  });
}

function withAxes({ title, axis, points, shares, mark, zone, width }: Chart, draw: (scales: Scales) => Markup): Markup {
  const values = points.map(({ value }) => value);
  const ticks = shares ? [0, 0.25, 0.5, 0.75, 1] : roundTicks(Math.min(0, ...values), Math.max(1, ...values));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const right = width - PLOT.right;
  const slot = (right - PLOT.left) / points.length;
  const x = (index: number): number => PLOT.left + slot * (index + 0.5);
  const y = (value: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low);

  const grid = ticks.map(
    (tick) =>
      html`<line x1="${PLOT.left}" x2="${right}" y1="${y(tick)}" y2="${y(tick)}" />
        <text x="${PLOT.left - 6}" y="${y(tick) + 4}" text-anchor="end"
          >${shares ? percent(tick, 0) : compactFigure(tick)}</text
        >`,
  );
  const widest = Math.max(...points.map(({ label }) => label.length + 1)) * CHAR_WIDTH;
  const every = roundUp(Math.max(1, widest / slot));
  const labels = points.map(
    ({ label }, index) =>
      (index + 1) % every === 0 &&
      html`<text x="${x(index)}" y="${PLOT.bottom + 17}" text-anchor="middle">${label}</text>`,
  );
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg class="chart" viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="${title}">
      ${zone && html`<path class="zone" d="M${PLOT.left} ${y(zone[0])}H${right}V${y(zone[1])}H${PLOT.left}Z" />`}
      ${grid} ${labels} ${draw({ x, y, slot })}
      ${mark !== undefined && html`<line class="mark" x1="${PLOT.left}" x2="${right}" y1="${y(mark)}" y2="${y(mark)}" />`}
      <text x="${(PLOT.left + right) / 2}" y="${HEIGHT - 6}" text-anchor="middle">${axis}</text>
    </svg>
  </figure>`;
}

function roundTicks(low: number, high: number): number[] {
  const step = roundUp(Math.max(1, (high - low) / 5));
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** The next number that is 1, 2 or 5 times a power of ten. */
function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((digit) => digit * power >= value) ?? 10) * power;
}

function compactFigure(value: number): string {
  return Math.abs(value) < 100_000 ? figure(value) : value.toLocaleString("en-US", { notation: "compact" });
}
