import { figure, percent, shorten } from "../output.js";
import { widthOf } from "../text-width.js";
import { isWinnable, meanMoves, SKILLS, type Request, type Result } from "./result.js";
import { describeRequest, range, wanted } from "./words.js";

const NONE = "-";

/** A heading and a row of cells for each level. The terminal and the page show the same table. */
export function summaryRows(results: readonly Result[], { winRate, bySkill }: Request): string[][] {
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
  if (bySkill) {
    SKILLS.forEach((skill, index) => columns.push([`Skill ${skill}`, (result) => rateAt(result, index)]));
    columns.push(
      ["Unlucky", ({ report }) => String(report.unluckyAttempts ?? NONE)],
      ["Best", ({ report }) => String(report.bestMoves ?? NONE)],
    );
  }
  return [columns.map(([heading]) => heading), ...results.map((result) => columns.map(([, cell]) => cell(result)))];
}

function rateAt(result: Result, index: number): string {
  const rate = result.bySkill?.[index]?.winRate;
  return rate !== undefined && (rate > 0 || isWinnable(result)) ? percent(rate, 0) : NONE;
}

/** The table as aligned text. */
export function tableLines(results: readonly Result[], request: Request): string[] {
  const rows = summaryRows(results, request).map((row) => row.map((cell) => shorten(cell, 40)));
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? "")))) ?? [];
  const padded = (cell: string, column: number): string => {
    const room = " ".repeat((widths[column] ?? 0) - widthOf(cell));
    return column === 0 ? cell + room : room + cell;
  };
  return [...rows.map((row) => row.map(padded).join("  ")), "", describeRequest(request)];
}
