import { closeSync, openSync, readSync } from "node:fs";
import { decode } from "whatwg-encoding";
import { Failure } from "../failure.js";
import { tell } from "../output.js";
import { explaining } from "./file-error.js";

const MAX_BYTES = 16 * 1024 * 1024;

/** The text of a file or a pipe: UTF-8, unless its byte order mark says UTF-16. */
export function readText(path: string): string {
  const bytes = explaining("read", path, () => readBytes(path, MAX_BYTES + 1));
  if (bytes.length > MAX_BYTES) throw new Failure(`${path}: the file is too large. The limit is 16 MB`);
  const text = decode(bytes, "UTF-8");
  if (text.includes("\0")) {
    throw new Failure(`${path}: this is not a text file, or is UTF-16 with no byte order mark. Save it in UTF-8`);
  }
  if (text.includes("\uFFFD")) {
    tell([`${path}: some characters are not UTF-8, and are read as \uFFFD. Save the file in UTF-8`]);
  }
  return text;
}

/** The first kilobyte of a file. Errors are ignored, and left for `readText` to report. */
export function peekText(path: string): string {
  try {
    return decode(readBytes(path, 1024), "UTF-8");
  } catch {
    return "";
  }
}

// A pipe has no size to ask for, so the limit is kept while reading.
function readBytes(path: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(most);
  const file = openSync(path, "r");
  try {
    for (let size = 0; size < most;) {
      const count = readSync(file, bytes, size, most - size, null);
      if (count === 0) return bytes.subarray(0, size);
      size += count;
    }
    return bytes;
  } finally {
    closeSync(file);
  }
}
