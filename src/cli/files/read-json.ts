import { Failure } from "../failure.js";
import { SyntaxFailure, parseJson } from "./parse-json.js";
import { readText } from "./read-text.js";

/**
 * A longer file is not mended. No one edits one in a word processor, and mending takes many times the file's memory.
 */
const MAX_MENDED = 1_000_000;

/** A parsed file, and the text that it was parsed from. */
interface JsonFile {
  readonly value: unknown;
  readonly text: string;
}

/** Reads a level or a replay: JSON that may have comments and trailing commas. */
export const readJson = (path: string): JsonFile => parseMended(readText(path), path);

/** As `readJson`, for a file that has been read already. */
export function parseMended(text: string, path: string): JsonFile {
  if (text.trim() === "") throw new Failure(`${path}: the file is empty`);
  if (text.length > MAX_MENDED) return { value: parseJson(text, path), text };
  // Word processors and web pages put in their own spaces and quotes. Those are replaced only if the file does not
  // parse with them, since a level's name may hold them on purpose.
  const spaced = text.replace(/[\p{Zs}\u200b\uFEFF]/gu, " ");
  let failure: unknown;
  for (const attempt of new Set([text, spaced, spaced.replace(/[“”„]/g, '"')])) {
    try {
      return { value: parseJson(attempt, path), text: attempt };
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      // The later an attempt fails, the likelier it has found the real mistake.
      if (!(failure instanceof SyntaxFailure) || error.offset > failure.offset) failure = error;
    }
  }
  throw failure;
}
