import * as fs from "node:fs";
import { Failure } from "../failure.js";
import { isGivenForWriting, writeToDescriptor } from "./descriptors.js";
import { destinationOf, fileKeyOf, type Destination } from "./destination.js";
import { explaining } from "./file-error.js";
import { checkReplaceable, replaceFile } from "./replace-file.js";

/**
 * Fails now if a file could not be written later, so that no game or long run is played for nothing. It also refuses to
 * write to one of `inputs`, or to replace a file that another output goes to.
 */
export function checkWritable(
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[] = [],
): void {
  const uses = new Map<string, "read" | "replaced" | "added to">();
  for (const path of inputs) if (path !== undefined && fs.existsSync(path)) uses.set(fileKeyOf(path), "read");
  for (const path of outputs.filter((output) => output !== undefined)) {
    explaining("write", path, () => {
      const destination = checkDestination(path);
      if (destination.stats?.isFile() === false) return;
      const key = fileKeyOf(path);
      const use = destination.kind === "file" ? "replaced" : "added to";
      const canShare = use === "added to" && uses.get(key) === use;
      if (uses.has(key) && !canShare) throw new Failure(`cannot write ${path}: this command already uses that file`);
      uses.set(key, use);
    });
  }
}

function checkDestination(path: string): Destination {
  if (path === "") throw new Failure("cannot write a file with an empty name");
  const destination = destinationOf(path);
  const { stats } = destination;
  if (stats?.isDirectory() ?? /[\\/]$/.test(path)) throw new Failure(`cannot write ${path}: it is a folder`);
  if (destination.kind === "file") {
    checkReplaceable(destination.place, stats);
  } else if (destination.kind === "descriptor") {
    if (!isGivenForWriting(destination.descriptor))
      throw new Failure(`cannot write ${path}: it is not open for writing`);
  } else if (stats?.isFIFO()) {
    // The pipe is not opened, since closing it again would tell its reader that all is written.
    fs.accessSync(path, fs.constants.W_OK);
  } else {
    fs.closeSync(fs.openSync(path, fs.constants.O_WRONLY));
  }
  return destination;
}

/** Replaces the content of a file, or adds to a pipe, a device or a descriptor such as `/dev/stdout`. */
export function writeFile(path: string, content: string): void {
  explaining("write", path, () => {
    const destination = destinationOf(path);
    const bytes = Buffer.from(content);
    if (destination.kind === "file") replaceFile(destination.place, destination.stats, bytes);
    else if (destination.kind === "descriptor") writeToDescriptor(destination.descriptor, bytes);
    else fs.appendFileSync(path, bytes);
  });
}
