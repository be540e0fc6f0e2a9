import { isDeepStrictEqual } from "node:util";
import { printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../../core/errors.js";
import { Failure } from "../failure.js";
import { readText } from "./read-text.js";

const MAX_DEPTH = 100;

const SYNTAX_ERRORS: Readonly<Record<string, string>> = {
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "expected a field name in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":" after the field name',
  CommaExpected: 'expected "," before this',
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: "expected the end of the file, which holds one value",
  UnexpectedEndOfComment: 'this comment has no closing "*/"',
  UnexpectedEndOfString: "this text has no closing quote",
  UnexpectedEndOfNumber: "this number is unfinished",
  InvalidUnicode: "\\u needs four hexadecimal digits",
  InvalidEscapeCharacter: "a backslash in text is written \\\\",
  InvalidCharacter: "this text holds a tab or another control character. Write a tab as \\t",
};

/** A parsed file, and the text that it was parsed from. */
export interface JsonFile {
  readonly value: unknown;
  readonly text: string;
}

/** Reads a level or a replay: JSON that may have comments and trailing commas. */
export function readJson(path: string): JsonFile {
  const text = readText(path);
  if (text.trim() === "") throw new Failure(`${path}: the file is empty`);
  // Word processors and web pages put in their own spaces and quotes. They are touched only where the file makes no
  // sense with them, since a name may hold them too.
  const spaced = text.replace(/[\p{Zs}\u200b\uFEFF]/gu, " ");
  let failure: unknown;
  for (const attempt of new Set([text, spaced, spaced.replace(/[“”„]/g, '"')])) {
    try {
      return { value: parse(attempt, path), text: attempt };
    } catch (error) {
      // The later an attempt fails, the likelier it has found the real mistake.
      if (!(error instanceof Misread)) throw error;
      if (!(failure instanceof Misread) || error.offset > failure.offset) failure = error;
    }
  }
  throw failure;
}

class Misread extends Failure {
  readonly offset: number;

  constructor(path: string, text: string, offset: number, cause: string) {
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    super(`${path}: line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${cause}`);
    this.offset = offset;
  }
}

interface Unfinished {
  readonly container: unknown[] | Record<string, unknown>;
  key: string;
  keyOffset: number;
}

function parse(text: string, path: string): unknown {
  const results: unknown[] = [];
  const outside: Unfinished[] = [];
  let open: Unfinished = { container: results, key: "", keyOffset: 0 };

  const fail = (offset: number, cause: string): never => {
    throw new Misread(path, text, offset, cause);
  };
  const add = (value: unknown): void => {
    const { container, key, keyOffset } = open;
    if (Array.isArray(container)) {
      container.push(value);
    } else if (Object.hasOwn(container, key) && !isDeepStrictEqual(container[key], value)) {
      fail(keyOffset, `${quote(key)} is given twice, with different values. Remove one`);
    } else {
      // Assigning to "__proto__" would set the prototype.
      Object.defineProperty(container, key, { value, enumerable: true, writable: true, configurable: true });
    }
  };
  const begin = (container: Unfinished["container"], offset: number): void => {
    // The parser recurses, so this also keeps it within the stack.
    if (outside.push(open) > MAX_DEPTH) fail(offset, `nested too deeply. The limit is ${MAX_DEPTH} levels`);
    open = { container, key: "", keyOffset: offset };
  };
  const end = (): void => {
    const { container } = open;
    open = outside.pop() ?? open;
    add(container);
  };

  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onLiteralValue: add,
      onObjectProperty(key, keyOffset) {
        Object.assign(open, { key, keyOffset });
      },
      onError(code, offset, length) {
        const found = quote(text.slice(offset, offset + length));
        const unexpected = `unexpected ${found}. JSON has double quotes around names and text, and // before a comment`;
        const cause = SYNTAX_ERRORS[printParseErrorCode(code)] ?? unexpected;
        fail(offset, offset < text.length ? cause : `${cause}. The file may be cut off`);
      },
    },
    { allowTrailingComma: true },
  );
  return results[0];
}
