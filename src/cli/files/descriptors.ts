// Writes to a descriptor that the command inherited, such as standard output or the 3 of `3>> log`.
import * as fs from "node:fs";

const PAUSE_MS = 5;

export const identityOf = ({ dev, ino }: fs.BigIntStats): string => `${dev}:${ino}`;

const statsOf = (descriptor: number): fs.BigIntStats => fs.fstatSync(descriptor, { bigint: true });

/** The descriptor of standard output or standard error, if it is open on this file. */
export function standardOutputOn(stats: fs.BigIntStats): number | undefined {
  return [1, 2].find((descriptor) => identityOf(statsOf(descriptor)) === identityOf(stats));
}

/**
 * Whether the command inherited a descriptor that is open for writing. A number that the shell left free may be in use
 * by Node itself.
 */
export function isGivenForWriting(descriptor: number): boolean {
  if (!isWritable(descriptor)) return false;
  const stats = statsOf(descriptor);
  if (standardOutputOn(stats) !== undefined) return true;
  // Node's own descriptors are event queues, which have no file type, and pipes of which it holds both ends.
  if (!stats.isFIFO()) return stats.isFile() || stats.isCharacterDevice() || stats.isSocket();
  return !fs.readdirSync("/dev/fd").some((other) => isReadingEnd(Number(other), stats));
}

function isWritable(descriptor: number): boolean {
  try {
    fs.writeSync(descriptor, "");
    return true;
  } catch {
    return false;
  }
}

function isReadingEnd(descriptor: number, pipe: fs.BigIntStats): boolean {
  const stats = fs.statSync(`/dev/fd/${descriptor}`, { bigint: true, throwIfNoEntry: false });
  return stats !== undefined && identityOf(stats) === identityOf(pipe) && !isWritable(descriptor);
}

/** Writes on from where the descriptor stands, and after all that the command has printed there. */
export function writeToDescriptor(descriptor: number, bytes: Buffer): void {
  const stats = statsOf(descriptor);
  // What was printed to a pipe may still be waiting in its stream.
  const standard = stats.isFile() ? undefined : standardOutputOn(stats);
  if (standard !== undefined) {
    (standard === 1 ? process.stdout : process.stderr).write(bytes);
    return;
  }
  for (let done = 0; done < bytes.length;) {
    try {
      done += fs.writeSync(descriptor, bytes, done);
    } catch (error) {
      // The pipe is full, and was opened not to block.
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}
