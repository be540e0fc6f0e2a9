import { charOf } from "../../board/rows.js";
import type { GoalReport, Report } from "../../bots/index.js";
import { counted, figure, percent } from "../output.js";
import { barChart, lineChart } from "./charts.js";
import { heatMap } from "./heat-map.js";
import { fact, html, type Markup } from "./markup.js";
import { beforeChange, isWinnable, meanMoves, type PlaytestRequest, type Result, type SkillResult } from "./result.js";
import { describeChange, describeStars, describeRange, exactPercent } from "./words.js";

const LONGEST_CASCADE = 10;
const WIDTH = 280;

/** The figures and charts of one level. */
export function levelSection(result: Result, number: number, request: PlaytestRequest): Markup {
  const { title, source, summary, report } = result;
  return html`<section id="level-${number}">
    <h2><span>${number}</span> ${title}</h2>
    <p>${source}</p>
    <dl>${facts(result, request)}</dl>
    ${
      report
        ? details(result, report, request)
        : html`<div class="charts">${starsChart(result)}</div>
            <p>
              Unchanged, and not played again. These figures are the baseline's, from ${counted(summary.games, "game")}.
            </p>`
    }
  </section>`;
}

/** The charts and sentences that need a whole report, which a level recalled from a baseline lacks. */
function details(result: Result, report: Report, request: PlaytestRequest): Markup {
  return html`<div class="charts">
      ${isWinnable(result) && result.bySkill !== undefined && skillChart(result.bySkill)}
      ${isWinnable(result) && report.winRateByMoves.length > 1 && winRateChart(report, request)} ${scoreChart(report)}
      ${starsChart(result)} ${cascadeChart(report)}
      ${heatMap("Where tiles clear", report.heat, "a game", result.game.level)}
    </div>
    <p>${endings(report)}</p>
    ${report.wins < report.games && report.goalsLeft.map((goal) => html`<p>${describeGoal(goal)}</p>`)}`;
}

function facts(result: Result, { winRate }: PlaytestRequest): Markup[] {
  const { summary, wantedMoves, predicted } = result;
  const { moves, target } = result.game.level;
  const { unluckyAttempts, bestMoves } = summary;
  const before = beforeChange(result);
  const stars = describeStars(summary.suggestedStars);
  return [
    ...(isWinnable(result) ? [fact("Win rate", percent(summary.winRate), describeRange(summary.ci95))] : []),
    ...(predicted
      ? [fact("Predicted for players", percent(predicted.winRate, 0), describeRange(predicted.ci95, 0))]
      : []),
    ...(before
      ? [fact("In the baseline", percent(before.winRate), `${describeChange(before, summary)} points since`)]
      : []),
    fact("Mean score", figure(summary.meanScore), target !== null && `target ${figure(target)}`),
    fact("Moves a game", figure(meanMoves(summary), 1), moves !== null && `limit ${moves}`),
    ...(unluckyAttempts === null ? [] : [fact("Attempts", figure(unluckyAttempts), "for the unluckiest 5%")]),
    ...(bestMoves === null ? [] : [fact("Moves to win", figure(bestMoves), "in the best 5%")]),
    fact("Games with a shuffle", percent(summary.shuffleRate)),
    ...(winRate === undefined ? [] : [fact(`Move limit for ${exactPercent(winRate)}`, String(wantedMoves ?? "none"))]),
    ...(stars === undefined ? [] : [fact("Suggested stars", html`<code>${stars}</code>`)]),
  ];
}

function winRateChart({ winRateByMoves }: Report, { winRate }: PlaytestRequest): Markup {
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
    tip: `${percent(winRate)} (${describeRange(ci95)}) at skill ${skill}`,
  }));
  return lineChart({ title: "Win rate by skill", axis: "skill of the casual bot", points, shares: true, width: WIDTH });
}

function scoreChart({ scorePercentiles }: Report): Markup {
  const points = scorePercentiles
    .slice(1)
    .map((value, index) => ({ label: String(index + 1), value, tip: `percentile ${index + 1}: ${figure(value)}` }));
  return lineChart({ title: "Scores", axis: "percentile", points, width: WIDTH });
}

function starsChart({ game, summary: { wins, winsByStars } }: Result): Markup | false {
  if (wins === 0 || winsByStars.length === 0) return false;
  const points = winsByStars.map((count, stars) => ({
    label: String(stars),
    value: count / wins,
    tip: `${counted(stars, "star")}: ${figure(count)} of ${counted(wins, "win")}`,
  }));
  const axis = `stars, now at ${game.level.stars?.join(", ")}`;
  return barChart({ title: "Wins by stars", axis, points, shares: true, width: WIDTH });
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
  const name = [own, loops && "loops", kind, color !== undefined && `color ${charOf(color)}`]
    .filter(Boolean)
    .join(", ");
  return `Goal (${name || "any tile"}): unmet in ${percent(unmetRate)} of lost games, which left ${figure(meanLeft, 1)} on average.`;
}
