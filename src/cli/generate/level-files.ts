// Where generated levels go. A designer may have edited a level since it was made, so only `--force` replaces its file.
import { mkdirSync, statSync } from "node:fs";
import type { Level } from "../../index.js";
import { Failure } from "../failure.js";
import { destinationOf } from "../files/destination.js";
import { explaining } from "../files/file-error.js";
import { checkWritable } from "../files/write-file.js";
import { writeLevel } from "../files/write-level.js";
import { counted } from "../output.js";
import type { GenerateCommandOptions, LevelJob } from "./jobs.js";

/** Writing to a pipe, a device or an open descriptor replaces no work. */
function isTaken(file: string | undefined): boolean {
  if (file === undefined) return false;
  const { kind, stats } = explaining("write", file, () => destinationOf(file));
  return kind === "file" && stats !== undefined;
}

function makeFolder(path: string): void {
  if (path === "") throw new Failure("cannot write to a folder with an empty name");
  explaining("write", path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new Failure(`cannot write a campaign to ${path}: it is a file, not a folder`);
    mkdirSync(path, { recursive: true });
  });
}

/** The jobs that are left to do. Fails now if one of their files could not be written, or should not be. */
export function prepareFiles(
  jobs: readonly LevelJob[],
  { levels, out, force, resume, html }: GenerateCommandOptions,
): LevelJob[] {
  if (force && resume) throw new Failure("--force replaces level files and --resume keeps them. Choose one");
  if (levels !== undefined && out !== undefined) makeFolder(out);
  const taken = force ? [] : jobs.filter(({ file }) => isTaken(file));
  const first = taken[0]?.file;
  if (first !== undefined && !resume) {
    const which = taken.length > 1 ? `and ${counted(taken.length - 1, "more level")} are` : "is";
    throw new Failure(`${first} ${which} there already. Add --resume to keep, or --force to replace`);
  }
  const left = jobs.filter((job) => !taken.includes(job));
  checkWritable(
    [...left.map(({ file }) => file), html],
    taken.map(({ file }) => file),
  );
  return left;
}

export function saveLevel(file: string, level: Level, { force }: GenerateCommandOptions): void {
  if (!force && isTaken(file)) throw new Failure(`${file} was written by something else meanwhile, and is kept`);
  writeLevel(file, level);
}
