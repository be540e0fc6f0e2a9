import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import type { Level } from "tilefall";
import { words } from "../../art/names.js";
import { isList, isRecord } from "./schema.js";

const MOST_BYTES = 1_000_000;
const DEEPEST = 64;

/** The text of a file in any encoding that an editor is likely to have saved it in. */
export async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error("The file is over 1 MB, which is more than the editor opens.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

const isDeeper = (value: unknown, depth: number): boolean =>
  (isList(value) || isRecord(value)) && (depth === 0 || Object.values(value).some((item) => isDeeper(item, depth - 1)));

/** Reads JSON with comments and trailing commas. Where there is a `slip`, the value is only a guess. */
export function readJson(text: string): { value?: unknown; slip?: string } {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { allowTrailingComma: true });
    if (isDeeper(value, DEEPEST)) throw new RangeError();
    if (!errors[0]) return { value: JSON.parse(JSON.stringify(value)) };
    const { offset, error } = errors[0];
    const line = text.slice(0, offset).split(/\r\n?|\n/).length;
    return { value, slip: `line ${line} is not JSON:${words(printParseErrorCode(error))}` };
  } catch {
    return { slip: `it is nested more than ${DEEPEST} deep` };
  }
}

export const formatLevel = (level: Level): string => `${JSON.stringify(level, null, 2)}\n`;
