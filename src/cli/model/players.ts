// Joins the rows of a studio's sheet to its levels.
import { basename } from "node:path";
import { quote } from "../../core/errors.js";
import { unknownName } from "../../core/suggest.js";
import { Failure } from "../failure.js";
import type { LoadedLevel } from "../load-level.js";
import { counted, figure, shorten } from "../output.js";
import { mayHaveDecimals, parseCount } from "./counts.js";
import { FEWEST_LEVELS } from "./fit.js";
import { levelFinder } from "./level-names.js";
import type { PlayerCounts } from "./scatter.js";
import { readSheet, type Row } from "./sheet.js";
import { sum } from "./statistics.js";

/** No one reads more problems than this, and a wrong sheet has one in every row. */
const MOST_PROBLEMS = 100;
const TOTAL = /^((grand |sub-?)?totals?|sum|all( levels)?):?$/i;

/** What players did on one level, over all its rows. */
export interface PlayedLevel extends PlayerCounts {
  readonly level: LoadedLevel;
}

/** The levels that players have attempted, in the order of `levels`. Fails with all the problems of the sheet. */
export function readPlayers(path: string, levels: readonly LoadedLevel[]): PlayedLevel[] {
  const find = levelFinder(levels);
  const rows = readSheet(path).filter(({ level, attempts, wins }) => {
    // A row of units, a heading between the rows or a note under them has neither counts nor a level.
    return /\d/.test(attempts + wins) || (attempts + wins !== "" && find(level).length > 0);
  });
  const sums = new Map<LoadedLevel, PlayerCounts>();
  const problems = decimalsProblem(rows);
  const unfound = new Set<string>();

  for (const row of rows) {
    const [level, ...twins] = find(row.level);
    if (!level && isTotal(row, rows)) continue;
    const counts = countsOf(row);
    if (Array.isArray(counts)) problems.push(...counts.map((problem) => `line ${row.line}: ${problem}`));
    if (level && twins.length === 0) {
      // A wrong row still counts as an attempt, or it would also be reported as a level too few.
      sums.set(level, add(sums.get(level), Array.isArray(counts) ? { attempts: 1, wins: 0 } : counts));
    } else if (!unfound.has(row.level)) {
      unfound.add(row.level);
      problems.push(`line ${row.line}: ${level ? sharedName(row, [level, ...twins]) : unknownLevel(row, levels)}`);
    }
    if (problems.length < MOST_PROBLEMS || row === rows.at(-1)) continue;
    throw failureOf(path, [...problems, `the rows after line ${row.line} were not checked`]);
  }

  const played = levels.map((level) => ({ level, ...add(sums.get(level)) })).filter(({ attempts }) => attempts > 0);
  const most = Math.min(levels.length, played.length + unfound.size);
  if (most < FEWEST_LEVELS) problems.push(tooFew(played.length));
  if (problems.length > 0) throw failureOf(path, problems);
  return played;
}

export function tooFew(count: number): string {
  return `too few levels: there are results for ${counted(count, "level")}, and a fit needs at least ${FEWEST_LEVELS}`;
}

function failureOf(path: string, problems: readonly string[]): Failure {
  return new Failure(problems.map((problem) => `${path}: ${problem}`));
}

function add(...parts: (PlayerCounts | undefined)[]): PlayerCounts {
  const total = (field: keyof PlayerCounts): number => sum(parts.map((part) => part?.[field] ?? 0));
  return { attempts: total("attempts"), wins: total("wins") };
}

/** The counts of a row, or else what is wrong with them. */
function countsOf(row: Row): PlayerCounts | string[] {
  const name = quote(row.level);
  if (row.surplus.some((cell) => /^\d/.test(cell))) {
    return [`${name} has more cells than there are headings. Put a name or a number that has a comma in quotes`];
  }
  const attempts = parseCount(row.attempts);
  const wins = attempts === 0 && row.wins === "" ? 0 : parseCount(row.wins);
  if (attempts !== undefined && wins !== undefined) {
    if (wins <= attempts) return { attempts, wins };
    return [`${name} has more wins (${figure(wins)}) than attempts (${figure(attempts)})`];
  }
  const wrong = (column: "attempts" | "wins"): string =>
    `the ${column} of ${name} must be a whole number of 0 or more, but the cell ${row[column] === "" ? "is empty" : `has ${quote(row[column])}`}`;
  return [...(attempts === undefined ? [wrong("attempts")] : []), ...(wins === undefined ? [wrong("wins")] : [])];
}

/** A column has one format, so a single row that cannot have three decimals settles it for all. */
function decimalsProblem(rows: readonly Row[]): string[] {
  const row = rows.find(({ attempts }) => parseCount(attempts) !== parseInt(attempts));
  if (!row || !rows.every(({ attempts, wins }) => mayHaveDecimals(attempts, wins))) return [];
  const whole = parseInt(row.attempts);
  return [
    `line ${row.line}: ${quote(row.attempts)} may mean ${whole} or ${whole}000 attempts. Save the counts with no decimals and no separators`,
  ];
}

/** In any language, a last row of totals is known by its sums. */
function isTotal(row: Row, rows: readonly Row[]): boolean {
  if (TOTAL.test(row.level)) return true;
  if (row !== rows.at(-1) || rows.length < 3) return false;
  return (["attempts", "wins"] as const).every(
    (column) => sum(rows.map((each) => parseCount(each[column]) ?? 0)) === 2 * (parseCount(row[column]) ?? NaN),
  );
}

function sharedName({ level }: Row, twins: readonly LoadedLevel[]): string {
  const files = twins.map(({ source }) => source).join(" or ");
  return `${quote(level)} may mean ${shorten(files, 300)}. Write the level's file, with its folder`;
}

function unknownLevel({ level }: Row, levels: readonly LoadedLevel[]): string {
  if (level === "") return "the row has counts, but names no level";
  const names = levels.map(({ name }) => name);
  const files = levels.flatMap(({ source }) => [basename(source), basename(source, ".json"), source]);
  return shorten(unknownName("level", level, new Set([...names, ...files])), 200);
}
