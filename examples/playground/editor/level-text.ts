import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { createGame, type Level } from "tilefall";
import { words } from "../art/sprites.js";

const MOST_BYTES = 1_000_000;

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

/** Reads JSON with comments and trailing commas. Throws unless it is a level that `createGame` accepts. */
export function parseLevel(text: string): Level {
  const errors: ParseError[] = [];
  const level = parse(text, errors, { allowTrailingComma: true }) as Level;
  const [first] = errors;
  if (first) {
    const line = text.slice(0, first.offset).split(/\r\n?|\n/).length;
    throw new Error(`line ${line} is not JSON:${words(printParseErrorCode(first.error))}`);
  }
  // Rows can be typed in many ways, and the library gives them back in one.
  const { board, layers } = createGame(level).level;
  return { ...level, ...(level.board !== undefined && { board }), ...(level.layers && { layers }) };
}

export const formatLevel = (level: Level): string => `${JSON.stringify(level, null, 2)}\n`;
