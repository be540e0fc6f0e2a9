// Where imported levels go.
import { mkdirSync } from "node:fs";
import { dirname, join, parse } from "node:path";
import type { Level } from "../../index.js";
import { Failure } from "../failure.js";
import { explaining } from "../files/file-error.js";
import { statsAt } from "../files/find-files.js";
import { checkWritable } from "../files/write-file.js";
import { writeLevel } from "../files/write-level.js";

/**
 * Whether `out` names one level's file. If the source is a folder, `out` is a folder too, even for a single map, so
 * that a script still works once there are two.
 */
function namesFile(out: string, sources: readonly string[]): boolean {
  const stats = statsAt(out);
  if (stats) return !stats.isDirectory();
  const isOneFile = sources.length === 1 && sources.every((source) => statsAt(source)?.isDirectory() === false);
  return /\.json$/i.test(out) || (isOneFile && !/[\\/]$/.test(out));
}

/** The file for each map. */
export function levelFiles(maps: readonly string[], sources: readonly string[], out: string): string[] {
  if (out === "") throw new Failure("cannot write a file with an empty name");
  if (/\.t[ms][jx]$/i.test(out))
    throw new Failure(`cannot write a level to ${out}: that is a name for a file of Tiled`);
  if (namesFile(out, sources)) {
    if (maps.length === 1) return [out];
    throw new Failure(`cannot write ${maps.length} levels to the file ${out}. Name a folder`);
  }
  const mapOf = new Map<string, string>();
  return maps.map((map) => {
    const file = join(out, `${parse(map).name}.json`);
    // Windows and macOS do not tell names apart by their case.
    const other = mapOf.get(file.toLowerCase());
    if (other !== undefined) throw new Failure(`${other} and ${map} would both be written to ${file}. Rename one`);
    mapOf.set(file.toLowerCase(), map);
    return file;
  });
}

/** Writes none unless all can be written, and none in place of one of `inputs`. */
export function saveLevels(
  levels: readonly { readonly out: string; readonly level: Level }[],
  inputs: readonly (string | undefined)[],
): void {
  const files = levels.map(({ out }) => out);
  for (const folder of new Set(files.map((file) => dirname(file)))) {
    explaining("write", folder, () => mkdirSync(folder, { recursive: true }));
  }
  checkWritable(files, inputs);
  for (const { out, level } of levels) writeLevel(out, level);
}
