import { hasOwn } from "./built-ins.js";
import { badArgument, quote, TilefallError, type ErrorCode } from "./errors.js";
import type { FieldPath } from "./problems.js";
import type { Json } from "./types.js";

const MAX_DEPTH = 32;
/** In characters. A value counts for its text and its key, and a key or an index for 8 at least. */
export const MAX_SIZE = 8_000_000;
const LEAST_KEY = 8;

const lengthOf = (value: unknown): number => (typeof value === "string" ? value.length : 0);

/** Whether a value is an object with named fields, and not a list, Map, Date or the like. */
export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

/** `Array.isArray` that keeps the type of a readonly list. */
export const isList = Array.isArray as (value: unknown) => value is readonly unknown[];

/** Returns an argument that should be an object, and throws `bad-argument` otherwise. */
export function checkOptions<T>(name: string, options: T): T {
  return isRecord(options) ? options : badArgument(name, "an object", options);
}

/** A path as code would write it: `layers[0].rows`. */
export function formatPath(path: FieldPath): string {
  const step = (key: string | number): string =>
    /^[$a-z]\w{0,39}$/i.test(String(key)) ? `.${key}` : `[${quote(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}

/**
 * `Object.fromEntries` in little memory. V8 backs `{ 1000: x }` with a list of 1,500 slots unless `JSON.parse` makes it,
 * so a few megabytes of such objects would fill the heap. Integer keys always come first.
 */
function recordOf(entries: readonly (readonly [string, Json])[]): Json {
  if (!/^\d/.test(entries[0]?.[0] ?? "")) return Object.fromEntries(entries);
  const record = JSON.parse(`{${entries.map(([key]) => `${JSON.stringify(key)}:0`).join()}}`) as Record<string, Json>;
  for (const [key, item] of entries) record[key] = item;
  return record;
}

/**
 * A deep copy of untrusted input that is safe to validate and keep. As `JSON.stringify` does, it drops fields that are
 * `undefined` and turns -0 into 0. Throws `code` for what is not JSON, and `too-large` past the limits.
 * Values that must fit the limit together share a `budget`.
 */
export function readJson(input: unknown, code: ErrorCode, name: string, budget = { room: MAX_SIZE }): Json {
  const path: (string | number)[] = [];
  const copyAt = (key: string | number, value: unknown): Json => {
    budget.room -= Math.max(lengthOf(key), LEAST_KEY);
    path.push(key);
    const result = copy(value);
    path.pop();
    return result;
  };
  const checkRoom = (items: number): void => {
    if (budget.room >= LEAST_KEY * items && path.length <= MAX_DEPTH) return;
    throw new TilefallError("too-large", `${name} is too large: the most is 8 MB, nested ${MAX_DEPTH} deep`);
  };
  const copy = (value: unknown): Json => {
    budget.room -= lengthOf(value);
    checkRoom(isList(value) ? value.length : 0);
    if (value === null || typeof value === "string" || typeof value === "boolean") return value;
    if (Number.isFinite(value)) return (value as number) + 0;
    if (isList(value)) return Array.from(value, (item, index) => copyAt(index, item));
    if (!isRecord(value))
      throw new TilefallError(code, `${formatPath(path) || name} must be JSON, but is ${quote(value)}`);
    const keys = Object.keys(value);
    checkRoom(keys.length);
    const entries: [string, Json][] = [];
    for (const key of keys) {
      const item = value[key];
      if (item !== undefined) entries.push([key, copyAt(key, item)]);
    }
    return recordOf(entries);
  };
  return copy(input);
}

/** As `readJson` for stored data, of which any fault, its size too, has the one `code`. */
export function readStored(input: unknown, code: ErrorCode, name: string): Json {
  try {
    return readJson(input, code, name);
  } catch (cause) {
    throw new TilefallError(code, cause instanceof TilefallError ? cause.message : `${name} cannot be read`, { cause });
  }
}

/** What `readJson` would count for a JSON value that lies `depth` deep. It is infinite if that nests too deep. */
export function sizeOfJson(value: unknown, depth = 0): number {
  if (depth > MAX_DEPTH) return Infinity;
  if (typeof value !== "object" || value === null) return lengthOf(value);
  let size = 0;
  if (isList(value)) for (const item of value) size += LEAST_KEY + sizeOfJson(item, depth + 1);
  else {
    for (const [key, item] of Object.entries(value)) {
      if (item !== undefined) size += Math.max(key.length, LEAST_KEY) + sizeOfJson(item, depth + 1);
    }
  }
  return size;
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
  return keys.length === Object.keys(b).length && keys.every((key) => hasOwn(b, key) && sameJson(a[key], b[key]));
}

/** The fields of an object that differ from their defaults. */
export function withoutDefaults(value: object, defaults: object): Record<string, unknown> {
  const differs = ([field, own]: [string, unknown]): boolean =>
    !hasOwn(defaults, field) || !sameJson(own, (defaults as Record<string, unknown>)[field]);
  return Object.fromEntries(Object.entries(value).filter(differs));
}

export function freezeJson<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeJson);
  return value;
}
