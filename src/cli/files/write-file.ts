import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Failure } from "../failure.js";
import { explaining } from "./file-error.js";

/**
 * Fails now if a file could not be written later, so that no game or long run is played for nothing. It also refuses to
 * write over one of `inputs`, or twice to one file.
 */
export function checkWritable(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[] = [],
): void {
  const taken = new Set(inputs.filter((path) => path !== undefined).map(realPath));
  for (const path of outputs.filter((output) => output !== undefined)) {
    explaining("write", path, () => {
      const stats = fs.statSync(path, { throwIfNoEntry: false });
      if (path === "") throw new Failure("cannot write a file with an empty name");
      if (stats?.isDirectory() ?? /[\\/]$/.test(path)) throw new Failure(`cannot write ${path}: it is a folder`);
      if (stats) fs.accessSync(path, fs.constants.W_OK);
      if (stats && !stats.isFile()) return;
      const target = realPath(path);
      if (taken.has(target)) throw new Failure(`cannot write ${path}: this command already uses that file`);
      taken.add(target);
      const trial = temporaryBeside(target);
      fs.writeFileSync(trial, "", { flag: "wx" });
      fs.rmSync(trial);
    });
  }
}

/** Writes a file whole or not at all: whatever happens, a reader sees the old content or the new. */
export function writeFile(path: string, content: string): void {
  explaining("write", path, () => {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a pipe or a device instead of writing to it.
    if (stats && !stats.isFile()) {
      fs.writeFileSync(path, content);
      return;
    }
    const target = realPath(path);
    const temporary = temporaryBeside(target);
    try {
      fs.writeFileSync(temporary, content, { flag: "wx", flush: true, mode: stats?.mode });
      fs.renameSync(temporary, target);
    } finally {
      fs.rmSync(temporary, { force: true });
    }
  });
}

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** Where a path leads, even through links to a file that is not there yet. */
function realPath(path: string): string {
  for (let links = 0; links < MOST_LINKS; links++) {
    if (fs.existsSync(path)) return fs.realpathSync.native(path);
    if (!fs.existsSync(dirname(path))) break;
    const folder = fs.realpathSync.native(dirname(path));
    const place = join(folder, basename(path));
    if (!fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
    path = resolve(folder, fs.readlinkSync(place));
  }
  return resolve(path);
}

// A rename is atomic only within one file system.
function temporaryBeside(path: string): string {
  return join(dirname(path), `.tilefall-${randomUUID()}.tmp`);
}
