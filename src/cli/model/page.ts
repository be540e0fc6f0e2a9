// The page of `calibrate --html`.
import { wilson } from "../../bots/report.js";
import { counted, percent } from "../output.js";
import { fact, html, numberedTable, page, type Markup } from "../report/markup.js";
import { calibrationRows, describeFit, type Calibration } from "./calibration.js";
import { rateOf } from "./scatter.js";
import { CAVEAT, inPoints } from "./words.js";

const PLOT = { left: 64, top: 12, side: 400 };
const TICKS = [0, 0.25, 0.5, 0.75, 1];

export function calibrationPage(calibration: Calibration): string {
  const { model, tested, warnings } = calibration;
  return page(
    `Calibration on ${counted(tested.length, "level")}`,
    html`<p>${describeFit(model)} ${CAVEAT}</p>
      <section>
        ${warnings.map((warning) => html`<div class="flagged">Note: ${warning}.</div>`)}
        <dl>
          ${fact("Mean error on levels left out of the fit", inPoints(model.fit.error))}
          ${fact("Mean error of guessing the mean", inPoints(model.fit.errorOfMean))}
        </dl>
        ${predictedAgainstReal(calibration)}
      </section>
      <section>${numberedTable(calibrationRows(calibration))}</section>`,
  );
}

function predictedAgainstReal({ tested }: Calibration): Markup {
  const title = "Predicted win rate against real";
  const x = (share: number): number => PLOT.left + PLOT.side * share;
  const y = (share: number): number => PLOT.top + PLOT.side * (1 - share);
  const grid = TICKS.map(
    (tick) =>
      html`<line x1="${x(0)}" x2="${x(1)}" y1="${y(tick)}" y2="${y(tick)}" />
        <line x1="${x(tick)}" x2="${x(tick)}" y1="${y(0)}" y2="${y(1)}" />
        <text x="${x(0) - 6}" y="${y(tick) + 4}" text-anchor="end">${percent(tick, 0)}</text>
        <text x="${x(tick)}" y="${y(0) + 17}" text-anchor="middle">${percent(tick, 0)}</text>`,
  );
  const dots = tested.map((each) => {
    const { level, attempts, wins, predicted } = each;
    const [low, high] = wilson(wins, attempts);
    const tip = `${level.title}: ${percent(predicted)} predicted, ${percent(rateOf(each))} real in ${counted(attempts, "attempt")}`;
    return html`<path class="whisker" d="M${x(low)} ${y(predicted)}H${x(high)}" />
      <circle cx="${x(rateOf(each))}" cy="${y(predicted)}" r="${tested.length > 100 ? 2.5 : 4}"
        ><title>${tip}</title></circle
      >`;
  });
  return html`<figure>
    <figcaption>${title}</figcaption>
    <svg class="chart square" viewBox="0 0 ${x(1) + 20} ${y(0) + 44}" role="img" aria-label="${title}">
      ${grid}
      <line class="mark" x1="${x(0)}" y1="${y(0)}" x2="${x(1)}" y2="${y(1)}" />
      ${dots}
      <text x="${x(0.5)}" y="${y(0) + 38}" text-anchor="middle">real</text>
      <text transform="translate(14 ${y(0.5)}) rotate(-90)" text-anchor="middle">predicted</text>
    </svg>
    <p>
      A dot is a level, as predicted by a fit without it, and its bar is the 95% range of the real win rate. Players
      find a level above the dashed line harder than predicted.
    </p>
  </figure>`;
}
