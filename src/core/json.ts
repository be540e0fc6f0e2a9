import { quote, TilefallError, type ErrorCode } from "./errors.js";
import type { Json } from "./types.js";

const MAX_DEPTH = 32;
/** In characters, where each value counts for 8 beside its text. */
const MAX_SIZE = 8_000_000;

/** Whether a value is an object with named fields, and not a list, Map, Date or the like. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** `Array.isArray` that keeps the type of a readonly list. */
export const isList = Array.isArray as (value: unknown) => value is readonly unknown[];

/** Adds a key to a path, as code would write it: `layers[0].rows`. */
export function placeOf(path: string, key: string | number): string {
  return /^[$a-z]\w{0,39}$/i.test(String(key)) ? (path && `${path}.`) + String(key) : `${path}[${quote(key)}]`;
}

/**
 * A deep copy of untrusted input that is safe to validate and keep. As `JSON.stringify` does, it drops fields that are
 * `undefined` and turns -0 into 0. Throws `code` for what is not JSON, and `too-large` past the limits.
 */
export function readJson(input: unknown, code: ErrorCode, name: string): Json {
  const path: (string | number)[] = [];
  let room = MAX_SIZE;
  const copyAt = (key: string | number, value: unknown): Json => {
    path.push(key);
    const result = copy(value);
    path.pop();
    return result;
  };
  const copy = (value: unknown): Json => {
    room -= 8 + (typeof value === "string" ? value.length : 0);
    if (room < (isList(value) ? value.length : 0) || path.length > MAX_DEPTH) {
      throw new TilefallError("too-large", `${name} is too large: the most is 8 MB, nested ${MAX_DEPTH} deep`);
    }
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (isList(value)) return Array.from(value, (item, index) => copyAt(index, item));
    if (!isRecord(value))
      throw new TilefallError(code, `${path.reduce(placeOf, "") || name} must be JSON, but is ${quote(value)}`);
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [key, copyAt(key, item)]));
  };
  return copy(input);
}

/** As `readJson`, but gives `undefined` instead of throwing. */
export function copyJson(value: unknown): Json | undefined {
  try {
    return readJson(value, "bad-argument", "value");
  } catch {
    return undefined;
  }
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  if (!isRecord(a) || !isRecord(b)) return a === b;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && sameJson(a[key], b[key]))
  );
}

export function freezeJson<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeJson);
  return value;
}
