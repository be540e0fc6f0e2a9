import { isUtf8 } from "node:buffer";
import { closeSync, openSync, readSync } from "node:fs";
import { Failure } from "../failure.js";
import { explaining } from "./file-error.js";

const MAX_BYTES = 16 * 1024 * 1024;

// Bytes 0x80 to 0x9f. Some releases of Node decode "windows-1252" as Latin-1, which has control characters there.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** The text of a file or a pipe, in UTF-8, UTF-16 or Windows-1252, without its byte order mark. */
export function readText(path: string): string {
  const text = decode(explaining("read", path, () => readBytes(path)));
  if (text.includes("\0")) throw new Failure(`${path}: this is not a text file. Save it as JSON, in UTF-8`);
  return text.replace(/^\uFEFF+/, "");
}

// A pipe has no size to ask for, so the limit is kept while reading.
function readBytes(path: string): Buffer {
  const bytes = Buffer.allocUnsafe(MAX_BYTES + 1);
  const file = openSync(path, "r");
  try {
    for (let size = 0; size <= MAX_BYTES;) {
      const count = readSync(file, bytes, size, bytes.length - size, null);
      if (count === 0) return bytes.subarray(0, size);
      size += count;
    }
  } finally {
    closeSync(file);
  }
  throw new Failure(`${path}: the file is too large. The limit is 16 MB`);
}

function decode(bytes: Buffer): string {
  // JSON begins with an ASCII character, so without a mark the zero byte tells the order.
  const [first, second] = bytes;
  const pairs = bytes.subarray(0, bytes.length & ~1);
  if ((first === 0xff && second === 0xfe) || second === 0) return pairs.toString("utf16le");
  if ((first === 0xfe && second === 0xff) || first === 0) return pairs.swap16().toString("utf16le");
  if (isUtf8(bytes)) return bytes.toString("utf8");
  return bytes
    .toString("latin1")
    .replace(/^\xef\xbb\xbf/, "")
    .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80));
}
