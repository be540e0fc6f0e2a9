// Gives an ordinary file new content and changes nothing else about it. If that fails, it keeps the old content.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";

/**
 * The errors with which a system refuses to make a file in the folder, to give it the old file's owner, or to rename
 * it.
 */
const REFUSALS: readonly unknown[] = ["EACCES", "EPERM", "EROFS", "EBUSY", "EXDEV", "EINVAL", "ENOTSUP", "ENOSYS"];

/** Throws if `replaceFile` would be refused. `old` is the file that is there, if one is. */
export function checkReplaceable(place: string, old: fs.BigIntStats | undefined): void {
  if (old) {
    fs.closeSync(fs.openSync(place, fs.constants.O_WRONLY));
    return;
  }
  const trial = temporaryBeside(place);
  fs.writeFileSync(trial, "", { flag: "wx" });
  fs.rmSync(trial);
}

/** Renames a finished file into place where it can, since then no reader sees half of it. */
export function replaceFile(place: string, old: fs.BigIntStats | undefined, bytes: Buffer): void {
  // A rename would leave the file's other names with the old content.
  if (old && old.nlink > 1) {
    overwrite(place, bytes);
    return;
  }
  try {
    renameOver(place, old, bytes);
  } catch (error) {
    if (!old || !REFUSALS.includes((error as NodeJS.ErrnoException).code)) throw error;
    overwrite(place, bytes);
  }
}

function renameOver(place: string, old: fs.BigIntStats | undefined, bytes: Buffer): void {
  const temporary = temporaryBeside(place);
  // The old file may be private, so no one else may open the new file until it has the old one's mode.
  const file = fs.openSync(temporary, "wx", old ? 0o600 : 0o666);
  try {
    try {
      if (old) fs.fchownSync(file, Number(old.uid), Number(old.gid));
      fs.writeFileSync(file, bytes);
      if (old) fs.fchmodSync(file, Number(old.mode) & 0o7777);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(temporary, place);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** The end is written first, so that a full disk or a limit on size is met while the old content is still whole. */
function overwrite(place: string, bytes: Buffer): void {
  const file = fs.openSync(place, fs.constants.O_WRONLY);
  const write = (from: number, to: number): void => {
    while (from < to) from += fs.writeSync(file, bytes, from, to - from, from);
  };
  try {
    const { size } = fs.fstatSync(file);
    const split = Math.min(size, Math.max(bytes.length - 1, 0));
    try {
      write(split, bytes.length);
      fs.fsyncSync(file);
    } catch (error) {
      fs.ftruncateSync(file, size);
      throw error;
    }
    write(0, split);
    fs.ftruncateSync(file, bytes.length);
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

// A rename is atomic only within one file system.
function temporaryBeside(path: string): string {
  return join(dirname(path), `.tilefall-${randomUUID()}.tmp`);
}
