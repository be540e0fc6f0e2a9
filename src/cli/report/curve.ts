import type { Report } from "../../bots/index.js";
import { percent } from "../output.js";
import { lineChart, PAGE_WIDTH } from "./charts.js";
import type { Markup } from "./markup.js";
import { range } from "./words.js";

/** The win rates of levels in their order, with a line at the one that is wanted. */
export function difficultyCurve(
  levels: readonly { readonly label: string; readonly title: string; readonly report: Report }[],
  wanted?: number,
): Markup {
  return lineChart({
    title: "Difficulty curve: win rate, with its 95% range",
    axis: "level",
    shares: true,
    mark: wanted,
    width: PAGE_WIDTH,
    points: levels.map(({ label, title, report }) => ({
      label,
      value: report.winRate,
      range: report.ci95,
      tip: `${title}: ${percent(report.winRate)} (${range(report.ci95)})`,
    })),
  });
}
