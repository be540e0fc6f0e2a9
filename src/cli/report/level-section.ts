import type { GoalReport, Report } from "../../bots/index.js";
import { counted, figure, letterOf, percent } from "../output.js";
import { barChart, lineChart } from "./charts.js";
import { heatMap } from "./heat-map.js";
import { html, type Markup } from "./markup.js";
import { isWinnable, meanMoves, type Request, type Result, type SkillResult } from "./result.js";
import { range, wanted } from "./words.js";

const LONGEST_CASCADE = 10;
const WIDTH = 280;

/** The figures and charts of one level. */
export function levelSection(result: Result, number: number, request: Request): Markup {
  const { title, source, report } = result;
  return html`<section id="level-${number}">
    <h2><span>${number}</span> ${title}</h2>
    <p>${source}</p>
    <dl>${facts(result, request)}</dl>
    <div class="charts">
      ${isWinnable(result) && result.bySkill !== undefined && skillChart(result.bySkill)}
      ${isWinnable(result) && report.winRateByMoves.length > 1 && winRateChart(report, request)} ${scoreChart(report)}
      ${cascadeChart(report)} ${heatMap("Where tiles clear", report.heat, "a game", result.game.level)}
    </div>
    <p>${endings(report)}</p>
    ${report.wins < report.games && report.goalsLeft.map((goal) => html`<p>${describeGoal(goal)}</p>`)}
  </section>`;
}

function facts(result: Result, { winRate }: Request): Markup[] {
  const { report, wantedMoves } = result;
  const { moves, target } = result.game.level;
  const { unluckyAttempts, bestMoves } = report;
  const fact = (name: string, value: string, note: string | false = false): Markup =>
    html`<div>
      <dt>${name}</dt>
      <dd>${value} <small>${note}</small></dd>
    </div>`;
  return [
    ...(isWinnable(result) ? [fact("Win rate", percent(report.winRate), range(report.ci95))] : []),
    fact("Mean score", figure(report.meanScore), target !== null && `target ${figure(target)}`),
    fact("Moves a game", figure(meanMoves(report), 1), moves !== null && `limit ${moves}`),
    ...(unluckyAttempts === null ? [] : [fact("Attempts", figure(unluckyAttempts), "for the unluckiest 5%")]),
    ...(bestMoves === null ? [] : [fact("Moves to win", figure(bestMoves), "in the best 5%")]),
    fact("Games with a shuffle", percent(report.shuffleRate)),
    ...(winRate === undefined ? [] : [fact(`Move limit for ${wanted(winRate)}`, String(wantedMoves ?? "none"))]),
  ];
}

function winRateChart({ winRateByMoves }: Report, { winRate }: Request): Markup {
  const points = winRateByMoves.slice(1).map((value, index) => ({
    label: String(index + 1),
    value,
    tip: `${percent(value)} with ${counted(index + 1, "move")}`,
  }));
  return lineChart({
    title: "Win rate by move limit",
    axis: "moves",
    points,
    shares: true,
    mark: winRate,
    width: WIDTH,
  });
}

function skillChart(bySkill: readonly SkillResult[]): Markup {
  const points = bySkill.map(({ skill, winRate, ci95 }) => ({
    label: String(skill),
    value: winRate,
    range: ci95,
    tip: `${percent(winRate)} (${range(ci95)}) at skill ${skill}`,
  }));
  return lineChart({ title: "Win rate by skill", axis: "skill of the casual bot", points, shares: true, width: WIDTH });
}

function scoreChart({ scorePercentiles }: Report): Markup {
  const points = scorePercentiles
    .slice(1)
    .map((value, index) => ({ label: String(index + 1), value, tip: `percentile ${index + 1}: ${figure(value)}` }));
  return lineChart({ title: "Scores", axis: "percentile", points, width: WIDTH });
}

function cascadeChart({ cascades, totalMoves }: Report): Markup {
  const rest = cascades.slice(LONGEST_CASCADE).reduce((sum, count) => sum + count, 0);
  const counts = rest > 0 ? [...cascades.slice(0, LONGEST_CASCADE), rest] : cascades;
  const points = counts.flatMap((count, waves) => {
    const label = waves === LONGEST_CASCADE ? `${waves}+` : String(waves);
    const value = count / Math.max(totalMoves, 1);
    return waves === 0 && count === 0 ? [] : { label, value, tip: `${label}: ${percent(value)} of moves` };
  });
  return barChart({ title: "Cascade lengths", axis: "waves in a move", points, shares: true, width: WIDTH });
}

function endings(report: Report): string {
  const shares = Object.entries(report.endings).sort(([, a], [, b]) => b - a);
  return `Endings: ${shares.map(([reason, count]) => `${reason} ${percent(count / report.games)}`).join(", ")}.`;
}

function describeGoal({ name: own, loops, kind, color, unmetRate, meanLeft }: GoalReport): string {
  const name = [own, loops && "loops", kind, color !== undefined && `color ${letterOf(color)}`]
    .filter(Boolean)
    .join(", ");
  return `Goal (${name || "any tile"}): unmet in ${percent(unmetRate)} of lost games, which left ${figure(meanLeft, 1)} on average.`;
}
