// Recognizes the files that the command line writes, since a studio keeps its baseline, model and reports beside its
// levels. They are known by their content: a shell passes on what a pattern matches as if each name had been typed.
import { statSync } from "node:fs";
import { standardOutputOn } from "./descriptors.js";
import { statsAt } from "./find-files.js";
import { peekText } from "./read-text.js";

/** How each such file begins. No level can begin in one of these ways. */
const OPENINGS: readonly (readonly [what: string, opening: RegExp])[] = [
  ["a baseline", /^\s*\{\s*"tilefall"\s*:\s*"baseline"/],
  ["a model", /^\s*\{\s*"tilefall"\s*:\s*"model"/],
  ["a report", /^\s*\[\s*\{\s*"(file|ok|games)"\s*:/],
  ["a report", /^\s*\{\s*"error"\s*:[^,]*,\s*"errorOfMean"/],
  ["a report", /^level,source,bot,/],
  ["a report", /^<!doctype html>/],
];

/** Such as "a baseline", for a file that the command line wrote and that is no level. Otherwise `undefined`. */
export function ownOutputAt(path: string): string | undefined {
  // A pipe can be read only once.
  if (!statsAt(path)?.isFile()) return undefined;
  const stats = statSync(path, { bigint: true });
  // `> levels/report.json` makes an empty file before the command starts. One that `>>` adds to may be a level.
  if (stats.size === 0n && standardOutputOn(stats) !== undefined) return "this command's output";
  const text = peekText(path);
  return OPENINGS.find(([, opening]) => opening.test(text))?.[0];
}
