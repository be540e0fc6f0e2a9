// Prints a playtest, and saves its files.
import { Saver } from "../files/saver.js";
import type { Baseline } from "../gate/baseline.js";
import { findingsOf } from "../gate/findings.js";
import { print, printJson, tell } from "../output.js";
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
  const saver = new Saver();
  if (baseline && update) saver.save(baseline.path, baseline.updated(results, options.model?.settings));
  if (csv !== undefined) saver.save(csv, toCsv(results, options));
  if (html !== undefined) saver.save(html, toHtml(results, options, findings));
  if (!json) print(saver.saved);
  tell(findings.map(({ text }) => text));
  saver.throwIfFailed();
  return !findings.some(({ fails }) => fails);
}
