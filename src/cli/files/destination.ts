// What a path leads to, which decides how it is written.
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { identityOf, standardOutputOn } from "./descriptors.js";

/**
 * - A `descriptor` is open in this process, as `/dev/stdout` is. Whoever opened it chose to empty it or to add to it.
 * - A `stream` is a pipe, a device, or what another process has open. It is added to.
 * - A `file` is made or replaced. `place` is its path with no link in it.
 */
export type Destination = (
  | { readonly kind: "descriptor"; readonly descriptor: number }
  | { readonly kind: "stream" }
  | { readonly kind: "file"; readonly place: string }
) & {
  /** Absent if nothing is at the path yet. */
  readonly stats: fs.BigIntStats | undefined;
};

/** As many links as Linux follows. */
const MOST_LINKS = 40;

/** `/dev/fd` is a folder on macOS and the BSDs, and on Linux a link into `/proc`. */
const DESCRIPTOR = /^\/(?:dev|proc\/(?<owner>\d+)(?:\/task\/\d+)?)\/fd\/(?<number>\d+)$/;

/** Throws the error of the file system for a path that leads nowhere. */
export function destinationOf(path: string): Destination {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  const place = follow(path);
  const { owner, number } = DESCRIPTOR.exec(place)?.groups ?? {};
  if (number !== undefined) {
    // In a container, /proc may know this process by another number than `process.pid`.
    const isOwn = owner === undefined || owner === fs.readlinkSync("/proc/self");
    if (isOwn) return { kind: "descriptor", descriptor: Number(number), stats };
  }
  // Replacing the file that the command prints to would lose what it prints.
  const descriptor = stats?.isFile() ? standardOutputOn(stats) : undefined;
  if (descriptor !== undefined) return { kind: "descriptor", descriptor, stats };
  return number !== undefined || stats?.isFile() === false ? { kind: "stream", stats } : { kind: "file", place, stats };
}

/**
 * A key that is the same for all names of one file, hard links included. A file that is not there yet is known by its
 * path.
 */
export function fileKeyOf(path: string): string {
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? identityOf(stats) : follow(path);
}

/** Where a path leads, even through links to a file that is not there yet. It stops at a descriptor. */
function follow(path: string): string {
  for (let links = 0; links < MOST_LINKS; links++) {
    const folder = fs.realpathSync.native(dirname(path));
    path = join(folder, basename(path));
    if (DESCRIPTOR.test(path) || !fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
    const target = fs.readlinkSync(path);
    // `join` would take a ".." for the way back out of a linked folder, which it is not.
    path = isAbsolute(target) ? target : folder + sep + target;
  }
  return path;
}
