import { isDeepStrictEqual } from "node:util";
import { printParseErrorCode, visit } from "jsonc-parser";
import { quote } from "../../core/errors.js";
import { Failure } from "../failure.js";
import { figure } from "../output.js";

const MAX_DEPTH = 100;
/** A value takes many times more memory than its text. This is more than any level has, or a replay of 100,000 swaps. */
const MAX_VALUES = 1_200_000;
/** Each distinct field name takes further memory. */
const MAX_NAMES = 100_000;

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

/** A mistake in the JSON, with its line and column. */
export class SyntaxFailure extends Failure {
  readonly offset: number;

  constructor(path: string, text: string, offset: number, cause: string) {
    let line = 1;
    let lineStart = 0;
    for (const end of text.slice(0, offset).matchAll(/\r\n?|\n/g)) {
      line++;
      lineStart = end.index + end[0].length;
    }
    super(`${path}: line ${line}, column ${offset - lineStart + 1}: ${cause}`);
    this.offset = offset;
  }
}

interface OpenContainer {
  readonly container: unknown[] | Record<string, unknown>;
  key: string;
  keyOffset: number;
  fields: number;
}

/**
 * The memory that the next value takes, counted in plain values. V8 keeps the fields of a large object in a table, and
 * for a name such as "1000" it makes room for every lower number.
 */
function weightOf({ key, fields }: OpenContainer): number {
  return (fields > 16 ? 4 : 1) + (/^\d{1,4}$/.test(key) ? Number(key) >> 3 : 0);
}

/** JSON that may have comments and trailing commas, within limits of memory. `path` is only for messages. */
export function parseJson(text: string, path: string): unknown {
  const results: unknown[] = [];
  const outside: OpenContainer[] = [];
  let open: OpenContainer = { container: results, key: "", keyOffset: 0, fields: 0 };
  const names = new Set<string>();
  let values = 0;

  const fail = (offset: number, cause: string): never => {
    throw new SyntaxFailure(path, text, offset, cause);
  };
  const add = (value: unknown): void => {
    values += weightOf(open);
    if (values > MAX_VALUES || names.size > MAX_NAMES) {
      const limit = `about ${figure(MAX_VALUES)} values, under ${figure(MAX_NAMES)} different names`;
      throw new Failure(`${path}: the file is too large. The limit is ${limit}`);
    }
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
  const begin = (container: OpenContainer["container"], offset: number): void => {
    // The parser recurses, so this also keeps it within the stack.
    if (outside.push(open) > MAX_DEPTH) fail(offset, `nested too deeply. The limit is ${MAX_DEPTH} levels`);
    open = { container, key: "", keyOffset: offset, fields: 0 };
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
        Object.assign(open, { key, keyOffset, fields: open.fields + 1 });
        names.add(key);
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
