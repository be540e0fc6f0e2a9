// Finds the table in a studio's CSV file, and gives the cells of its three columns as text.
import { CsvError, parse, type Options } from "csv-parse/sync";
import { Failure } from "../failure.js";
import { readText } from "../files/read-text.js";
import { figure } from "../output.js";

const COLUMNS = ["level", "attempts", "wins"] as const;
const DELIMITERS = [",", ";", "\t", "|"];
const MAX_LINES = 200_000;
/** How far down the headings are looked for, under titles and notes. */
const HEAD_LINES = 100;
const HEAD_LENGTH = 100_000;

const LENIENT: Options = {
  record_delimiter: "\n",
  // With `trim`, a cell such as `"Boss" fight` would be an error.
  ltrim: true,
  relax_quotes: true,
  relax_column_count: true,
  skip_empty_lines: true,
  skip_records_with_empty_values: true,
};

/** One row under the headings. */
export interface Row extends Readonly<Record<(typeof COLUMNS)[number], string>> {
  readonly line: number;
  /** Its cells past the last heading. */
  readonly surplus: readonly string[];
}

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

interface Headings extends Line {
  readonly delimiter: string;
  readonly missing: readonly string[];
}

/** The rows of a file with the columns `level`, `attempts` and `wins`, less those that are blank in all three. */
export function readSheet(path: string): Row[] {
  // A spreadsheet may write a million rows of bare delimiters, which count toward no limit.
  const text = readText(path)
    .replace(/\r\n?/g, "\n")
    .replace(/^[,;\t| ]+$/gm, "");
  if (text.trim().split(/\n+/, MAX_LINES + 1).length > MAX_LINES) {
    throw new Failure(`${path}: the file is too long. The limit is ${figure(MAX_LINES)} lines`);
  }
  const { number, cells: headings, delimiter } = findHeadings(text, path);
  const places = COLUMNS.map((name) => headings.indexOf(name));
  return readTable(text, number, delimiter, path).flatMap(({ number: line, cells }) => {
    const [level = "", attempts = "", wins = ""] = places.map((place) => cells[place]);
    // Exports that were joined end to end repeat their headings.
    const isHeadings = [level, attempts, wins].every((cell, column) => cell.toLowerCase() === COLUMNS[column]);
    if (isHeadings || level + attempts + wins === "") return [];
    return [{ line, level, attempts, wins, surplus: cells.slice(headings.length) }];
  });
}

/** The delimiter is the one that brings out the three headings, so a title or a `sep=` line cannot mislead. */
function findHeadings(text: string, path: string): Headings {
  if (text.trim() === "") throw new Failure(`${path}: the file is empty`);
  const head = text.slice(0, HEAD_LENGTH);
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parseLines(head, { delimiter, to_line: HEAD_LINES, skip_records_with_error: true }).map((line): Headings => {
      const cells = line.cells.map((cell) => cell.toLowerCase());
      return { ...line, cells, delimiter, missing: COLUMNS.filter((name) => !cells.includes(name)) };
    }),
  );
  const [best] = candidates.sort((a, b) => a.missing.length - b.missing.length);
  const advice = 'It needs a row with the headings "level", "attempts" and "wins"';
  if (!best || best.missing.length === COLUMNS.length) {
    throw new Failure(`${path}: this is not a CSV file of players' results. ${advice}`);
  }
  const place = `${path}: line ${best.number}`;
  if (best.missing.length > 0)
    throw new Failure(`${place}: there is no column "${best.missing.join('" or "')}". ${advice}`);
  const twice = COLUMNS.find((name) => best.cells.indexOf(name) !== best.cells.lastIndexOf(name));
  if (twice !== undefined) throw new Failure(`${place}: two columns are headed "${twice}". Rename one of them`);
  return best;
}

/** The lines from the headings on. A title is cut off first, since it need not be good CSV. */
function readTable(text: string, first: number, delimiter: string, path: string): Line[] {
  const above = text.split("\n", first - 1);
  const table = "\n".repeat(above.length) + text.slice(above.join("").length + above.length);
  const lines: Line[] = [];
  try {
    parseLines(table, { delimiter }, lines);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // An open quote is noticed only at the end of the file, so the last good row tells better where it is.
    const line = (lines.at(-1)?.number ?? first) + 1;
    throw new Failure(`${path}: line ${line}: a cell that begins with a quote must end with one`);
  }
  return lines;
}

function parseLines(text: string, options: Options, lines: Line[] = []): Line[] {
  parse(text, {
    ...LENIENT,
    ...options,
    on_record(cells, info) {
      // The parser counts up to the end of a row, and a quoted cell may hold line breaks.
      const breaks = cells.join("").split("\n").length - 1;
      lines.push({ number: info.lines - breaks, cells: cells.map(unpadded) });
      return cells;
    },
  });
  return lines;
}

/** The parser leaves the quotes on a cell that has spaces after them. */
function unpadded(cell: string): string {
  const text = cell.trim();
  return text !== cell && /^".*"$/s.test(text) ? text.slice(1, -1).trim() : text;
}
