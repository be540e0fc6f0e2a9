import type { Report } from "../../bots/index.js";
import { percent } from "../output.js";
import { lineChart, PAGE_WIDTH, type Chart } from "./charts.js";
import { html, type Markup } from "./markup.js";
import { beforeChange, isFlagged, type Result } from "./result.js";
import { describeBand, describeRange } from "./words.js";

/** One level on the curve. */
interface CurveLevel extends Pick<Result, "title" | "verdict" | "comparison"> {
  readonly label: string;
  readonly summary: Pick<Report, "winRate" | "ci95">;
}

/** The win rates of levels in their order, with a line at the one that is wanted and the band that is expected. */
export function difficultyCurve(
  levels: readonly CurveLevel[],
  { mark, zone }: Pick<Chart, "mark" | "zone"> = {},
): Markup {
  const points = levels.map((level) => {
    const { label, title, summary } = level;
    const earlier = beforeChange(level)?.winRate;
    const was = earlier === undefined ? "" : `, and ${percent(earlier)} before`;
    const tip = `${title}: ${percent(summary.winRate)} (${describeRange(summary.ci95)})${was}`;
    return { label, value: summary.winRate, range: summary.ci95, tip, earlier, isFlagged: isFlagged(level) };
  });
  const keys = [
    zone && `The green zone is the expected ${describeBand(zone)}.`,
    points.some(({ earlier }) => earlier !== undefined) && "A ring is a level's win rate in the baseline.",
    points.some((point) => point.isFlagged) &&
      "An orange dot is a level that has moved, or is outside what is expected.",
  ].filter(Boolean);
  const title = "Difficulty curve: win rate, with its 95% range";
  return html`${lineChart({ title, axis: "level", shares: true, mark, zone, width: PAGE_WIDTH, points })}
  ${keys.length > 0 && html`<p class="key">${keys.join(" ")}</p>`}`;
}
