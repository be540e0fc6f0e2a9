// A studio keeps its baseline, model and reports beside its levels. They are known by their content, since a shell
// hands over what a pattern matches as if each name had been typed.
import { statSync } from "node:fs";
import { standardOutputOn } from "./descriptors.js";
import { statsAt } from "./find-files.js";
import { peekText } from "./read-text.js";

/** How each begins. No level can begin so. */
const OPENINGS: readonly (readonly [what: string, opening: RegExp])[] = [
  ["a baseline", /^\s*\{\s*"tilefall"\s*:\s*"baseline"/],
  ["a model", /^\s*\{\s*"tilefall"\s*:\s*"model"/],
  ["a report", /^\s*\[\s*\{\s*"(file|ok|games)"\s*:/],
  ["a report", /^\s*\{\s*"error"\s*:[^,]*,\s*"errorOfMean"/],
  ["a report", /^level,source,bot,/],
  ["a report", /^<!doctype html>/],
];

/** What a file is, such as "a baseline", if the command line wrote it and it is no level. */
export function ownOutputAt(path: string): string | undefined {
  // A pipe can be read only once.
  if (!statsAt(path)?.isFile()) return undefined;
  const stats = statSync(path, { bigint: true });
  // `> levels/report.json` makes an empty file before the command starts. One that `>>` adds to may be a level.
  if (stats.size === 0n && standardOutputOn(stats) !== undefined) return "this command's output";
  const text = peekText(path);
  return OPENINGS.find(([, opening]) => opening.test(text))?.[0];
}
