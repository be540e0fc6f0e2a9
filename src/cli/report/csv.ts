import { printable } from "../output.js";
import { isWinnable, meanMoves, type PlaytestRequest, type Result } from "./result.js";
import { describeStars } from "./words.js";

type Value = string | number | null | undefined;

/** A row for each level, in UTF-8 with the mark that Excel needs to read it so. */
export function toCsv(results: readonly Result[], { bot, skill, seed, luck, winRate }: PlaytestRequest): string {
  const records = results.map((result): Record<string, Value> => {
    const { title, source, game, summary, report, wantedMoves, bySkill = [], predicted, verdict, comparison } = result;
    const ifWinnable = (share: number): Value => (isWinnable(result) ? share : null);
    return {
      level: title,
      source,
      bot,
      seed,
      games: summary.games,
      wins: summary.wins,
      winRate: ifWinnable(summary.winRate),
      ci95Low: ifWinnable(summary.ci95[0]),
      ci95High: ifWinnable(summary.ci95[1]),
      meanScore: summary.meanScore,
      scoreP10: summary.scores[0],
      scoreP50: summary.scores[1],
      scoreP90: summary.scores[2],
      meanMoves: meanMoves(summary),
      moveLimit: game.level.moves,
      shuffleRate: summary.shuffleRate,
      ...(winRate !== undefined && { movesForWinRate: wantedMoves }),
      unluckyAttempts: summary.unluckyAttempts,
      bestMoves: summary.bestMoves,
      ...(skill !== undefined && { skill }),
      ...(luck !== undefined && { luck }),
      ...Object.fromEntries(bySkill.map((each) => [`winRateAtSkill${100 * each.skill}`, each.winRate])),
      suggestedStars: describeStars(summary.suggestedStars),
      ...(predicted !== undefined && {
        predicted: predicted?.winRate,
        predictedLow: predicted?.ci95[0],
        predictedHigh: predicted?.ci95[1],
      }),
      ...(verdict !== undefined && { expect: verdict }),
      ...(comparison && {
        baseline: comparison.status,
        winRateBefore: comparison.before?.winRate,
        played: String(report !== undefined),
      }),
    };
  });
  const rows = [Object.keys(records[0] ?? {}), ...records.map((record) => Object.values(record))];
  return `\uFEFF${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}

function field(value: Value): string {
  if (typeof value !== "string") return value === null || value === undefined ? "" : String(Number(value.toFixed(6)));
  // A spreadsheet takes a cell that begins with =, +, - or @ for a formula. Where ";" is its separator, a cell may also
  // begin after a ";".
  const text = printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
