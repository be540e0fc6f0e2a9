import stringWidth from "string-width";
import { counted, figure, percent, shorten } from "../output.js";
import { isWinnable, meanMoves, type Request, type Result } from "./result.js";

const NONE = "-";

/** A heading and a row of cells for each level. The terminal and the page show the same table. */
export function summaryRows(results: readonly Result[], { winRate }: Request): string[][] {
  const columns: [heading: string, cell: (result: Result) => string][] = [
    ["Level", ({ title }) => title],
    ["Win rate", (result) => (isWinnable(result) ? percent(result.report.winRate) : NONE)],
    ["95% range", (result) => (isWinnable(result) ? range(result.report.ci95) : NONE)],
    ["Mean score", ({ report }) => figure(report.meanScore)],
    ["Moves", ({ report }) => figure(meanMoves(report), 1)],
    ["Limit", ({ game }) => String(game.level.moves ?? NONE)],
    ["Shuffled", ({ report }) => percent(report.shuffleRate, 0)],
  ];
  if (winRate !== undefined) columns.push([`For ${wanted(winRate)}`, ({ wantedMoves }) => String(wantedMoves ?? NONE)]);
  return [columns.map(([heading]) => heading), ...results.map((result) => columns.map(([, cell]) => cell(result)))];
}

/** An interval of shares, such as "41.0-47.2%". */
export function range([low, high]: readonly [number, number]): string {
  return `${figure(low * 100, 1)}-${percent(high)}`;
}

/** A share as it was asked for, with no decimals added or lost. */
export function wanted(winRate: number): string {
  return `${Number((winRate * 100).toPrecision(10))}%`;
}

/** What was played, in a sentence. */
export function describeRequest({ bot, games, seed }: Request): string {
  return `${counted(games, "game")} a level, played by the ${bot} bot from seed ${seed}.`;
}

/** The table as aligned text. */
export function tableLines(results: readonly Result[], request: Request): string[] {
  const rows = summaryRows(results, request).map((row) => row.map((cell) => shorten(cell, 40)));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? "")))) ?? [];
  const padded = (cell: string, column: number): string => {
    const room = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return column === 0 ? cell + room : room + cell;
  };
  return [...rows.map((row) => row.map(padded).join("  ")), "", describeRequest(request)];
}
