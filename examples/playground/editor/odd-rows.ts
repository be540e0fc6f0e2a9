// The library measures each row against the first, so one slip there is a problem with every other row.
import type { Level, Problem } from "tilefall";
import { measure } from "./model/draft.js";
import { same, valueAt } from "./model/schema.js";

const UNEVEN = /row \d+ has \d+ cells, but row (\d+) has \d+/;
const MISFIT = /\[\d+\] has (\d+) cells(?=, but the board is \d+ wide)/;

const rowsIn = (draft: Level, { path }: Problem): string | string[] => valueAt(draft, path.slice(0, -1)) as string[];

/** The width of each row from the top one on. A blank row has none. */
function widthsOf(rows: string | string[]): number[] {
  const lines = [rows].flat().flatMap((text) => text.split(/\r\n?|[\n/]/));
  const widths = lines.map((line) => measure(line).width);
  return widths.slice(widths.findIndex(Boolean));
}

/** Of equally common ones, the first. */
function commonest(widths: readonly number[]): number {
  const count = (width: number): number => widths.filter((other) => other === width).length;
  return widths.filter(Boolean).toSorted((a, b) => count(b) - count(a))[0] ?? 0;
}

/** In place of all the problems that are like `first`, or nothing if those are right as they are. */
function restated(draft: Level, first: Problem): Problem[] | undefined {
  const widths = widthsOf(rowsIn(draft, first));
  const [usual, rowsPath] = [commonest(widths), first.path.slice(0, -1)];
  if (MISFIT.test(first.message)) {
    const message = first.message.replace(MISFIT, " is $1 wide");
    return widths.every((width) => width === usual) ? [{ ...first, path: rowsPath, message }] : undefined;
  }
  if (usual === widths[0]) return undefined;
  const top = Number(UNEVEN.exec(first.message)?.[1]);
  return widths.flatMap((width, down) => {
    const message = first.message.replace(UNEVEN, `row ${top + down} has ${width} cells, but most rows have ${usual}`);
    return width === 0 || width === usual ? [] : { ...first, path: [...rowsPath, top + down], message };
  });
}

/** The problems, with those of uneven rows told of the odd rows, and a map of another width told once. */
export function blameOddRows(draft: Level, problems: readonly Problem[]): Problem[] {
  const aboutWidths = problems.filter(({ message }) => UNEVEN.test(message) || MISFIT.test(message));
  return problems.flatMap((problem) => {
    if (!aboutWidths.includes(problem) || !rowsIn(draft, problem)) return problem;
    const first = aboutWidths.find(({ path }) => same(path.slice(0, -1), problem.path.slice(0, -1))) ?? problem;
    const others = restated(draft, first);
    return others ? (problem === first ? others : []) : problem;
  });
}
