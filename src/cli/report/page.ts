import type { Finding } from "../gate/findings.js";
import { describeModel } from "../model/words.js";
import { counted, figure, shorten } from "../output.js";
import { barChart, PAGE_WIDTH } from "./charts.js";
import { difficultyCurve } from "./curve.js";
import { levelSection } from "./level-section.js";
import { html, numberedTable, page, type Markup } from "./markup.js";
import { isFlagged, isWinnable, type PlaytestRequest, type Result } from "./result.js";
import { summaryRows } from "./table.js";
import { describeGate, describeRequest } from "./words.js";

/** The whole report as one page. */
export function toHtml(
  results: readonly Result[],
  request: PlaytestRequest,
  findings: readonly Finding[] = [],
): string {
  return page(
    `Playtest of ${counted(results.length, "level")}`,
    html`<p>${describeRequest(request)}</p>
      ${describeModel(request.model).map((sentence) => html`<p>${sentence}</p>`)}
      ${verdicts(describeGate(results, request), findings)}
      ${(results.length > 1 || request.baseline !== undefined) && html`<section>${overview(results, request)}${table(results, request)}</section>`}
      ${results.map((result, index) => levelSection(result, index + 1, request))}`,
  );
}

function verdicts(sentences: readonly string[], findings: readonly Finding[]): Markup | false {
  const items = [true, false].flatMap((failing) =>
    findings
      .filter(({ fails }) => fails === failing)
      .map(({ text }) => html`<li ${failing && html`class="flagged"`}>${text}</li>`),
  );
  return (
    sentences.length + items.length > 0 &&
    html`<section>
      ${sentences.map((sentence) => html`<div><b>${sentence}</b></div>`)}
      ${
        items.length > 0 &&
        html`<ul class="findings">
          ${items}
        </ul>`
      }
    </section>`
  );
}

function overview(results: readonly Result[], { winRate, expect }: PlaytestRequest): Markup {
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
      ? difficultyCurve(winnable, { mark: winRate, zone: expect })
      : barChart({
          title: "Mean score. None of these levels has a target or goals",
          axis: "level",
          width: PAGE_WIDTH,
          points: numbered.map(({ label, title, summary }) => ({
            label,
            value: summary.meanScore,
            tip: `${title}: ${figure(summary.meanScore)}`,
          })),
        });
  return html`<div class="scroll wide">${chart}</div>`;
}

function table(results: readonly Result[], request: PlaytestRequest): Markup {
  return numberedTable(summaryRows(results, request), {
    link: (number) => `#level-${number}`,
    isFlagged: (number) => isFlagged(results[number - 1] ?? {}),
  });
}
