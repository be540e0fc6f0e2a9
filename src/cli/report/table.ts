import { describeModel, describePrediction } from "../model/words.js";
import { counted, figure, percent, shorten } from "../output.js";
import { aligned, widthOf } from "../text-width.js";
import { isWinnable, meanMoves, SKILLS, type PlaytestRequest, type Result } from "./result.js";
import {
  describeBand,
  describeChange,
  describeGate,
  describeRequest,
  describeStars,
  describeRange,
  exactPercent,
} from "./words.js";

type Column = readonly [heading: string, cell: (result: Result) => string];

const NONE = "-";
const TERMINAL_WIDTH = 100;
/** The share of wins with no star that is worth a word. */
const MANY_STARLESS = 0.25;

const LEVEL: Column = ["Level", ({ title }) => title];
const FIGURES: readonly Column[] = [
  ["Win rate", (result) => (isWinnable(result) ? percent(result.summary.winRate) : NONE)],
  ["95% range", (result) => (isWinnable(result) ? describeRange(result.summary.ci95) : NONE)],
  ["Mean score", ({ summary }) => figure(summary.meanScore)],
  ["Moves", ({ summary }) => figure(meanMoves(summary), 1)],
  ["Limit", ({ game }) => String(game.level.moves ?? NONE)],
  ["Shuffled", ({ summary }) => percent(summary.shuffleRate, 0)],
];
const STARS: Column = ["Suggested stars", ({ summary }) => describeStars(summary.suggestedStars) ?? NONE];

/** The columns that options add. */
function askedColumns({ winRate, bySkill, model, expect, baseline }: PlaytestRequest): Column[] {
  const columns: Column[] = [];
  if (winRate !== undefined)
    columns.push([`For ${exactPercent(winRate)}`, ({ wantedMoves }) => String(wantedMoves ?? NONE)]);
  if (bySkill) {
    SKILLS.forEach((skill, index) => columns.push([`Skill ${skill}`, (result) => rateAt(result, index)]));
    columns.push(
      ["Unlucky", ({ summary }) => String(summary.unluckyAttempts ?? NONE)],
      ["Best", ({ summary }) => String(summary.bestMoves ?? NONE)],
    );
  }
  if (model) columns.push(["Predicted", ({ predicted }) => (predicted ? describePrediction(predicted) : NONE)]);
  if (expect) columns.push([describeBand(expect), ({ verdict }) => verdict?.replace("-", " ") ?? NONE]);
  if (baseline !== undefined) columns.push(["Before", rateBefore], ["Change", change]);
  return columns;
}

function rateAt(result: Result, index: number): string {
  const rate = result.bySkill?.[index]?.winRate;
  return rate !== undefined && (rate > 0 || isWinnable(result)) ? percent(rate, 0) : NONE;
}

function rateBefore(result: Result): string {
  const rate = result.comparison?.before?.winRate;
  return rate !== undefined && (rate > 0 || isWinnable(result)) ? percent(rate) : NONE;
}

function change({ comparison, summary }: Result): string {
  if (!comparison?.before || comparison.status === "unchanged") return comparison?.status ?? NONE;
  return `${comparison.status === "moved" ? "moved " : ""}${describeChange(comparison.before, summary)}`;
}

function rowsOf(results: readonly Result[], columns: readonly Column[]): string[][] {
  return [columns.map(([heading]) => heading), ...results.map((result) => columns.map(([, cell]) => cell(result)))];
}

/** A heading and a row of cells for each level. The terminal and the page show the same table. */
export function summaryRows(results: readonly Result[], request: PlaytestRequest): string[][] {
  return rowsOf(results, [LEVEL, ...FIGURES, ...askedColumns(request), STARS]);
}

/** The table as aligned text. Where the stars would make it too wide, they follow in a table of their own. */
export function tableLines(results: readonly Result[], request: PlaytestRequest): string[] {
  let lines = aligned(summaryRows(results, request));
  if (widthOf(lines[0] ?? "") > TERMINAL_WIDTH) {
    const starred = results.filter(({ summary }) => summary.suggestedStars);
    lines = aligned(rowsOf(results, [LEVEL, ...FIGURES, ...askedColumns(request)]));
    if (starred.length > 0) lines.push("", ...aligned(rowsOf(starred, [LEVEL, STARS])));
  }
  return [
    ...lines,
    "",
    ...results.flatMap(cutOff),
    ...results.flatMap(starless),
    describeRequest(request),
    ...describeModel(request.model),
    ...describeGate(results, request),
  ];
}

/**
 * A note on games that `--max-moves` stopped. They count in the table's means, which would pass for those of whole
 * games.
 */
function cutOff({ title, report }: Result): string[] {
  const count = report?.endings.unfinished;
  if (!count) return [];
  return [
    `${shorten(title, 40)}: --max-moves stopped ${figure(count)} of ${counted(report.games, "game")} before the end.`,
  ];
}

function starless({ title, summary: { wins, winsByStars } }: Result): string[] {
  const [none = 0] = winsByStars;
  return none > wins * MANY_STARLESS
    ? [`${shorten(title, 40)}: no star for ${figure(none)} of ${counted(wins, "win")}.`]
    : [];
}
