import { quote } from "../core/errors.js";
import { freezeJson } from "../core/json.js";

/** A promise of the rules that a game did not keep. */
export class BrokenPromise extends Error {}

export function expectThat(holds: unknown, promise: string): asserts holds {
  if (!holds) throw new BrokenPromise(promise);
}

/** Names the first place where two values differ. */
export function expectSame(actual: unknown, expected: unknown, name: string, promise: string): void {
  const difference = findDifference(actual, expected);
  if (difference !== undefined) throw new BrokenPromise(`${promise}, but ${name}${difference}`);
}

/** Names the first place that `JSON.stringify` would lose or change. */
export function expectJson(value: unknown, name: string): void {
  const flaw = findNonJson(value, 0);
  if (flaw !== undefined) throw new BrokenPromise(`a game must hold and return plain JSON, but ${name}${flaw}`);
}

export const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** A deep-frozen copy. Freezing the value itself might freeze what a mechanic shares with it. */
export const frozenCopy = <Value>(value: Value): Value => freezeJson(viaJson(value));

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const pathTo = (parent: object, key: string): string => (Array.isArray(parent) ? `[${key}]` : `.${key}`);
const show = (value: unknown): string => (Object.is(value, -0) ? "-0" : quote(value));

function findDifference(actual: unknown, expected: unknown): string | undefined {
  if (Object.is(actual, expected)) return undefined;
  if (!isObject(actual) || !isObject(expected) || Array.isArray(actual) !== Array.isArray(expected)) {
    return ` is ${show(actual)} in place of ${show(expected)}`;
  }
  for (const key of Object.keys(expected).concat(
    Object.keys(actual).filter((name) => !Object.hasOwn(expected, name)),
  )) {
    const difference = findDifference(actual[key], expected[key]);
    if (difference !== undefined) return pathTo(actual, key) + difference;
  }
  return undefined;
}

function findNonJson(value: unknown, depth: number): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (Number.isFinite(value) && !Object.is(value, -0)) return undefined;
  if (!isObject(value)) return ` is ${typeof value === "bigint" ? "a bigint" : show(value)}`;
  if (depth > 64) return " contains itself, or is nested too deeply";
  const prototype: unknown = Object.getPrototypeOf(value);
  // Test runners load code in realms of their own, so a plain object is known by the length of its prototype chain.
  if (!Array.isArray(value) && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return ` is an instance of ${value.constructor.name}`;
  }
  for (const key of Array.isArray(value) ? Array.from(value.keys(), String) : Object.keys(value)) {
    const flaw = findNonJson(value[key], depth + 1);
    if (flaw !== undefined) return pathTo(value, key) + flaw;
  }
  return undefined;
}
