import { printable } from "../output.js";
import { isWinnable, meanMoves, type Request, type Result } from "./result.js";

type Value = string | number | null | undefined;

/** A row for each level, in UTF-8 with the mark that Excel needs to read it so. */
export function toCsv(results: readonly Result[], { bot, skill, seed, luck, winRate }: Request): string {
  const records = results.map((result): Record<string, Value> => {
    const { title, source, game, report, wantedMoves, bySkill = [] } = result;
    const ifWinnable = (share: number): Value => (isWinnable(result) ? share : null);
    return {
      level: title,
      source,
      bot,
      seed,
      games: report.games,
      wins: report.wins,
      winRate: ifWinnable(report.winRate),
      ci95Low: ifWinnable(report.ci95[0]),
      ci95High: ifWinnable(report.ci95[1]),
      meanScore: report.meanScore,
      scoreP10: report.scorePercentiles[10],
      scoreP50: report.scorePercentiles[50],
      scoreP90: report.scorePercentiles[90],
      meanMoves: meanMoves(report),
      moveLimit: game.level.moves,
      shuffleRate: report.shuffleRate,
      ...(winRate !== undefined && { movesForWinRate: wantedMoves }),
      unluckyAttempts: report.unluckyAttempts,
      bestMoves: report.bestMoves,
      ...(skill !== undefined && { skill }),
      ...(luck !== undefined && { luck }),
      ...Object.fromEntries(bySkill.map((each) => [`winRateAtSkill${100 * each.skill}`, each.winRate])),
    };
  });
  const rows = [Object.keys(records[0] ?? {}), ...records.map((record) => Object.values(record))];
  return `\uFEFF${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}

function field(value: Value): string {
  if (typeof value !== "string") return value === null || value === undefined ? "" : String(Number(value.toFixed(6)));
  // A spreadsheet runs a cell that begins with one of these. Where ";" is its separator, one may begin after that too.
  const text = printable(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
