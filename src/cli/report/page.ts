import { counted, figure, percent, shorten } from "../output.js";
import { barChart, lineChart } from "./charts.js";
import { levelSection } from "./level-section.js";
import { html, type Markup } from "./markup.js";
import { isWinnable, type Request, type Result } from "./result.js";
import { STYLE } from "./style.js";
import { describeRequest, range, summaryRows } from "./table.js";

const WIDE = 1040;

/** The whole report as one page, with no script and nothing to fetch. */
export function toHtml(results: readonly Result[], request: Request): string {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Playtest of ${counted(results.length, "level")}</title>
        ${{ source: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <h1>Playtest of ${counted(results.length, "level")}</h1>
        <p>${describeRequest(request)}</p>
        ${results.length > 1 && html`<section>${overview(results, request)}${table(results, request)}</section>`}
        ${results.map((result, index) => levelSection(result, index + 1, request))}
      </body>
    </html> `.source;
}

function overview(results: readonly Result[], { winRate }: Request): Markup {
  const numbered = results.map((result, index) => ({
    ...result,
    label:
      results.length > 8
        ? String(index + 1)
        : `${index + 1}. ${shorten(result.title, Math.floor(130 / results.length) - 5)}`,
  }));
  const winnable = numbered.filter(isWinnable);
  const chart =
    winnable.length > 0
      ? lineChart({
          title: "Difficulty curve: win rate, with its 95% range",
          axis: "level",
          shares: true,
          mark: winRate,
          width: WIDE,
          points: winnable.map(({ label, title, report }) => ({
            label,
            value: report.winRate,
            range: report.ci95,
            tip: `${title}: ${percent(report.winRate)} (${range(report.ci95)})`,
          })),
        })
      : barChart({
          title: "Mean score. None of these levels has a target or goals",
          axis: "level",
          width: WIDE,
          points: numbered.map(({ label, title, report }) => ({
            label,
            value: report.meanScore,
            tip: `${title}: ${figure(report.meanScore)}`,
          })),
        });
  return html`<div class="scroll wide">${chart}</div>`;
}

function table(results: readonly Result[], request: Request): Markup {
  const [headings = [], ...rows] = summaryRows(results, request);
  const row = ([title, ...cells]: string[], index: number): Markup =>
    html`<tr>
      <td>${index + 1}</td>
      <td><a href="#level-${index + 1}">${title}</a></td>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroll">
    <table>
      <tr>
        ${["#", ...headings].map((heading) => html`<th>${heading}</th>`)}
      </tr>
      ${rows.map(row)}
    </table>
  </div>`;
}
