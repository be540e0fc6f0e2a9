// Prints a playtest, and saves its files.
import { Failure, toFailure } from "../failure.js";
import { writeFile } from "../files/write-file.js";
import type { Baseline } from "../gate/baseline.js";
import { findingsOf } from "../gate/findings.js";
import { print, printJson, warn } from "../output.js";
import { toCsv } from "./csv.js";
import { toJson } from "./json.js";
import type { PlaytestOptions } from "./options.js";
import { toHtml } from "./page.js";
import type { Result } from "./result.js";
import { tableLines } from "./table.js";

/**
 * Returns whether the levels have passed. The table comes first, and each file is tried, so that a disk that has filled
 * up does not lose the run.
 */
export function publish(results: readonly Result[], baseline: Baseline | undefined, options: PlaytestOptions): boolean {
  const { json, csv, html, update } = options;
  const findings = findingsOf(results, baseline?.gone ?? [], options);
  if (json) printJson(results.map(toJson));
  else print(tableLines(results, options));
  const saved: string[] = [];
  const problems: string[] = [];
  const save = (path: string, content: string): void => {
    try {
      writeFile(path, content);
      saved.push(`Saved ${path}`);
    } catch (error) {
      problems.push(...toFailure(error).problems);
    }
  };
  if (baseline && update) save(baseline.path, baseline.updated(results));
  if (csv !== undefined) save(csv, toCsv(results, options));
  if (html !== undefined) save(html, toHtml(results, options, findings));
  if (!json) print(saved);
  warn(findings.map(({ text }) => `tilefall: ${text}`));
  if (problems.length > 0) throw new Failure(problems);
  return !findings.some(({ fails }) => fails);
}
